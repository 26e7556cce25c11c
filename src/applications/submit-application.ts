import { createAssessments } from '../assessments/create-assessments.js';
import {
  LOCKED_COLUMNS,
  type LockedApplication,
} from '../assessments/statuses/lock-applications.js';
import { logApplicationEvents } from '../assessments/statuses/move-applications.js';
import { lockYear } from '../assessments/yearly-limits/lock-years.js';
import type { YearKey } from '../assessments/yearly-limits/student-year.js';
import { badInput, checkAnswers, checkName } from '../checks.js';
import { shareAdvisoryLock, takeAdvisoryLock } from '../database/advisory-lock.js';
import type { Transaction } from '../database/transaction.js';
import { numberOf } from '../entities/application-number.js';
import { Refusal } from '../errors.js';
import type { JsonObject } from '../json.js';
import { LIMITS } from '../limits.js';
import { faultsUnder } from '../models/schemas/checkers.js';
import { refuseFaults } from '../policies/schemas.js';
import { once, type Request } from './idempotency.js';
import { readOffering, termsLock, whyClosed } from './offerings.js';
import { holdKey } from './personal-data/key-in-force.js';
import { addStudent } from './personal-data/profiles.js';
import { normalizeSin, withoutSpacesAndDashes } from './sin.js';

interface Submission {
  offeringId: number;
  sin?: string | null | undefined;
  studentNumber?: string | null | undefined;
  data: JsonObject;
}

// The index settles a race between two submissions. The look before it also finds a stored
// duplicate that is still live after the first application was cancelled.
const SUBMIT = `
  with submitted as (
    insert into aq.applications (offering_id, student, location_code, student_number, answers, same_sin_as)
    select $1::bigint, $2::text, $3, $4, $5, $6 where not exists (${liveApplications('$1', '$2')})
    on conflict do nothing
    returning ${LOCKED_COLUMNS}
  ), logged as (
    ${logApplicationEvents('(select id as application_id, status from submitted) as new', 'status', '$2')}
  )
  select * from submitted`;

function liveApplications(offeringId: string, student: string): string {
  return `select id from aq.applications
          where student = ${student} and offering_id = ${offeringId} and stage <> 'Cancelled'`;
}

const LIVE_IN_YEAR = `application_status <> 'Cancelled'
  and (select program_year from aq.offerings where id = offering_id) = $1`;

export function submitApplication(
  tx: Transaction,
  request: Request,
  { offeringId, sin: givenSin, studentNumber: givenNumber, data }: Submission,
): Promise<number> {
  const answers = checkAnswers('input.data', data);
  const sin = givenSin?.trim() ? normalizeSin(givenSin) : null;
  if (sin === undefined)
    throw badInput('input.sin', 'must be nine digits with a valid check digit');
  const studentNumber = givenNumber?.trim() || null;
  if (studentNumber !== null) checkStudentNumber(studentNumber, sin);
  const { caller, dataKey } = request;
  const student = caller.subject;
  const content = [offeringId, sin, data, ...(studentNumber === null ? [] : [studentNumber])];
  return once(tx, request, 'submitApplication', content, async () => {
    if (sin !== null) await holdKey(tx, dataKey);
    shareAdvisoryLock(tx, termsLock(offeringId));
    const { offering, policy } = await readOffering(tx, offeringId);
    const closedReason = whyClosed(offering, policy);
    if (closedReason) throw new Refusal('INVALID_STATE', closedReason);
    refuseFaults('input.data', faultsUnder(policy?.answersSchema, data));
    const year = { student, programYear: offering.programYear };
    const isYearFull = policy?.readsEarlierAwards && (await isFull(tx, year));
    const sameSinAs = sin === null ? null : await findSameSin(tx, year, dataKey.hash(sin));
    const [application] = isYearFull
      ? []
      : await tx.query<LockedApplication>(SUBMIT, [
          offeringId,
          student,
          offering.locationCode,
          studentNumber,
          answers,
          sameSinAs,
        ]);
    if (!application) throw await whyNotSubmitted(tx, offeringId, student, isYearFull);
    addStudent(tx, caller);
    if (sin !== null) {
      const protectedSin = [dataKey.hash(sin), dataKey.seal(Buffer.from(sin))];
      tx.send('insert into aq.sins values ($1, $2, $3)', [application.id, ...protectedSin]);
    }
    await createAssessments(tx, [application], 'submission', { actor: student });
    return application.id;
  });
}

function checkStudentNumber(studentNumber: string, sin: string | null): void {
  checkName('input.studentNumber', studentNumber);
  // It is stored as it is, and the school reads it.
  if (withoutSpacesAndDashes(studentNumber) === sin)
    throw badInput('input.studentNumber', 'must not be the SIN');
}

async function isFull(tx: Transaction, year: YearKey): Promise<boolean> {
  lockYear(tx, year);
  const live = await tx.query(
    `select from aq.applications where student = $2 and ${LIVE_IN_YEAR}`,
    [year.programYear, year.student],
  );
  return live.length >= LIMITS.applicationsPerYear;
}

/** One that is held itself does not count, or a stranger could hold up the SIN's real owner. */
async function findSameSin(tx: Transaction, year: YearKey, hash: Buffer): Promise<number | null> {
  takeAdvisoryLock(tx, `sin:${hash.toString('hex')}`);
  const [other] = await tx.query<{ id: number }>(
    `select id from aq.applications
     where id = any(array(select application_id from aq.sins where hash = $3))
       and student <> $2 and same_sin_as is null and ${LIVE_IN_YEAR} limit 1`,
    [year.programYear, year.student, hash],
  );
  return other?.id ?? null;
}

async function whyNotSubmitted(
  tx: Transaction,
  offeringId: number,
  student: string,
  isYearFull = false,
): Promise<Refusal> {
  const [first] = await tx.query<{ id: number }>(
    `${liveApplications('$1', '$2')} order by duplicate_number`,
    [offeringId, student],
  );
  if (first) {
    const advice = 'Edit that one, or cancel it first.';
    return new Refusal(
      'CONFLICT',
      `You have already applied for this offering, in application ${numberOf(first.id)}. ${advice}`,
    );
  }
  if (!isYearFull)
    return new Refusal(
      'CONFLICT',
      'Your other application for this offering has just been cancelled. Try again.',
    );
  const limit = `A student can have ${LIMITS.applicationsPerYear} live applications in this program year at most.`;
  return new Refusal('LIMIT_EXCEEDED', limit);
}
