import { createAssessments } from '../../assessments/create-assessments.js';
import { importFacts } from '../../assessments/facts/import-facts.js';
import { importAwards } from '../../assessments/import-awards.js';
import type { Transaction } from '../../database/transaction.js';
import { HistoryKind, Party } from '../../entities/action-record.js';
import { Refusal } from '../../errors/errors.js';
import { AmountPaths } from '../../policies/year-amounts.js';
import { record } from '../../records/record.js';
import type { ActionCause } from '../action.js';
import type { Request } from '../idempotency.js';
import { causeOf, type Taker } from '../run-action.js';
import { insertApplications } from './insert-applications.js';
import {
  reviewOldApplications,
  type Importable,
  type OldApplication,
} from './review-old-applications.js';

/** Stores applications of an earlier system. It returns, for each, its new id or why it is refused. */
export async function importApplications(
  tx: Transaction,
  importer: Taker & Request,
  all: OldApplication[],
): Promise<(number | Refusal)[]> {
  const verdicts = await reviewOldApplications(tx, importer, all, 'locked');
  const accepted = verdicts.filter(
    (verdict): verdict is Importable => !(verdict instanceof Refusal),
  );
  if (accepted.length > 0) await store(tx, accepted, causeOf(importer));
  return verdicts.map((verdict) => (verdict instanceof Refusal ? verdict : verdict.id));
}

async function store(tx: Transaction, accepted: Importable[], cause: ActionCause): Promise<void> {
  const applications = await insertApplications(tx, accepted);
  const entry = {
    actor: cause.actor,
    party: Party.MINISTRY,
    kind: HistoryKind.IMPORTED,
    note: cause.reason,
  };
  record(
    tx,
    applications.map(({ id }) => ({ ...entry, applicationId: id })),
  );
  await importFacts(
    tx,
    accepted.flatMap(({ id, facts, policy }) =>
      facts ? { applicationId: id, facts, schema: policy.factsSchema } : [],
    ),
    cause,
  );
  new AmountPaths().note(
    tx,
    accepted.flatMap(({ award, policy: { programYear, resultSchema: schema } }) =>
      award ? { programYear, result: award.result, schema } : [],
    ),
  );
  const awards = applications.flatMap((application, index) => {
    const award = accepted[index]?.award;
    return award ? { ...award, application } : [];
  });
  await importAwards(tx, awards, cause);
  await createAssessments(
    tx,
    applications.filter((_, index) => !accepted[index]?.award),
    'submission',
    cause,
  );
}
