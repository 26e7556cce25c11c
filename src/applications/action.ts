import type { CreationCause } from '../assessments/create-assessments.js';
import type { LockedApplication } from '../assessments/statuses/lock-applications.js';
import { APPLICATION_MOVES, canMove } from '../assessments/statuses/moves.js';
import type { Actor, Role } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import type { Party } from '../entities/action-record.js';
import type { Application } from '../entities/application.js';
import type { Refusal } from '../errors/errors.js';
import type { NewRecord } from '../records/record.js';

/** What the rules need to know of an application. */
export interface Situation extends Pick<
  Application,
  | 'id'
  | 'student'
  | 'locationCode'
  | 'status'
  | 'currentAssessmentId'
  | 'standing'
  | 'signIns'
  | 'isHeld'
  | 'erasedOn'
> {
  /** The assessment whose result is its award. */
  awardedById: number | null;
  isDeclined: boolean;
}

/**
 * A kind of row that belongs to an application, such as an appeal. An action on such a part is given the
 * part's id, and not the application's.
 */
export interface PartKind<Part> {
  noun: string;
  table: string;
  /** SQL for the columns that make a `Part`. */
  columns: string;
  /** By default, whoever can see the application can see its part. */
  isVisible?(actor: Actor, part: Part): boolean;
  /** The party as which an action on this part is recorded. By default the actor's roles decide that. */
  partyOf?(part: Part): Party;
}

/** What a rule looks at. `input` is missing when someone only asks which actions are open. */
export interface Question<Input, Part> {
  actor: Actor;
  application: Situation;
  part: Part;
  input?: Input;
}

/** One application that an action is taken on. The transaction has locked its row. */
export interface Case<Input = undefined, Part = object> extends Question<Input, Part> {
  /** The id that was asked for: the part's if the action has one, and otherwise the application's. */
  id: number;
  application: Situation & LockedApplication;
  input: Input;
  /** Whether the actor acts as the student, the school or the ministry. */
  party: Party;
}

export type FindObstacles = (sql: Sql, applicationIds: number[]) => Promise<Map<number, Refusal>>;

/** Who may take an action, and when. `actions` in the API lists those that nothing here rules out. */
export interface Rule<Input = unknown, Part = object> {
  /** The mutation that takes it, and what the audit calls it. */
  name: string;
  who: readonly Role[];
  /** Why someone who has one of those roles may still not take it. */
  forbids?(question: Question<Input, Part>): string | undefined;
  /** Whether it has been done already. Asking again then succeeds, and changes nothing. */
  isDone?(question: Question<Input, Part>): boolean;
  /** Unless this is set, the action is refused on an erased application. */
  worksAfterErasure?: true;
  /** Why the action cannot be taken now. A plain string becomes an INVALID_STATE refusal. */
  obstacle?(question: Question<Input, Part>): string | Refusal | undefined;
  /** Obstacles that lie outside the application, such as in the student's other awards, by application. */
  findObstacles?: FindObstacles;
}

/**
 * Something that a person or another system does to applications. The runner calls the functions in the order
 * in which they are listed here, and applies the rule between `prepare` and `check`.
 */
export interface Action<
  Input = undefined,
  Part = object,
  Result = void,
  Prepared = unknown,
> extends Rule<Input, Part> {
  /**
   * What the action does. The schema shows this after the roles that may take the action, and docs/roles.md
   * shows its first sentence.
   */
  description: string;
  on?: PartKind<Part>;
  /** Refuses input that is wrong whatever the application. */
  checkInput?(input: Input): void;
  /**
   * The values that must be the same when an idempotency key is used again. Stored keys have a hash of these
   * values, so their order and form must never change.
   */
  contentOf?(id: number, input: Input, cause: Cause): unknown[];
  /** Takes any locks that come before those of applications. */
  prepare?(tx: Transaction, ids: number[], input: Input): Promise<Prepared>;
  /** Throws a Refusal if the input does not suit this application. It writes nothing. */
  check?(tx: Transaction, one: Case<Input, Part>, cause: Cause): Promise<void> | void;
  /** Makes the change. It may return a result for each case, such as the id of what it created. */
  apply(
    tx: Transaction,
    cases: Case<Input, Part>[],
    cause: ActionCause,
    prepared: Prepared,
  ): Promise<Result[] | void> | void;
  /**
   * The action's entry in the application's history. Without an entry, the history shows only what
   * became of the assessments.
   */
  history?(one: Case<Input, Part>): Pick<NewRecord, 'kind' | 'reason' | 'assessmentId'>;
}

export type ActionCause = Cause & Pick<CreationCause, 'batchId'>;

export function applicationsOf(cases: { application: LockedApplication }[]): LockedApplication[] {
  return cases.map(({ application }) => application);
}

export function idsOf(cases: { id: number }[]): number[] {
  return cases.map(({ id }) => id);
}

/** The obstacle to an action that is possible only where the application can make this move. */
export function unlessItCan(
  move: keyof typeof APPLICATION_MOVES,
  { status }: Situation,
  verb: string,
): string | undefined {
  if (canMove(APPLICATION_MOVES[move], status)) return undefined;
  return `The application's status is ${status}, so it cannot be ${verb}.`;
}
