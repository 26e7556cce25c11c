import { setTimeout as delay } from 'node:timers/promises';
import { answersOf, SPARE_OFFERINGS, startProduct } from './product.js';

export const range = (count, first = 1) =>
  Array.from({ length: count }, (_, index) => first + index);

/** The calls that make up each shape of work; a call reassesses each of its applications once. */
export const SHAPES = {
  wide: [range(5_000)],
  mixed: Array(5).fill(range(1_000)),
  deep: Array(500).fill([1]),
};

/** Adds offerings that are half over, so that a student can both apply and withdraw. Returns their ids. */
export async function insertOfferings(database, programYear, count) {
  const offerings = await database.sql(
    `insert into aq.offerings
       (name, location_code, program_year, study_start_date, study_end_date, tuition_cents)
     select 'Benchmark', 'ABCD', $1, current_date - 50, current_date + 51, 320000
     from generate_series(1, $2) returning id`,
    [programYear, count],
  );
  return offerings.map(({ id }) => id);
}

/** Adds students who each have one sign-in: the prefix and a number from `first` to `last`. */
export function insertStudents(database, prefix, first, last) {
  return database.sql(
    `with signed_in as (
       insert into aq.sign_ins (subject, student_id)
       select $1::text || n, nextval('aq.students_id_seq') from generate_series($2::int, $3::int) as n
       returning student_id
     )
     insert into aq.students (id) select student_id from signed_in`,
    [prefix, first, last],
  );
}

/** SQL for an application's columns `student` and `student_id`. It takes SQL for the subject. */
export const studentColumns = (subject) =>
  `${subject}, (select student_id from aq.sign_ins where subject = ${subject})`;

/** Adds a new database's applications, with no assessment yet, far quicker than submitting each. */
async function insertApplications(database, count) {
  await insertStudents(database, 'student-', 1, count);
  await database.sql(
    `insert into aq.applications (id, offering_id, location_code, student, student_id, answers)
     overriding system value
     select place, 1, 'ABCD', ${studentColumns("'student-' || place")}, answers
     from jsonb_array_elements($1) with ordinality as given (answers, place)`,
    [JSON.stringify(range(count).map(answersOf))],
  );
  await database.sql(
    `select setval('aq.applications_id_seq', greatest(max(id), nextval('aq.applications_id_seq')))
     from aq.applications`,
  );
}

/** A database with applications that the product has assessed once each. */
export async function seed(cluster, applications, settings) {
  const database = await cluster.createDatabase();
  const product = await startProduct(database, settings);
  await insertOfferings(database, 'example', 1 + SPARE_OFFERINGS);
  await insertApplications(database, applications);
  await product.reassess([range(applications)]);
  await drained(database);
  await product.stop();
  await database.sql('vacuum analyze');
  await database.close();
  return database;
}

export async function drained(database, pollMs = 100) {
  const deadline = Date.now() + 600_000;
  while (Date.now() < deadline) {
    const [{ busy }] = await database.sql(
      `select exists (select from aq.batches where finished_on is null) or (
         select true from aq.student_assessments
         where student_assessment_status <> 'Completed' and student_assessment_status < 'Cancelled'
         order by student_assessment_status, id limit 1
       ) as busy`,
    );
    if (!busy) return;
    await delay(pollMs);
  }
  throw new Error('The work did not finish in ten minutes.');
}

export async function newestAssessment(database) {
  return (await database.sql('select max(id) as id from aq.student_assessments'))[0].id;
}

/** Assessments a second, from the first call to the last Completed. Every row is then checked. */
export async function measureRate(database, contender, rounds) {
  const before = await newestAssessment(database);
  const startedAt = Date.now();
  await contender.reassess(rounds);
  const count = rounds.flat().length;
  await drained(database, count > 10_000 ? 500 : 100);
  return count / (((await checkRows(database, before, count)) - startedAt) / 1000);
}

/** Fails unless each ran once, in order, to the right award. Returns when the last one completed. */
export async function checkRows(database, before, count) {
  const [found] = await database.sql(
    `with run as (
       select id, application_id, sequence, result, events.*,
              lag(ended) over (partition by application_id order by sequence) as previous_ended
       from aq.student_assessments as assessment, lateral (
         select string_agg(to_status::text, ',' order by id) as history,
                min(at) filter (where to_status = 'In progress') as began, max(at) as ended
         from aq.assessment_events
         where application_id = assessment.application_id and assessment_id = assessment.id
       ) as events
       where id > $1
     )
     select count(*)::int as count, max(ended) as ended,
            count(*) filter (where history <> 'Created,Queued,In progress,Completed')::int as not_once,
            count(*) filter (where began < previous_ended)::int as out_of_order,
            count(*) filter (where result is distinct from (
              select result from aq.student_assessments
              where application_id = run.application_id and sequence = 1
            ))::int as wrong_award,
            (select count(*)::int from aq.notifications
             where assessment_id > $1 and kind = 'ASSESSMENT_BECAME_CURRENT') as notified
     from run`,
    [before],
  );
  const faults = found.not_once + found.out_of_order + found.wrong_award;
  if (faults > 0 || found.count !== count || found.notified !== count) {
    throw new Error(`The check of ${count} assessments failed: ${JSON.stringify(found)}`);
  }
  return found.ended.getTime();
}
