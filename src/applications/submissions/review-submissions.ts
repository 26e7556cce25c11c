import { notFound } from '../../auth/access.js';
import type { DataKey } from '../../auth/data-key.js';
import { shareAdvisoryLock } from '../../database/advisory-lock.js';
import type { Transaction } from '../../database/transaction.js';
import { numberOf } from '../../entities/application-number.js';
import type { Offering } from '../../entities/offering.js';
import { Refusal } from '../../errors/errors.js';
import { faultsInOwnAnswers } from '../../policies/appeal-only.js';
import { refuseFaults } from '../../policies/schemas.js';
import { identify, refuseOtherSin, type Identified } from '../../students/identify.js';
import { pinKey } from '../../students/key-in-force.js';
import { recall } from '../idempotency.js';
import { readOfferings, termsLock, whyClosed, type OfferingWithPolicy } from '../offering-of.js';
import { readNeighbours, refuseTooMany, type Neighbours } from './neighbours.js';
import type { Submission } from './submission.js';

export interface Accepted extends Submission {
  id: number;
  offering: Offering;
  identified: Identified;
}

export interface Review {
  accepted: Accepted[];
  /** For each submission, the id of its application, whether new or made by an earlier try. */
  verdicts: Map<Submission, number | Refusal>;
}

/**
 * Accepts or refuses each submission, in one round trip. No two may share a sign-in or a SIN. Nothing is
 * written for a refused submission.
 */
export async function reviewSubmissions(
  tx: Transaction,
  dataKey: DataKey,
  submissions: Submission[],
): Promise<Review> {
  const offeringIds = submissions.map(({ offeringId }) => offeringId);
  const pinning = submissions.some(({ sin }) => sin) ? pinKey(tx, dataKey) : undefined;
  const recalling = recall(
    tx,
    dataKey,
    submissions.flatMap(({ keyed }) => keyed ?? []),
  );
  shareAdvisoryLock(tx, ...offeringIds.map(termsLock));
  const [everyone, offerings, neighbours, known] = await Promise.all([
    identify(tx, submissions),
    readOfferings(tx, offeringIds),
    readNeighbours(
      tx,
      submissions.map(({ caller }) => caller.subject),
      offeringIds,
      'locked',
    ),
    recalling,
    pinning,
  ]);
  const studentIds = everyone.flatMap(({ student }) => student?.id ?? []);
  // Two submissions of one student would each be checked without seeing the other. Throwing fails the group,
  // whose members are then written one by one.
  if (new Set(studentIds).size < studentIds.length)
    throw new Error('Two sign-ins of one student are in one group.');

  const review: Review = { accepted: [], verdicts: new Map() };
  for (const [index, submission] of submissions.entries()) {
    let verdict = submission.keyed && known.get(submission.keyed);
    try {
      if (verdict === undefined) {
        const accepted = accept(
          submission,
          offerings,
          everyone[index] as Identified,
          neighbours[index] as Neighbours,
        );
        review.accepted.push(accepted);
        verdict = accepted.id;
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      verdict = error;
    }
    review.verdicts.set(submission, verdict);
  }
  return review;
}

function accept(
  submission: Submission,
  offerings: Map<number, OfferingWithPolicy>,
  identified: Identified,
  { newId, firstId, firstSubject, yearCount }: Neighbours,
): Accepted {
  const { offering, policy } = offerings.get(submission.offeringId) ?? {};
  if (!offering) throw notFound('offering');
  const closedReason = whyClosed(offering, policy);
  if (closedReason) throw new Refusal('INVALID_STATE', closedReason);
  refuseFaults('input.data', faultsInOwnAnswers(policy?.answersSchema, submission.data));
  if (firstId !== null) {
    const where =
      firstSubject === submission.caller.subject
        ? `in application ${numberOf(firstId)}`
        : 'under your other sign-in';
    throw new Refusal(
      'CONFLICT',
      `You have already applied for this offering, ${where}. Edit that one, or cancel it first.`,
    );
  }
  refuseOtherSin(identified, 'input.sin');
  refuseTooMany(yearCount);
  return { ...submission, id: newId, offering, identified };
}
