import type { JsonObject } from '../../values/json.js';
import type { Command, Wait } from '../bpmn/protocol.js';
import { openWaits, type InstanceState } from '../bpmn/state.js';
import { askedAt, commandFor, type Answer } from './answers.js';

/** An answer as a test case gives it: to an element, whatever that element waits for. */
export interface PlainAnswer {
  element: string;
  /** If the element has several waits open at once, the index of the one to answer, from 0. */
  instance?: number | undefined;
  variables?: JsonObject | undefined;
  /** The code of the error that a job throws. */
  error?: string | undefined;
  /** What an operator does at the element, in place of answering it. */
  operator?: 'retry' | 'set' | 'set-local' | undefined;
  /** When the answer is given, as an ISO 8601 time. */
  at?: string | undefined;
}

/** The waits that the answer could be for, or the scopes if it sets variables. */
function targetsOf(
  state: InstanceState,
  { element, operator, error }: PlainAnswer,
): { id: number; wait?: Wait }[] {
  if (operator === 'set' || operator === 'set-local')
    return state.scopes.filter(({ id }) => askedAt(state, id).elementId === element);
  const fits = ({ kind }: Wait): boolean =>
    error === undefined ? (kind === 'incident') === (operator === 'retry') : kind === 'job';
  return openWaits(state)
    .filter((wait) => wait.elementId === element && fits(wait))
    .map((wait) => ({ id: wait.id, wait }));
}

/** The command that gives the answer, and the wait that it ends. Undefined if nothing is waiting for it. */
export function commandOfPlain(
  state: InstanceState,
  plain: PlainAnswer,
): { command: Command; wait: Wait | undefined } | undefined {
  const { instance = 0, variables = {}, error, operator } = plain;
  const target = targetsOf(state, plain)[instance];
  if (!target) return undefined;
  const { id, wait } = target;
  const ordinary = wait?.kind === 'incident' ? 'retry' : (wait?.kind ?? 'variables');
  const kind = wait && error !== undefined ? 'error' : ordinary;
  const answer = { kind, variables, name: error, isLocal: operator === 'set-local' } as const;
  return { command: commandFor(answer, id), wait };
}

/** The plain form of a recorded answer that is about to be given to the wait or scope with this id. */
export function plainFormOf(state: InstanceState, answer: Answer, id: number): PlainAnswer {
  const { kind, elementId: element, variables, name, isLocal, at } = answer;
  const plain: PlainAnswer = { element, at: new Date(at).toISOString() };
  if (Object.keys(variables).length > 0) plain.variables = variables;
  if (kind === 'error') plain.error = name ?? '';
  if (kind === 'retry') plain.operator = 'retry';
  if (kind === 'variables') plain.operator = isLocal ? 'set-local' : 'set';
  const instance = targetsOf(state, plain).findIndex((target) => target.id === id);
  return instance > 0 ? { ...plain, instance } : plain;
}
