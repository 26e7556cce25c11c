import type { CreationCause } from '../assessments/create-assessments.js';
import { findReached, reassessReached } from '../assessments/facts/follow-facts.js';
import { faultsInFacts, noFacts, placeYearFacts } from '../assessments/facts/scopes.js';
import {
  checkSizes,
  scopedFacts,
  storeFacts,
  type FactsPlace,
} from '../assessments/facts/stored-facts.js';
import { notFound } from '../auth/access.js';
import type { Cause } from '../auth/cause.js';
import type { DataKey } from '../auth/data-key.js';
import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import type { ScopedFacts } from '../entities/facts.js';
import { readForBatch } from '../entities/portions.js';
import { invalid, Refusal } from '../errors/errors.js';
import { badInput, checkAnswers, checkName } from '../input/checks.js';
import { propertiesOf } from '../models/schemas/properties.js';
import { requirePolicy } from '../policies/program-years.js';
import { refuseFaults } from '../policies/schemas.js';
import { auditStudent } from '../records/record.js';
import type { JsonObject } from '../values/json.js';
import { pinKey } from './key-in-force.js';
import { hasEveryWord, haveNoWordInCommon, wordsOfName } from '../values/names.js';
import { addSignIns } from './profiles.js';
import { storeSins } from './sin-review.js';
import { refuseSinIn, sealSin, type SealedSin } from './sin.js';
import {
  isHandleById,
  lockByHandle,
  lockClaimants,
  requireSomeoneElse,
  SinReview,
  type Student,
} from './student.js';

export interface StudentFacts {
  subject?: string | null | undefined;
  sin?: string | null | undefined;
  name?: string | null | undefined;
  programYear?: string | null | undefined;
  facts: JsonObject;
}

/**
 * Sets facts of a student's year, or of every year, and reassesses what they reach. Returns the student's id.
 */
export async function setStudentFacts(
  tx: Transaction,
  key: DataKey,
  asked: StudentFacts,
  cause: Cause,
): Promise<number> {
  const { programYear, facts } = asked;
  checkGivenFacts(facts);
  const schema = await checkAgainstYears(tx, asked);
  const { id } = requireSomeoneElse(await findOrAdd(tx, key, asked, cause), cause);
  const stored = await readStudentFacts(tx, id, programYear);
  const changes = programYear ? placeYearFacts(schema, facts) : { ...noFacts(), STUDENT: facts };
  checkSizes(stored, changes);
  await changeStudentFacts(tx, [{ studentId: id, programYear, changes }], cause);
  return id;
}

/** The transaction must have locked the students. */
export async function changeStudentFacts(
  tx: Transaction,
  all: (FactsPlace & { studentId: number; changes: ScopedFacts })[],
  cause: CreationCause & Cause,
): Promise<void> {
  const studentIds = all.map(({ studentId }) => studentId);
  for (const id of studentIds) auditStudent(tx, 'setStudentFacts', id, cause);
  const reached = await findReached(tx, studentIds, () => {
    for (const { changes, ...place } of all) storeFacts(tx, place, changes);
  });
  await reassessReached(tx, reached, 'newFacts', cause);
}

export function checkGivenFacts(facts: JsonObject): void {
  if (checkAnswers('facts', facts) === '{}') throw badInput('facts', 'must set at least one fact');
}

export async function readStudentFacts(
  sql: Sql,
  studentId: number,
  programYear?: string | null,
): Promise<ScopedFacts> {
  return (await readFactsOfStudents(sql, [studentId], programYear))[0] ?? noFacts();
}

export async function readFactsOfStudents(
  sql: Sql,
  studentIds: number[],
  programYear?: string | null,
): Promise<ScopedFacts[]> {
  const rows = await readForBatch<{ facts: ScopedFacts }>(
    sql,
    `select ${scopedFacts('$2')} as facts
     from (select student_id, '{}'::jsonb as facts from unnest($1::bigint[]) as student_id) as application`,
    [studentIds, programYear ?? null],
  );
  return rows.map(({ facts }) => facts);
}

