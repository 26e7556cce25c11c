import { invalid, Refusal } from '../../errors/errors.js';
import { queueTopic } from '../../jobs/job.js';
import {
  readJobRows,
  reportFailure,
  setAttemptsLeft,
  setLeaseEnd,
  type JobRow,
} from '../../jobs/unfenced-jobs.js';
import type { JobWait, TaskDetails, TaskWait } from '../../models/bpmn/protocol.js';
import { openWaits } from '../../models/bpmn/state.js';
import type { JsonObject } from '../../values/json.js';
import { shareTransactions } from './external-steps.js';
import { findLockedCommands } from './find-locked.js';
import { loadPortion, type Instance } from './instances.js';
import { keyOf, parseKey } from './keys.js';
import { externalQueue } from './queues.js';
import type { Runtime } from './runtime.js';
import { findWait, type Steps } from './steps.js';

/** What a key names: something in a running instance. */
interface Target {
  steps: Steps;
  instance: Instance;
  localId: number;
  jobRow: (waitId: number | undefined) => JobRow | undefined;
}

interface Call {
  /** Its name in the audit log, if it belongs there. */
  action: string | undefined;
  noun: string;
  key: string;
  /** Returns false if the key names nothing of this kind in the instance. */
  act: (target: Target) => boolean;
}

export interface Commander {
  by(actor: string): ExternalCommands;
}

interface JobFailure {
  retries: number;
  message: string;
  backOffMs: number;
  variables: JsonObject;
}

/**
 * What outside clients may do to running instances. As on Zeebe, nobody owns a job: the first
 * worker to complete it wins, whichever has the lease.
 */
export class ExternalCommands {
  private constructor(
    private readonly share: (call: Call & { actor: string }) => Promise<void>,
    private readonly actor: string,
  ) {}

  /** The commands of all callers share transactions. */
  static on(runtime: Runtime): Commander {
    const share = shareTransactions<Call & { actor: string }, void>(
      runtime,
      (steps, calls) => prepare(runtime, steps, calls),
      (calls) => findLockedCommands(runtime, calls, ({ key }) => parseKey(key).instanceId),
    );
    return { by: (actor) => new ExternalCommands(share, actor) };
  }

  cancel(key: string): Promise<void> {
    const act = ({ steps, instance, localId }: Target): boolean => {
      if (!instance.state.scopes.some(({ id, process }) => id === localId && process)) return false;
      if (localId !== 0) {
        const root = keyOf(instance.id);
        throw new Refusal('INVALID_STATE', `${key} is a called process. Cancel its root, ${root}.`);
      }
      steps.apply(instance, { kind: 'cancel' });
      return true;
    };
    return this.send({
      action: 'cancelProcessInstance',
      noun: 'running process instance',
      key,
      act,
    });
  }

  setVariables(key: string, variables: JsonObject, local: boolean): Promise<void> {
    const act = ({ steps, instance, localId: scopeId }: Target): boolean => {
      const scope = instance.state.scopes.find(({ id }) => id === scopeId);
      if (!scope) return false;
      if (scope.waits?.some(({ kind }) => kind === 'task')) refuseOwnTask(instance);
      steps.apply(instance, { kind: 'set-variables', scopeId, variables, local });
      return true;
    };
    return this.send({ action: 'setVariables', noun: 'active scope', key, act });
  }

  resolveIncident(key: string): Promise<void> {
    const act = ({ steps, instance, localId, jobRow }: Target): boolean => {
      const incident = findWait(instance, localId);
      if (incident?.kind !== 'incident') return false;
      const row = jobRow(incident.jobId);
      if (row && row.retries < 1) {
        const job = keyOf(instance.id, row.waitId);
        throw new Refusal('INVALID_STATE', `The job ${job} has no retries. Update them first.`);
      }
      steps.apply(instance, { kind: 'resolve-incident', waitId: localId });
      if (row) row.state = 'available';
      return true;
    };
    return this.send({ action: 'resolveIncident', noun: 'open incident', key, act });
  }

  completeJob(key: string, variables: JsonObject): Promise<void> {
    return this.onJob('completeJob', key, ['available', 'leased'], ({ steps, instance }, wait) =>
      steps.answer(instance, wait, { kind: 'complete-job', waitId: wait.id, variables }),
    );
  }

  throwError(key: string, code: string, message: string, variables: JsonObject): Promise<void> {
    return this.onJob('throwError', key, ['available', 'leased'], ({ steps, instance }, wait) =>
      steps.answer(instance, wait, {
        kind: 'throw-error',
        waitId: wait.id,
        code,
        message,
        variables,
      }),
    );
  }

