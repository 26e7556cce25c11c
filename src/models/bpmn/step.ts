import { Refusal } from '../../errors/errors.js';
import type { JsonObject } from '../../values/json.js';
import { enterProcess, type Entry } from './entry.js';
import { occur, throwUpwards, uncaught } from './events.js';
import { Failure, UnknownWait } from './failure.js';
import { listeningPhase, takeListenerAnswer } from './listeners.js';
import type { Deployed } from './model.js';
import type { Command, StepResult, Wait } from './protocol.js';
import { Run, type StepContext } from './run.js';
import { variablesIn, type Scope, type Variables } from './scope.js';
import { openWaits, rootVariables, STATE_FORMAT, type InstanceState } from './state.js';
import { moveTokens } from './tokens.js';

/** Throws a Refusal if the process has no such start event, or the variables are past a limit. */
export function startInstance(
  context: StepContext,
  process: Deployed,
  variables: JsonObject,
  entry: Entry = {},
): StepResult<InstanceState> {
  const { ref } = process;
  const scopes = [{ id: 0, process: ref }];
  const run = new Run(
    context,
    { format: STATE_FORMAT, status: 'active', nextId: 1, size: 0, called: [], scopes },
    () => process,
  );
  const entries = acceptOrRefuse(run, variables);
  run.record({ kind: 'process', process: ref, isCalledByRoot: false });
  enterProcess(run, entry, entries);
  moveTokens(run);
  return run.result();
}

/** Leaves `state` as it is, so a step that throws can be run again. */
export function applyCommand(
  context: StepContext,
  state: InstanceState,
  command: Command,
): StepResult<InstanceState> {
  if (state.format !== STATE_FORMAT) {
    throw new Error(
      `The instance is stored in format ${String(state.format)}, which this version cannot read.`,
    );
  }
  if (state.status !== 'active') throw new UnknownWait(`The instance is ${state.status}.`);
  if (command.kind === 'cancel') return cancel(state);

  const run = new Run(context, state, (key) => context.processByKey(key));
  // A limit may have stopped tokens in an earlier step. Those without an incident of their own move again.
  const stopped = run.restored.filter((scope) => scope.phase && !scope.hasIncident);
  apply(run, command);
  for (const scope of stopped) run.agenda.push(scope);
  moveTokens(run);
  return run.result();
}

/** Needs no model, so that any instance can be cancelled. */
function cancel(state: InstanceState): StepResult<InstanceState> {
  const scopes = [{ id: 0, process: state.scopes[0]?.process, variables: rootVariables(state) }];
  const status = 'cancelled';
  return {
    state: { ...state, status, scopes },
    status,
    opened: [],
    closed: openWaits(state),
    signals: [],
    records: [],
  };
}

function apply(run: Run, command: Exclude<Command, { kind: 'cancel' }>): void {
  switch (command.kind) {
    case 'complete-job':
    case 'complete-task': {
      const kind = command.kind === 'complete-job' ? 'job' : 'task';
      const [scope, wait] = findWait(run, command.waitId, kind);
      run.noteAnswer(scope, wait);
      const variables = accept(run, command.variables);
      if (variables instanceof Failure) return startOver(run, scope, wait, variables);
      run.closeAll(scope);
      if (wait.kind === 'job' && wait.listener)
        return takeListenerAnswer(run, scope, wait.listener, variables);
      scope.result = variables;
      return run.schedule(scope, 'complete');
    }
    case 'update-task': {
      const [scope, task] = findWait(run, command.waitId, 'task');
      scope.waits = scope.waits?.map((wait) =>
        wait === task ? { ...task, ...command.changes } : wait,
      );
      return;
    }
    case 'raise-job-incident': {
      const [scope, job] = findWait(run, command.waitId, 'job');
      return failWithIncident(run, scope, job, 'JOB_NO_RETRIES', command.message);
    }
    case 'throw-error': {
      const [scope, job] = findWait(run, command.waitId, 'job');
      run.noteAnswer(scope, job);
      const variables = accept(run, command.variables);
      if (variables instanceof Failure) return startOver(run, scope, job, variables);
      const event = job.listener ? undefined : throwUpwards(run, scope, 'error', command.code);
      if (event) return void (event.result = variables);
      const message = job.listener
        ? `An execution listener cannot throw an error, but it threw "${command.code}".`
        : uncaught(command.code, command.message);
      return failWithIncident(run, scope, job, 'UNHANDLED_ERROR_EVENT', message);
    }
    case 'fire-timer': {
      const [scope, wait] = findWait(run, command.waitId, 'timer');
      run.noteAnswer(scope, wait);
      occur(run, scope, wait);
      return;
    }
    case 'correlate-message':
    case 'receive-signal': {
      const kind = command.kind === 'receive-signal' ? 'signal' : 'message';
      const [scope, wait] = findWait(run, command.waitId, kind);
      const variables = accept(run, command.variables);
      if (!(variables instanceof Failure)) {
        run.noteAnswer(scope, wait);
        occur(run, scope, wait).result = variables;
        return;
      }
      // The message or signal is used up although it was dropped, so the element waits for another.
      run.close(scope, wait);
      run.add(scope, { ...wait, ...run.place(scope, wait.elementId) });
      if (scope.hasIncident) return;
      return run.raise(
        scope,
        variables.errorType,
        `The ${kind} "${wait.name}" was dropped. ${variables.message}`,
      );
    }
    case 'resolve-incident': {
      const [scope, incident] = findWait(run, command.waitId, 'incident');
      run.close(scope, incident);
      if (scope.phase) run.schedule(scope, scope.phase);
      return;
    }
    case 'set-variables': {
      const scope = run.restored.find(({ id }) => id === command.scopeId);
      if (!scope) throw new UnknownWait(`The scope ${command.scopeId} is not active.`);
      for (const [name, value] of acceptOrRefuse(run, command.variables)) {
        if (command.local) scope.setLocal(name, value);
        else scope.propagate(name, value);
      }
    }
  }
}

function findWait<Kind extends Wait['kind']>(
  run: Run,
  id: number,
  kind: Kind,
): [Scope, Extract<Wait, { kind: Kind }>] {
  for (const scope of run.restored) {
    const wait = scope.waits?.find((open) => open.id === id);
    if (wait?.kind === kind) return [scope, wait as Extract<Wait, { kind: Kind }>];
  }
  throw new UnknownWait(`The instance has no open ${kind} ${id}.`);
}

function failWithIncident(
  run: Run,
  scope: Scope,
  job: Wait,
  errorType: string,
  message: string,
): void {
  if (scope.waits?.some((wait) => wait.kind === 'incident' && wait.jobId === job.id)) return;
  run.raise(scope, errorType, message, { jobId: job.id });
}

/** Raises an incident for an answer that is over a limit. Resolving it creates the job or the task again. */
function startOver(run: Run, scope: Scope, wait: Wait, failure: Failure): void {
  run.closeAll(scope);
  scope.phase = wait.kind === 'job' && wait.listener ? listeningPhase(wait.listener) : 'activate';
  run.raise(scope, failure.errorType, failure.message);
}

/** Reserves room for variables from outside. Returns a Failure if they are too large or too deep. */
function accept(run: Run, variables: JsonObject): Variables | Failure {
  const entries = variablesIn(variables);
  try {
    if (entries.size > 0) run.reserveVariables(entries);
    return entries;
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
}

function acceptOrRefuse(run: Run, variables: JsonObject): Variables {
  const accepted = accept(run, variables);
  if (accepted instanceof Failure) throw new Refusal('LIMIT_EXCEEDED', accepted.message);
  return accepted;
}