/**
 * Checks the facts, and returns the year's schema if a year is given. A fact for every year must meet each
 * schema that lists it. If none lists it, one of the schemas decides whether it is allowed.
 */
async function checkAgainstYears(
  sql: Sql,
  { programYear, facts }: StudentFacts,
): Promise<JsonObject | null> {
  if (typeof programYear === 'string') {
    checkName('programYear', programYear);
    const { factsSchema } = await requirePolicy(sql, programYear);
    refuseFaults('facts', faultsInFacts(factsSchema, facts));
    return factsSchema;
  }
  const years = await sql.query<{ factsSchema: JsonObject }>(
    'select facts_schema from aq.policies where facts_schema is not null',
  );
  const schemas = years.map(({ factsSchema }) => factsSchema);
  const faults = Object.entries(facts).flatMap(([name, value]) => {
    const naming = schemas.filter((schema) => propertiesOf(schema).has(name));
    return (naming.length > 0 ? naming : schemas.slice(0, 1)).flatMap((schema) =>
      faultsInFacts(schema, { [name]: value }),
    );
  });
  refuseFaults('facts', faults);
  return null;
}

async function findOrAdd(
  tx: Transaction,
  key: DataKey,
  { subject, sin, name }: StudentFacts,
  cause: Cause,
): Promise<Student | undefined> {
  if ((typeof subject === 'string') === (typeof sin === 'string'))
    throw invalid('Give either subject or sin.');
  if (typeof name === 'string') checkName('name', name);
  if (typeof subject === 'string')
    return (await lockByHandle(tx, subject)) ?? addBySubject(tx, subject, name);
  const sealed = sealSin(key, 'sin', sin ?? '');
  refuseSinIn(cause, sin ?? '');
  await pinKey(tx, key);
  return ownerAmong(await lockClaimants(tx, sealed), name) ?? addBySin(tx, sealed, name);
}

/**
 * The student whom facts for a SIN are meant for, or undefined if a student must be added. A new
 * student needs a name, because an award can reveal a fact, so the facts go only to a sign-in that has
 * both the SIN and the name.
 */
export function ownerAmong(
  claimants: Student[],
  name: string | null | undefined,
): Student | undefined {
  const owners = claimants.filter(({ sinReview }) => sinReview !== SinReview.HELD);
  if (owners.length === 0 && wordsOfName(name ?? '').length === 0)
    throw badInput('name', 'is needed, since no student has this SIN yet');
  if (owners.length <= 1) {
    // People change a part of their name, but one with nothing in common has probably mistyped their SIN.
    if (haveNoWordInCommon(owners[0]?.name ?? '', name ?? ''))
      throw new Refusal(
        'CONFLICT',
        'The student who gave this SIN has quite another name. Check their SIN, or leave out the name.',
      );
    return owners[0];
  }
  const [named, another] = owners.filter((student) => hasEveryWord(student.name ?? '', name ?? ''));
  if (named && !another) return named;
  throw new Refusal(
    'CONFLICT',
    'Several students have this SIN. Give the name or the subject of the one that is meant, or merge them.',
  );
}

async function addStudent(tx: Transaction, name: string | null | undefined): Promise<Student> {
  const [{ id } = { id: 0 }] = await tx.query<{ id: number }>(
    'insert into aq.students (expected_name) values ($1) returning id',
    [name ?? null],
  );
  return { id, subjects: [], name: name ?? null, sinHash: null, sinReview: null };
}

async function addBySubject(
  tx: Transaction,
  subject: string,
  name: string | null | undefined,
): Promise<Student> {
  checkName('subject', subject);
  if (isHandleById(subject)) throw notFound('student');
  const student = await addStudent(tx, name);
  addSignIns(tx, [{ subject }], [student.id]);
  return { ...student, subjects: [subject] };
}

export async function addBySin(
  tx: Transaction,
  sin: SealedSin,
  name: string | null | undefined,
): Promise<Student> {
  const student = await addStudent(tx, name);
  storeSins(tx, [{ id: student.id, ...sin }]);
  return student;
}
