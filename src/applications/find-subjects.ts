import { declineReasonIn } from '../assessments/decline.js';
import { standingAward } from '../assessments/standing-award.js';
import {
  LOCKED_COLUMNS,
  type LockedApplication,
} from '../assessments/statuses/lock-applications.js';
import type { Locking } from '../database/advisory-lock.js';
import type { Transaction } from '../database/transaction.js';
import type { Json } from '../values/json.js';
import type { PartKind, Situation } from './action.js';

/** What an action is taken on: an application, and the part of it that was named, if one was. */
export interface Subject<Part> {
  application: Situation & LockedApplication;
  part: Part;
}

interface Award {
  id: number;
  awardedById: number | null;
  declineReason: Json;
  at: string;
}

/** SQL for the ids of the applications that the ids in `$1` belong to. */
function ownersOf(kind: PartKind<unknown> | undefined): string {
  return kind ? `array(select application_id from aq.${kind.table} where id = any($1))` : '$1';
}

/**
 * Reads what each id names, in one round trip. `at` is a time after the locks were granted and before any
 * write, so that in a history the action comes before everything that it causes.
 */
export async function findSubjects<Part>(
  tx: Transaction,
  kind: PartKind<Part> | undefined,
  ids: number[],
  how: Locking,
): Promise<{ found: Map<number, Subject<Part>>; at: string }> {
  const chosen = `aq.applications where id = any(${ownersOf(kind)})`;
  const lock = how === 'locked' ? 'order by id for no key update' : '';
  // A statement that waits for a lock still sees other tables as they were before the wait. So the awards and
  // the parts are read by later statements.
  const [applications, awards, parts] = await Promise.all([
    tx.query<LockedApplication>(`select ${LOCKED_COLUMNS} from ${chosen} ${lock}`, [ids]),
    tx.query<Award>(
      `select owner as id, award.id as awarded_by_id, result -> 'declineReason' as decline_reason,
              (select clock_timestamp()::text) as at
       from unnest(${ownersOf(kind)}::bigint[]) as owner left join lateral ${standingAward('owner', 'id, result')} as award on true`,
      [ids],
    ),
    kind &&
      tx.query<Part & { id: number; applicationId: number }>(
        `select id, application_id, ${kind.columns} from aq.${kind.table} where id = any($1)`,
        [ids],
      ),
  ]);
  const awardOf = new Map(awards.map((award) => [award.id, award]));
  const situations = new Map(
    applications.map((application) => {
      const { awardedById = null, declineReason = null } = awardOf.get(application.id) ?? {};
      const isDeclined = declineReasonIn({ declineReason }) !== null;
      return [application.id, Object.assign(application, { awardedById, isDeclined })];
    }),
  );
  const found = new Map<number, Subject<Part>>();
  for (const part of parts ?? ids.map((id) => ({ id, applicationId: id }))) {
    const application = situations.get(part.applicationId);
    if (application) found.set(part.id, { application, part: part as Part });
  }
  return { found, at: awards[0]?.at ?? '' };
}
