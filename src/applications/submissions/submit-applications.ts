import type { EntityManager } from '@mikro-orm/postgresql';
import { createAssessmentsWithCommit } from '../../assessments/create-assessments.js';
import type { LockedApplication } from '../../assessments/statuses/lock-applications.js';
import { logApplicationEvents } from '../../assessments/statuses/move-applications.js';
import { notFound } from '../../auth/access.js';
import type { DataKey } from '../../auth/data-key.js';
import type { Database } from '../../database/database.js';
import { jsonLines, splitLines } from '../../database/row-lists.js';
import type { Transaction } from '../../database/transaction.js';
import { WriteGroups } from '../../database/write-groups.js';
import { HistoryKind, Party } from '../../entities/action-record.js';
import { Application, ApplicationStatus } from '../../entities/application.js';
import { Refusal } from '../../errors/errors.js';
import { record } from '../../records/record.js';
import { addStudents } from '../../students/profiles.js';
import { groupBy } from '../../values/group-by.js';
import { remember } from '../idempotency.js';
import { readEntities } from '../reads/entity-columns.js';
import { reviewSubmissions, type Accepted } from './review-submissions.js';
import type { Submission } from './submission.js';

export type Submissions = WriteGroups<Submission, Application>;

// The index settles a race between two submissions. The loser runs again, and then sees the winner.
const SUBMIT = `
  with submitted as (
    insert into aq.applications (id, offering_id, student, location_code, student_number, answers, same_sin_as)
    overriding system value
    select * from unnest($1::bigint[], $2::bigint[], $3::text[], $4::text[], $5::text[],
                         ${splitLines('$6')}::jsonb[], $7::bigint[])
    on conflict do nothing
    returning id as application_id, application_status, student
  ), logged as (
    ${logApplicationEvents('submitted', 'application_status', 'student')}
  )
  select aq.require(count(*) = cardinality($1), '40001', 'applied meanwhile') from submitted`;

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
      // This goes out with the commit.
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
  addStudents(
    tx,
    accepted.map(({ caller }) => caller),
  );
  tx.send(SUBMIT, [
    accepted.map(({ id }) => id),
    accepted.map(({ offeringId }) => offeringId),
    accepted.map(({ caller }) => caller.subject),
    accepted.map(({ offering }) => offering.locationCode),
    accepted.map(({ studentNumber }) => studentNumber),
    jsonLines(accepted.map(({ dataJson }) => dataJson)),
    accepted.map(({ sameSinAs }) => sameSinAs),
  ]);
  record(
    tx,
    accepted.map(({ id, caller }) => ({
      applicationId: id,
      actor: caller.subject,
      party: Party.STUDENT,
      kind: HistoryKind.SUBMITTED,
    })),
  );
  storeSins(tx, accepted);
  remember(tx, dataKey, new Map(accepted.flatMap(({ claim, id }) => (claim ? [[claim, id]] : []))));
  for (const [traceparent, traced] of groupBy(accepted, (each) => each.traceparent)) {
    tx.continueTrace(traceparent);
    await createAssessmentsWithCommit(tx, traced.map(asLocked), 'submission', { actor: null });
  }
}

function storeSins(tx: Transaction, accepted: Accepted[]): void {
  const sins = accepted.flatMap(({ id, sin }) => (sin ? { id, ...sin } : []));
  if (sins.length === 0) return;
  tx.send(
    `insert into aq.sins select id, decode(hash, 'hex'), decode(sealed, 'hex')
     from unnest($1::bigint[], $2::text[], $3::text[]) as given (id, hash, sealed)`,
    [sins.map(({ id }) => id), sins.map(({ hash }) => hash), sins.map(({ sealed }) => sealed)],
  );
}

function asLocked({ id, caller, offering, sameSinAs }: Accepted): LockedApplication {
  return {
    id,
    offeringId: offering.id,
    student: caller.subject,
    locationCode: offering.locationCode,
    status: ApplicationStatus.SUBMITTED,
    currentAssessmentId: 0,
    standing: null,
    sameSinAs,
    erasedOn: null,
    offeredAssessmentId: null,
    wasAccepted: false,
    currentWasCancelled: false,
  };
}