  failJob(key: string, { retries, message, backOffMs, variables }: JobFailure): Promise<void> {
    return this.onJob('failJob', key, ['available', 'leased'], ({ steps, instance }, wait, row) => {
      if (Object.keys(variables).length > 0) {
        steps.apply(instance, {
          kind: 'set-variables',
          scopeId: wait.scopeId,
          variables,
          local: true,
        });
      }
      if (retries < 1)
        steps.apply(instance, { kind: 'raise-job-incident', waitId: wait.id, message });
      else steps.tx.wake(queueTopic(externalQueue(wait.type)));
      row.retries = retries;
      row.state = backOffMs > 0 ? 'backing off' : 'available';
      reportFailure(steps.tx, row.id, { retries, backOffMs, message });
    });
  }

  async updateJob(
    key: string,
    { retries, timeoutMs }: { retries?: number; timeoutMs?: number },
  ): Promise<void> {
    if (retries !== undefined && retries < 1) throw invalid('retries must be at least 1.');
    // A worker may extend its lease again and again, which changes nothing in the workflow.
    const action = retries === undefined ? undefined : 'updateJobRetries';
    await this.onJob(
      action,
      key,
      timeoutMs === undefined ? 'any' : ['leased'],
      ({ steps }, _wait, row) => {
        if (timeoutMs !== undefined) setLeaseEnd(steps.tx, row.id, timeoutMs);
        if (retries === undefined) return;
        row.retries = retries;
        setAttemptsLeft(steps.tx, row.id, retries);
      },
    );
  }

  completeTask(key: string, variables: JsonObject): Promise<void> {
    return this.onTask(key, ({ steps, instance }, task) =>
      steps.answer(instance, task, { kind: 'complete-task', waitId: task.id, variables }),
    );
  }

  updateTask(key: string, changesTo: (task: TaskWait) => Partial<TaskDetails>): Promise<void> {
    return this.onTask(key, ({ steps, instance }, task) =>
      steps.apply(instance, { kind: 'update-task', waitId: task.id, changes: changesTo(task) }),
    );
  }

  private onTask(key: string, change: (target: Target, task: TaskWait) => void): Promise<void> {
    const act = (target: Target): boolean => {
      const task = findWait(target.instance, target.localId);
      if (task?.kind !== 'task') return false;
      refuseOwnTask(target.instance);
      change(target, task);
      return true;
    };
    return this.send({ action: undefined, noun: 'open user task', key, act });
  }

  private onJob(
    action: Call['action'],
    key: string,
    allowed: JobRow['state'][] | 'any',
    change: (target: Target, wait: JobWait, row: JobRow) => void,
  ): Promise<void> {
    const act = (target: Target): boolean => {
      const { instance, localId, jobRow } = target;
      const wait = findWait(instance, localId);
      const row = jobRow(localId);
      if (wait?.kind !== 'job' || !row) return false;
      // An incident that an earlier call of this transaction raised is not in the row yet.
      const isStopped = openWaits(instance.state).some(
        (open) => open.kind === 'incident' && open.jobId === localId,
      );
      const state = isStopped ? 'stopped by an incident' : row.state;
      if (allowed !== 'any' && !allowed.includes(state)) {
        throw new Refusal('INVALID_STATE', `The job ${key} is ${state}.`);
      }
      change(target, wait, row);
      return true;
    };
    return this.send({ action, noun: 'job', key, act });
  }

  private send(call: Call): Promise<void> {
    return this.share({ ...call, actor: this.actor });
  }
}

/** Only the service's API checks who answers an assessment's task, and that the answer meets its form. */
function refuseOwnTask({ businessId }: Instance): void {
  if (businessId === null) return;
  throw new Refusal('FORBIDDEN', "This task is an assessment's. Use the service's API or console.");
}

async function prepare(
  runtime: Runtime,
  steps: Steps,
  calls: readonly Call[],
): Promise<(call: Call & { actor: string }) => void> {
  const ids = [...new Set(calls.map(({ key }) => parseKey(key).instanceId))];
  const [{ loaded, left }, rows] = await Promise.all([
    loadPortion(steps.tx, ids, true),
    readJobRows(steps.tx, ids, externalQueue('')),
  ]);
  // Throwing makes the caller halve the batch of calls, and a single instance always fits.
  if (left.length > 0) throw new Error('The instances are too large for one transaction.');
  const instances = new Map(loaded.map((instance) => [instance.id, instance]));
  const jobs = new Map(rows.map((row) => [`${row.ownerId} ${row.waitId}`, row]));
  return ({ action, actor, noun, key, act }) => {
    const { instanceId, localId } = parseKey(key);
    const instance = instances.get(instanceId);
    const jobRow: Target['jobRow'] = (waitId) => jobs.get(`${instanceId} ${waitId}`);
    if (instance?.status !== 'active' || !act({ steps, instance, localId, jobRow })) {
      throw new Refusal('NOT_FOUND', `There is no ${noun} with the key ${key}.`);
    }
    if (action && instance.businessId !== null)
      runtime.onCommand(steps.tx, instance.businessId, action, actor);
  };
}
