import type { EntityManager } from '@mikro-orm/postgresql';
import { createAssessmentsWithCommit } from '../../assessments/create-assessments.js';
import { notFound } from '../../auth/access.js';
import type { DataKey } from '../../auth/data-key.js';
import type { Database } from '../../database/database.js';
import type { Transaction } from '../../database/transaction.js';
import { WriteGroups } from '../../database/write-groups.js';
import { HistoryKind, Party } from '../../entities/action-record.js';
import { Application } from '../../entities/application.js';
import { Refusal } from '../../errors/errors.js';
import { record } from '../../records/record.js';
import { groupBy } from '../../values/group-by.js';
import { remember } from '../idempotency.js';
import { readEntities } from '../reads/entity-columns.js';
import { insertApplications } from './insert-applications.js';
import { reviewSubmissions, type Accepted } from './review-submissions.js';
import type { Submission } from './submission.js';

export type Submissions = WriteGroups<Submission, Application>;

/** Takes a node's submissions. Those that arrive together are written together. */
export function openSubmissions(
  database: Database,
  em: EntityManager,
  dataKey: DataKey,
): Submissions {
  return new WriteGroups<Submission, Application>(database, {
    keysOf: ({ caller, sin }) => [`student ${caller.subject}`, ...(sin ? [sin.hash] : [])],
    async write(tx, submissions) {
      const { accepted, verdicts } = await reviewSubmissions(tx, dataKey, submissions);
      if (accepted.length > 0) await store(tx, dataKey, accepted);
      const ids = [...verdicts.values()].filter((verdict) => typeof verdict === 'number');
      // This read shares the commit's round trip.
      const applications = readEntities(em, tx, Application, ids);
      tx.after(applications);
      return async (submission) => {
        const verdict = verdicts.get(submission);
        if (verdict instanceof Refusal) throw verdict;
        const application = (await applications).get(verdict ?? 0);
        if (!application) throw notFound('application');
        return application;
      };
    },
  });
}

async function store(tx: Transaction, dataKey: DataKey, accepted: Accepted[]): Promise<void> {
  const applications = await insertApplications(tx, accepted);
  const entry = { party: Party.STUDENT, kind: HistoryKind.SUBMITTED };
  record(
    tx,
    applications.map(({ id, student }) => ({ ...entry, applicationId: id, actor: student })),
  );
  remember(tx, dataKey, new Map(accepted.flatMap(({ keyed, id }) => (keyed ? [[keyed, id]] : []))));
  const traceOf = new Map(accepted.map(({ id, traceparent }) => [id, traceparent]));
  for (const [traceparent, traced] of groupBy(applications, ({ id }) => traceOf.get(id))) {
    tx.continueTrace(traceparent);
    await createAssessmentsWithCommit(tx, traced, 'submission', { actor: null });
  }
}
