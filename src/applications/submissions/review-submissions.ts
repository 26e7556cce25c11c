import { lockYears } from '../../assessments/yearly-limits/lock-years.js';
import { notFound } from '../../auth/access.js';
import type { DataKey } from '../../auth/data-key.js';
import { shareAdvisoryLock, takeAdvisoryLock } from '../../database/advisory-lock.js';
import type { Transaction } from '../../database/transaction.js';
import { numberOf } from '../../entities/application-number.js';
import type { Offering } from '../../entities/offering.js';
import { Refusal } from '../../errors/errors.js';
import { LIMITS } from '../../input/limits.js';
import { faultsInOwnAnswers } from '../../policies/appeal-only.js';
import { refuseFaults } from '../../policies/schemas.js';
import { holdKey } from '../../students/key-in-force.js';
import { recall } from '../idempotency.js';
import { readOfferings, termsLock, whyClosed, type OfferingWithPolicy } from '../offering-of.js';
import type { Submission } from './submission.js';

export interface Accepted extends Submission {
  id: number;
  offering: Offering;
  sameSinAs: number | null;
}

export interface Review {
  accepted: Accepted[];
  /** For each submission, the id of its application, whether new or made by an earlier try. */
  verdicts: Map<Submission, number | Refusal>;
}

interface Neighbours {
  newId: number;
  /** The student's live application for the same offering. */
  firstId: number | null;
  sameSinAs: number | null;
}

const yearOf = (offeringId: string): string =>
  `(select program_year from aq.offerings where id = ${offeringId})`;

// An application that is held itself does not count, or a stranger could hold up the SIN's real owner.
const NEIGHBOURS = `
  select nextval('aq.applications_id_seq') as new_id,
         (select id from aq.applications
          where student = who and offering_id = offering and stage <> 'Cancelled'
          order by duplicate_number limit 1) as first_id,
         case when sin_hash is not null then (
           select id from aq.applications
           where id = any(array(select application_id from aq.sins where hash = decode(sin_hash, 'hex')))
             and student is distinct from who and same_sin_as is null and application_status <> 'Cancelled'
             and ${yearOf('offering_id')} = ${yearOf('offering')} limit 1
         ) end as same_sin_as
  from unnest($1::text[], $2::bigint[], $3::text[]) as asked (who, offering, sin_hash)`;

const FULL_YEARS = `
  select who as student from unnest($1::text[], $2::text[]) as asked (who, year)
  where (select count(*) from aq.applications
         where student = who and application_status <> 'Cancelled'
           and ${yearOf('offering_id')} = year) >= ${LIMITS.applicationsPerYear}`;

/** Decides on submissions of different students and SINs. A refused one leaves nothing written. */
export async function reviewSubmissions(
  tx: Transaction,
  dataKey: DataKey,
  submissions: Submission[],
): Promise<Review> {
  const offeringIds = submissions.map(({ offeringId }) => offeringId);
  const sinLocks = submissions.flatMap(({ sin }) => (sin ? `sin:${sin.hash}` : []));
  const holding = sinLocks.length > 0 ? holdKey(tx, dataKey) : undefined;
  const recalling = recall(
    tx,
    dataKey,
    submissions.flatMap(({ claim }) => claim ?? []),
  );
  shareAdvisoryLock(tx, ...offeringIds.map(termsLock));
  takeAdvisoryLock(tx, ...sinLocks);
  const [offerings, neighbours, known] = await Promise.all([
    readOfferings(tx, offeringIds),
    tx.query<Neighbours>(NEIGHBOURS, [
      submissions.map(({ caller }) => caller.subject),
      offeringIds,
      submissions.map(({ sin }) => sin?.hash ?? null),
    ]),
    recalling,
    holding,
  ]);

  const verdicts: Review['verdicts'] = new Map();
  const passed = new Map<Submission, Accepted>();
  for (const [index, submission] of submissions.entries()) {
    const earlier = submission.claim && known.get(submission.claim);
    try {
      if (earlier !== undefined) verdicts.set(submission, earlier);
      else passed.set(submission, accept(submission, offerings, neighbours[index] as Neighbours));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      verdicts.set(submission, error);
    }
  }
  const limited = [...passed.values()].filter(
    ({ offeringId }) => offerings.get(offeringId)?.policy?.readsEarlierAwards,
  );
  const full = await findFullYears(tx, limited);
  for (const [submission, { id, caller }] of passed) {
    verdicts.set(submission, full.has(caller.subject) ? yearIsFull() : id);
  }
  return {
    verdicts,
    accepted: [...passed.values()].filter(({ caller }) => !full.has(caller.subject)),
  };
}

function accept(
  submission: Submission,
  offerings: Map<number, OfferingWithPolicy>,
  { newId, firstId, sameSinAs }: Neighbours,
): Accepted {
  const { offering, policy } = offerings.get(submission.offeringId) ?? {};
  if (!offering) throw notFound('offering');
  const closedReason = whyClosed(offering, policy);
  if (closedReason) throw new Refusal('INVALID_STATE', closedReason);
  refuseFaults('input.data', faultsInOwnAnswers(policy?.answersSchema, submission.data));
  if (firstId !== null) {
    const advice = 'Edit that one, or cancel it first.';
    throw new Refusal(
      'CONFLICT',
      `You have already applied for this offering, in application ${numberOf(firstId)}. ${advice}`,
    );
  }
  return { ...submission, id: newId, offering, sameSinAs };
}

/** Locks the submissions' years, and returns the students who can have no more applications in theirs. */
async function findFullYears(tx: Transaction, limited: Accepted[]): Promise<Set<string>> {
  if (limited.length === 0) return new Set();
  const years = limited.map(({ caller, offering }) => ({
    student: caller.subject,
    programYear: offering.programYear,
  }));
  lockYears(tx, years);
  const full = await tx.query<{ student: string }>(FULL_YEARS, [
    years.map(({ student }) => student),
    years.map(({ programYear }) => programYear),
  ]);
  return new Set(full.map(({ student }) => student));
}

function yearIsFull(): Refusal {
  return new Refusal(
    'LIMIT_EXCEEDED',
    `A student can have ${LIMITS.applicationsPerYear} live applications in this program year at most.`,
  );
}
