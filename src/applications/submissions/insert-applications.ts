import type { LockedApplication } from '../../assessments/statuses/lock-applications.js';
import { logApplicationEvents } from '../../assessments/statuses/move-applications.js';
import { jsonLines, splitLines } from '../../database/row-lists.js';
import type { Transaction } from '../../database/transaction.js';
import { ApplicationStatus } from '../../entities/application.js';
import type { Offering } from '../../entities/offering.js';
import { admit, type Admitted, type Identified } from '../../students/identify.js';
import { SinReview } from '../../students/student.js';
import { groupBy } from '../../values/group-by.js';
import { keyOfStudentNumber } from '../../values/names.js';

export interface NewApplication {
  id: number;
  offering: Offering;
  identified: Identified;
  dataJson: string;
  studentNumber?: string | null;
  oldNumber?: string;
}

// Applying again for an offering starts with the facts of the cancelled application.
const INSERT = `
  with submitted as (
    insert into aq.applications
      (id, offering_id, student, student_id, location_code, student_number, answers, is_held, old_number, sign_ins, facts)
    overriding system value
    select given.*,
           case when person = any($9) then array(select subject from aq.sign_ins where student_id = person) end,
           coalesce((select facts from (select * from aq.applications where student_id = person offset 0) as own
                     where offering_id = offering order by id desc limit 1), '{}')
    from unnest($1::bigint[], $2::bigint[], $3::text[], $4::bigint[], $5::text[], $6::text[],
                ${splitLines('$7')}::jsonb[], $8::boolean[], $10::text[]) as given (new_id, offering, who, person)
    returning id as application_id, application_status, student
  )
  ${logApplicationEvents('submitted', 'application_status', 'student')}`;

/** Stores applications with their students. They have no assessment yet. */
export async function insertApplications(
  tx: Transaction,
  all: NewApplication[],
): Promise<LockedApplication[]> {
  // A sign-in with several applications is admitted once, with a SIN if any of them has one.
  const arrivals = [
    ...groupBy(
      all.map(({ identified }) => identified),
      ({ caller }) => caller.subject,
    ).values(),
  ].map((same) => same.find(({ sin }) => sin) ?? (same[0] as Identified));
  const students = await admit(tx, arrivals);
  const studentOf = new Map(arrivals.map(({ caller }, index) => [caller.subject, students[index]]));
  const applications = all.map((one) =>
    asLocked(one, studentOf.get(one.identified.caller.subject) as Admitted),
  );
  tx.send(INSERT, [
    applications.map(({ id }) => id),
    applications.map(({ offeringId }) => offeringId),
    applications.map(({ student }) => student),
    applications.map(({ studentId }) => studentId),
    applications.map(({ locationCode }) => locationCode),
    all.map(({ studentNumber }) => studentNumber ?? null),
    jsonLines(all.map(({ dataJson }) => dataJson)),
    applications.map(({ isHeld }) => isHeld),
    students.filter(({ subjects }) => subjects.length > 1).map(({ id }) => id),
    all.map(({ oldNumber }) => oldNumber ?? null),
  ]);
  storeGivenSins(tx, all);
  storeStudentNumberKeys(tx, all);
  return applications;
}

function storeStudentNumberKeys(tx: Transaction, all: NewApplication[]): void {
  const keys = all.flatMap(({ id, studentNumber }) =>
    studentNumber ? { id, key: keyOfStudentNumber(studentNumber) } : [],
  );
  if (keys.length === 0) return;
  tx.send('insert into aq.student_number_keys select * from unnest($1::bigint[], $2::text[])', [
    keys.map(({ id }) => id),
    keys.map(({ key }) => key),
  ]);
}

/** An application keeps the SIN that it was submitted with, which a withdrawal file must match. */
function storeGivenSins(tx: Transaction, all: NewApplication[]): void {
  const sins = all.flatMap(({ id, identified: { sin } }) => (sin ? { id, ...sin } : []));
  if (sins.length === 0) return;
  tx.send(
    `insert into aq.sins select id, decode(hash, 'hex'), decode(sealed, 'hex')
     from unnest($1::bigint[], $2::text[], $3::text[]) as given (id, hash, sealed)`,
    [sins.map(({ id }) => id), sins.map(({ hash }) => hash), sins.map(({ sealed }) => sealed)],
  );
}

function asLocked(
  { id, identified: { caller }, offering }: NewApplication,
  student: Admitted,
): LockedApplication {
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
    currentWasCancelled: false,
  };
}
