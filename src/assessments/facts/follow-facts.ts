import type { Cause } from '../../auth/cause.js';
import type { Transaction } from '../../database/transaction.js';
import { isSameJson, type JsonObject } from '../../values/json.js';
import type { CreationCause, Occasion } from '../create-assessments.js';
import { replaceAssessments } from '../replace-assessments.js';
import { lockLiveApplications, type LockedApplication } from '../statuses/lock-applications.js';
import { asOne, noFacts } from './scopes.js';
import { readFacts } from './stored-facts.js';

/** A live application whose facts, as a policy reads them, have changed. */
export interface Reached {
  application: LockedApplication;
  before: JsonObject;
  after: JsonObject;
}

/** Makes a change, and returns the live applications of these students whose facts it has changed. */
export async function findReached(
  tx: Transaction,
  studentIds: number[],
  change: () => Promise<void> | void,
): Promise<Reached[]> {
  const live = await lockLiveApplications(tx, studentIds);
  const ids = live.map(({ id }) => id);
  const readingBefore = readFacts(tx, ids);
  await change();
  const [before, after] = await Promise.all([readingBefore, readFacts(tx, ids)]);
  const factsIn = (read: typeof before, id: number): JsonObject =>
    asOne(read.get(id)?.facts ?? noFacts());
  return live
    .map((application) => ({
      application,
      before: factsIn(before, application.id),
      after: factsIn(after, application.id),
    }))
    .filter((one) => !isSameJson(one.before, one.after));
}

/**
 * Raises the revision of the applications' facts, which shows that an assessment's inputs differ from the
 * last. Call this before an application whose facts have changed gets its next assessment.
 */
export function noteNewFacts(tx: Transaction, applications: LockedApplication[]): void {
  tx.send('update aq.applications set facts_revision = facts_revision + 1 where id = any($1)', [
    applications.map(({ id }) => id),
  ]);
}

/** Replaces each application's unfinished assessments with one that uses the new facts. */
export async function reassessReached(
  tx: Transaction,
  reached: Reached[],
  occasion: Occasion,
  cause: CreationCause & Cause,
): Promise<void> {
  if (reached.length === 0) return;
  const applications = reached.map(({ application }) => application);
  noteNewFacts(tx, applications);
  await replaceAssessments(tx, applications, occasion, cause);
}
