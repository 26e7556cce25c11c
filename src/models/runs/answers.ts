import { createHash } from 'node:crypto';
import { canonicalJson, type Json, type JsonObject } from '../../values/json.js';
import { audienceOf } from '../../workflow-contract/task-audience.js';
import type { Command, MessageWait, Wait } from '../bpmn/protocol.js';
import { openWaits, type InstanceState, type StoredScope } from '../bpmn/state.js';

/**
 * Something that reached a run from outside. Answers are stored permanently, so the code must always be
 * able to read their older formats.
 */
export interface Answer {
  kind: 'job' | 'task' | 'error' | 'message' | 'signal' | 'timer' | 'retry' | 'variables';
  processId: string;
  elementId: string;
  /** What was asked. An answer is used again only where exactly this is asked. */
  question: string;
  /** In milliseconds since the epoch. */
  at: number;
  variables: JsonObject;
  /** An error's code, a job's type, or the name of a task or a message. */
  name?: string;
  /** Who answered a task. */
  by?: string | undefined;
  isLocal?: boolean;
}

export type Asked = Pick<Answer, 'processId' | 'elementId' | 'question'>;

function scopeIn(state: InstanceState, id: number | undefined): StoredScope | undefined {
  return state.scopes.find((scope) => scope.id === id);
}

/** The scope and those around it, innermost first. */
function ancestry(state: InstanceState, id: number): StoredScope[] {
  const scopes: StoredScope[] = [];
  for (let scope = scopeIn(state, id); scope; scope = scopeIn(state, scope.parent))
    scopes.push(scope);
  return scopes;
}

function loopOf(scopes: StoredScope[]): string {
  return scopes.flatMap(({ index }) => index ?? []).join();
}

function digestOf(inputs: Json): string {
  return createHash('sha256').update(canonicalJson(inputs)).digest('base64url').slice(0, 16);
}

function nameAndKeyOf({ name, correlationKey }: MessageWait): string {
  return JSON.stringify([name, correlationKey]);
}

/**
 * Identifies what a wait asks. For a job or a task this includes a digest of its inputs, since a worker
 * or a person may answer differently if those change.
 */
export function askedBy(state: InstanceState, wait: Wait): Asked {
  const scopes = ancestry(state, wait.scopeId);
  const asked = (question: string): Asked => ({
    processId: wait.process.id,
    elementId: wait.elementId,
    question: `${wait.kind} ${loopOf(scopes)} ${question}`,
  });
  switch (wait.kind) {
    case 'job':
      return asked(digestOf([wait.type, wait.headers, scopes[0]?.variables ?? {}]));
    case 'task':
      return asked(digestOf([audienceOf(wait.candidateGroups), scopes[0]?.variables ?? {}]));
    case 'message':
      return asked(nameAndKeyOf(wait));
    case 'signal':
      return asked(wait.name);
    case 'timer':
      return asked(String(wait.dueAt));
    case 'incident':
      return asked('');
  }
}

/** Whether this is a message with the wait's name and key, wherever in a run it was taken. */
export function isMessageFor({ kind, question }: Answer, wait: MessageWait): boolean {
  return kind === 'message' && question.endsWith(nameAndKeyOf(wait));
}

/** Identifies a scope, so that variables that an operator set on it can be set there again in a replay. */
export function askedAt(state: InstanceState, scopeId: number): Asked & { processKey: number } {
  const scopes = ancestry(state, scopeId);
  const process = scopes.find((scope) => scope.process)?.process;
  return {
    processKey: process?.key ?? 0,
    processId: process?.id ?? '',
    elementId: scopes[0]?.element ?? process?.id ?? '',
    question: `scope ${loopOf(scopes)}`,
  };
}

/** The answer that a command gives, with the key of its process. `state` is from before the command. */
export function answerIn(
  state: InstanceState,
  command: Command,
  at: number,
): { answer: Answer; processKey: number } | undefined {
  if (command.kind === 'cancel' || command.kind === 'raise-job-incident') return undefined;
  if (command.kind === 'update-task') return undefined;
  if (command.kind === 'set-variables') {
    const { processKey, ...asked } = askedAt(state, command.scopeId);
    const { variables, local: isLocal } = command;
    return { processKey, answer: { kind: 'variables', ...asked, at, variables, isLocal } };
  }
  const wait = openWaits(state).find(({ id }) => id === command.waitId);
  if (!wait) return undefined;
  const variables = 'variables' in command ? command.variables : {};
  const answer: Answer = { kind: KINDS[command.kind], ...askedBy(state, wait), at, variables };
  if (command.kind === 'throw-error') answer.name = command.code;
  else if (wait.kind === 'job') answer.name = wait.type;
  else if ('name' in wait) answer.name = wait.name;
  if (command.kind === 'complete-task') answer.by = command.by;
  return { processKey: wait.process.key, answer };
}

const KINDS = {
  'complete-job': 'job',
  'complete-task': 'task',
  'throw-error': 'error',
  'correlate-message': 'message',
  'receive-signal': 'signal',
  'fire-timer': 'timer',
  'resolve-incident': 'retry',
} as const;

/** The command that gives the answer again, to the wait or the scope with this id. */
export function commandFor(
  {
    kind,
    variables,
    name = '',
    isLocal = false,
  }: Pick<Answer, 'kind' | 'variables' | 'name' | 'isLocal'>,
  id: number,
): Command {
  switch (kind) {
    case 'job':
      return { kind: 'complete-job', waitId: id, variables };
    case 'task':
      return { kind: 'complete-task', waitId: id, variables };
    case 'error':
      return { kind: 'throw-error', waitId: id, code: name, message: '', variables };
    case 'message':
      return { kind: 'correlate-message', waitId: id, variables };
    case 'signal':
      return { kind: 'receive-signal', waitId: id, variables };
    case 'timer':
      return { kind: 'fire-timer', waitId: id };
    case 'retry':
      return { kind: 'resolve-incident', waitId: id };
    case 'variables':
      return { kind: 'set-variables', scopeId: id, variables, local: isLocal };
  }
}
