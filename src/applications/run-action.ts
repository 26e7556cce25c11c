import { actsFor, canSee, isOwn, notFound } from '../auth/access.js';
import type { Actor } from '../auth/caller.js';
import { readTogether } from '../database/read-together.js';
import type { Transaction } from '../database/transaction.js';
import { Party } from '../entities/action-record.js';
import { numberOf } from '../entities/application-number.js';
import { Refusal } from '../errors/errors.js';
import { checkNote, record, type NewRecord } from '../records/record.js';
import {
  idsOf,
  type Action,
  type ActionCause,
  type Case,
  type PartKind,
  type Rule,
  type Situation,
} from './action.js';
import { findSubjects, type Subject } from './find-subjects.js';
import { once, type Request } from './idempotency.js';
import { judge } from './judge.js';

/** What is asked for one application, or for one part of it. */
export interface Order<Input> {
  id: number;
  input: Input;
}

/** Who takes an action, with their private note. */
export interface Taker {
  caller: Actor;
  note?: string | null | undefined;
  /** Set when the action is part of a larger operation, such as a batch, which is audited instead. */
  partOf?: { batchId?: number };
}

/** What became of one order. If it was neither refused nor applied, it had been done already. */
export interface Outcome<Result> {
  refusal?: Refusal;
  isApplied?: true;
  result?: Result | undefined;
}

/** Takes an action on one application, as a mutation does, and throws its refusal. */
export async function takeAction<Input, Part, Result>(
  tx: Transaction,
  action: Action<Input, Part, Result>,
  request: Taker & Request,
  order: Order<Input>,
): Promise<Result> {
  action.checkInput?.(order.input);
  const run = async (): Promise<Result> => {
    const [result] = await runActionOnAll(tx, action, request, [order]);
    return result as Result;
  };
  const content = action.contentOf?.(order.id, order.input, causeOf(request));
  if (!content) return run();
  // An idempotency key stores the id of what was created, or else the id of what was acted on.
  const id = await once(tx, request, action.name, content, async () =>
    Number((await run()) ?? order.id),
  );
  return id as Result;
}

/**
 * The one way in which an action is taken. It locks the applications, refuses each order that the
 * rule or the check rules out, applies the others together, and records them. A refused order writes nothing.
 */
export async function runAction<Input, Part, Result>(
  tx: Transaction,
  action: Action<Input, Part, Result>,
  taker: Taker,
  orders: Order<Input>[],
): Promise<Outcome<Result>[]> {
  if (!orders[0]) return [];
  const cause = causeOf(taker);
  checkNote(cause);
  const prepared = action.prepare && (await action.prepare(tx, idsOf(orders), orders[0].input));
  const { found, at } = await findSubjects(tx, action.on, idsOf(orders), 'locked');
  const reviewed = await review(tx, action, taker, orders, found);
  const cases = reviewed.filter(isCase);
  const results = (cases.length > 0 && (await action.apply(tx, cases, cause, prepared))) || [];
  record(
    tx,
    cases.flatMap((one) => recordOf(action, taker, one, at)),
  );
  let applied = 0;
  return reviewed.map((one) => {
    if (isCase(one)) return { isApplied: true, result: results[applied++] };
    return one === 'done' ? {} : { refusal: one };
  });
}

/** Like `runAction`, but throws the first refusal, which rolls back the whole transaction. */
export async function runActionOnAll<Input, Part, Result>(
  tx: Transaction,
  action: Action<Input, Part, Result>,
  taker: Taker,
  orders: Order<Input>[],
): Promise<(Result | undefined)[]> {
  return (await runAction(tx, action, taker, orders)).map(({ refusal, result }) => {
    if (refusal) throw refusal;
    return result;
  });
}

/** The refusal that each order would meet now, if any. It takes no lock and writes nothing. */
export async function tryAction<Input, Part, Result>(
  tx: Transaction,
  action: Action<Input, Part, Result>,
  taker: Taker,
  orders: Order<Input>[],
): Promise<(Refusal | undefined)[]> {
  const { found } = await findSubjects(tx, action.on, idsOf(orders), 'unlocked');
  const reviewed = await review(tx, action, taker, orders, found);
  return reviewed.map((one) => (one instanceof Refusal ? one : undefined));
}

type Reviewed<Input, Part> = Case<Input, Part> | 'done' | Refusal;

function isCase<Input, Part>(one: Reviewed<Input, Part>): one is Case<Input, Part> {
  return one !== 'done' && !(one instanceof Refusal);
}

function review<Input, Part, Result>(
  tx: Transaction,
  action: Action<Input, Part, Result>,
  taker: Taker,
  orders: Order<Input>[],
  found: Map<number, Subject<Part>>,
): Promise<Reviewed<Input, Part>[]> {
  const { caller: actor } = taker;
  async function reviewOne({ id, input }: Order<Input>): Promise<Reviewed<Input, Part>> {
    const subject = found.get(id);
    if (!subject || !isKnownTo(actor, subject, action.on))
      return notFound(action.on?.noun ?? 'application');
    const party = action.on?.partyOf?.(subject.part) ?? partyOf(action, actor, subject.application);
    const one = { ...subject, id, input, actor, party };
    const verdict = await judge(action, one, (find, applicationId) =>
      readTogether(tx, find, applicationId),
    );
    if (verdict !== 'open') return verdict;
    try {
      await action.check?.(tx, one, causeOf(taker));
      return one;
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }
  return Promise.all(orders.map(reviewOne));
}

/** Someone else's application is answered as an unknown one is, so that an id gives nothing away. */
function isKnownTo<Part>(
  actor: Actor,
  { application, part }: Subject<Part>,
  kind?: PartKind<Part>,
): boolean {
  if (kind?.isVisible) return kind.isVisible(actor, part);
  const isStaff = actor.roles.some((role) => role !== 'student');
  return canSee(actor, 'application', application) || (isStaff && isOwn(actor, application));
}

function partyOf({ who }: Pick<Rule, 'who'>, actor: Actor, application: Situation): Party {
  if (isOwn(actor, application)) return Party.STUDENT;
  const ministryRoles = who.filter((role) => role !== 'institution');
  return actsFor(actor, ministryRoles, application) ? Party.MINISTRY : Party.SCHOOL;
}

export function causeOf({ caller, note, partOf }: Taker): ActionCause {
  return { actor: caller.subject, reason: note, ...partOf };
}

/** An action that appears in neither a history nor the audit writes no row, since nobody would read it. */
function recordOf<Input, Part, Result>(
  action: Action<Input, Part, Result>,
  { caller, note, partOf }: Taker,
  one: Case<Input, Part>,
  at: string,
): NewRecord[] {
  const { id, party, application } = one;
  const history = action.history?.(one);
  const audited = party === Party.MINISTRY &&
    !partOf && {
      action: action.name,
      target: action.on ? `${action.on.noun} ${id}` : `application ${numberOf(id)}`,
    };
  if (!history && !audited) return [];
  return [
    {
      at,
      actor: caller.subject,
      party,
      applicationId: application.id,
      note,
      ...history,
      ...audited,
    },
  ];
}
