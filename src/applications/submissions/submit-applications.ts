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
import { admit, type Admitted } from '../../students/identify.js';
import { SinReview } from '../../students/student.js';
import { groupBy } from '../../values/group-by.js';
import { remember } from '../idempotency.js';
import { readEntities } from '../reads/entity-columns.js';
import { reviewSubmissions, type Accepted } from './review-submissions.js';
import type { Submission } from './submission.js';

export type Submissions = WriteGroups<Submission, Application>;

// Applying again for an offering starts with the facts of the cancelled application.
const SUBMIT = `
  with submitted as (
    insert into aq.applications
      (id, offering_id, student, student_id, location_code, student_number, answers, is_held, sign_ins, facts)
    overriding system value
    select given.*,
           case when person = any($9) then array(select subject from aq.sign_ins where student_id = person) end,
           coalesce((select facts from (select * from aq.applications where student_id = person offset 0) as own
                     where offering_id = offering order by id desc limit 1), '{}')
    from unnest($1::bigint[], $2::bigint[], $3::text[], $4::bigint[], $5::text[], $6::text[],
                ${splitLines('$7')}::jsonb[], $8::boolean[]) as given (new_id, offering, who, person)
    returning id as application_id, application_status, student
  )
  ${logApplicationEvents('submitted', 'application_status', 'student')}`;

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
  const students = await admit(
    tx,
    accepted.map(({ identified }) => identified),
  );
  const applications = accepted.map((one, index) => asLocked(one, students[index] as Admitted));
  tx.send(SUBMIT, [
    applications.map(({ id }) => id),
    applications.map(({ offeringId }) => offeringId),
    applications.map(({ student }) => student),
    applications.map(({ studentId }) => studentId),
    applications.map(({ locationCode }) => locationCode),
    accepted.map(({ studentNumber }) => studentNumber),
    jsonLines(accepted.map(({ dataJson }) => dataJson)),
    applications.map(({ isHeld }) => isHeld),
    students.filter(({ subjects }) => subjects.length > 1).map(({ id }) => id),
  ]);
  const entry = { party: Party.STUDENT, kind: HistoryKind.SUBMITTED };
  record(
    tx,
    applications.map(({ id, student }) => ({ ...entry, applicationId: id, actor: student })),
  );
  storeGivenSins(tx, accepted);
  remember(tx, dataKey, new Map(accepted.flatMap(({ claim, id }) => (claim ? [[claim, id]] : []))));
  const traceOf = new Map(accepted.map(({ id, traceparent }) => [id, traceparent]));
  for (const [traceparent, traced] of groupBy(applications, ({ id }) => traceOf.get(id))) {
    tx.continueTrace(traceparent);
    await createAssessmentsWithCommit(tx, traced, 'submission', { actor: null });
  }
}

/** An application keeps the SIN that it was submitted with, which a withdrawal file must then have. */
function storeGivenSins(tx: Transaction, accepted: Accepted[]): void {
  const sins = accepted.flatMap(({ id, sin }) => (sin ? { id, ...sin } : []));
  if (sins.length === 0) return;
  tx.send(
    `insert into aq.sins select id, decode(hash, 'hex'), decode(sealed, 'hex')
     from unnest($1::bigint[], $2::text[], $3::text[]) as given (id, hash, sealed)`,
    [sins.map(({ id }) => id), sins.map(({ hash }) => hash), sins.map(({ sealed }) => sealed)],
  );
}

function asLocked({ id, caller, offering }: Accepted, student: Admitted): LockedApplication {
  return {
    id,
    offeringId: offering.id,
    student: caller.subject,
    studentId: student.id,
    signIns: student.subjects,
    locationCode: offering.locationCode,
    status: ApplicationStatus.SUBMITTED,
    currentAssessmentId: 0,
    standing: null,
    isHeld: student.sinReview === SinReview.HELD,
    erasedOn: null,
    offeredAssessmentId: null,
    wasAccepted: false,
    currentWasCancelled: false,
  };
}
