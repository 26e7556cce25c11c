import type { JsonObject } from '../../values/json.js';
import { parseTimer } from '../feel/timers.js';
import { resolve } from './bindings.js';
import { checkName, evaluate, explain, wrongType } from './evaluate.js';
import { Failure } from './failure.js';
import type { Expression, UserTaskBehaviour } from './model.js';
import type { TaskDetails, TaskWait } from './protocol.js';
import type { Run } from './run.js';
import type { Scope } from './scope.js';
import type { InstanceState } from './state.js';

const DEFAULT_PRIORITY = 50;
/** The type of the job that Zeebe creates for a user task whose implementation is "Job worker". */
export const USER_TASK_JOB = 'io.camunda.zeebe:userTask';

export function createUserTask(run: Run, scope: Scope, task: UserTaskBehaviour): void {
  const details: TaskDetails = {
    assignee: optionalName(task.assignee, scope),
    candidateGroups: namesIn(task.candidateGroups, scope),
    candidateUsers: namesIn(task.candidateUsers, scope),
    dueAt: optionalTime(task.dueDate, scope),
    followUpAt: optionalTime(task.followUpDate, scope),
    priority: priorityOf(task.priority, scope),
  };
  const form = findForm(run, scope, task);
  const place = run.place(scope, scope.element.id);
  if (task.isForJobWorker && !run.context.isOwn) {
    const headers = { ...task.headers, ...headersFor(details, form) };
    return run.open(scope, { kind: 'job', type: USER_TASK_JOB, retries: 1, headers, ...place });
  }
  run.open(scope, {
    kind: 'task',
    name: task.name,
    headers: task.headers,
    inputNames: scope.element.inputs.map(({ variable }) => variable),
    openedAt: scope.now,
    ...details,
    ...form,
    ...place,
  });
}

/** The values of a task's input mappings, which are the only variables that the task shows. */
export function inputsOf(state: InstanceState, task: TaskWait): JsonObject {
  const variables = state.scopes.find(({ id }) => id === task.scopeId)?.variables ?? {};
  return Object.fromEntries(task.inputNames.map((name) => [name, variables[name] ?? null]));
}

type FormParts = Pick<TaskWait, 'form' | 'schema' | 'externalForm'>;

function findForm(run: Run, scope: Scope, task: UserTaskBehaviour): FormParts {
  const deployed =
    task.form && resolve(task.form, scope, (id, binding) => run.context.findForm(id, binding));
  const externalForm = optionalName(task.externalForm, scope);
  if (!run.context.isOwn) return { form: deployed?.ref, externalForm };
  const { schema, fault } = deployed?.model ?? task.embeddedForm ?? {};
  if (fault !== undefined) throw new Failure('FORM_NOT_FOUND', fault);
  if (deployed) run.record({ ...run.placeOf('form', scope), called: deployed.ref });
  return { form: deployed?.ref, schema, externalForm };
}

function headersFor(details: TaskDetails, form: FormParts): Record<string, string> {
  const list = (names: string[]): string | undefined =>
    names.length > 0 ? JSON.stringify(names) : undefined;
  const date = (time?: number): string | undefined =>
    time === undefined ? undefined : new Date(time).toISOString();
  const values = {
    assignee: details.assignee,
    candidateGroups: list(details.candidateGroups),
    candidateUsers: list(details.candidateUsers),
    dueDate: date(details.dueAt),
    followUpDate: date(details.followUpAt),
    formKey: form.form ? String(form.form.key) : form.externalForm,
  };
  return Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) =>
      value === undefined ? [] : [[`io.camunda.zeebe:${name}`, value]],
    ),
  );
}

function optionalName(expression: Expression | undefined, scope: Scope): string | undefined {
  const value = expression ? evaluate(expression, scope) : null;
  if (!expression || value === null || value === '') return undefined;
  if (typeof value !== 'string' && typeof value !== 'number') {
    throw wrongType(expression, 'a string', value);
  }
  return checkName(expression, String(value));
}

/** A list of names, or one text with commas between them. */
function namesIn(expression: Expression | undefined, scope: Scope): string[] {
  if (!expression) return [];
  const value = evaluate(expression, scope);
  const names = typeof value === 'string' ? value.split(',').map((name) => name.trim()) : value;
  if (!Array.isArray(names) || !names.every((name) => typeof name === 'string')) {
    throw wrongType(expression, 'a list of strings', value);
  }
  return names.filter((name) => name !== '').map((name) => checkName(expression, name));
}

function optionalTime(expression: Expression | undefined, scope: Scope): number | undefined {
  if (!expression) return undefined;
  try {
    const value = expression.run(scope);
    return value === null || value === '' ? undefined : parseTimer('date', value, scope.now).dueAt;
  } catch (error) {
    throw explain(error, expression);
  }
}

function priorityOf(expression: Expression | undefined, scope: Scope): number {
  if (!expression) return DEFAULT_PRIORITY;
  const value = evaluate(expression, scope);
  const isNumeric = typeof value === 'number' || typeof value === 'string';
  if (isNumeric && /^\s*(\d\d?|100)\s*$/.test(String(value))) return Number(value);
  throw wrongType(expression, 'a whole number from 0 to 100', value);
}
