import { cpuMs } from '../support/processes.js';
import { startProduct } from '../support/product.js';
import { printTable, spread } from '../support/statistics.js';
import {
  drained,
  insertOfferings,
  insertStudents,
  newestAssessment,
  seed,
  studentColumns,
} from '../support/workload.js';
import { deployGrant, LIMIT_CENTS, POLICIES } from '../support/yearly-grant.js';

const APPLICATIONS = 6_000;

/** Adds an application of each new student for each term. Returns the ids, a list for each term. */
async function insertYears(database, offeringIds, prefix) {
  const students = APPLICATIONS / offeringIds.length;
  await insertStudents(database, prefix, 1, students);
  const terms = [];
  for (const offeringId of offeringIds) {
    const applications = await database.sql(
      `insert into aq.applications (offering_id, location_code, student, student_id, answers)
       select $1, 'ABCD', ${studentColumns('$2::text || place')}, '{}'
       from generate_series(1, $3) as place returning id`,
      [offeringId, prefix, students],
    );
    terms.push(applications.map(({ id }) => Number(id)));
  }
  return terms;
}

/** One batch in which each student's terms are neighbours. */
const byStudent = (terms) => [terms[0].flatMap((_, place) => terms.map((ids) => ids[place]))];

/** Reassesses each round once the one before has ended, with all that it caused. */
async function measure(database, product, rounds) {
  const before = await newestAssessment(database);
  const [cpuBefore, startedAt] = [cpuMs(product.pid), performance.now()];
  for (const ids of rounds) {
    await product.reassess([ids]);
    await drained(database, 20);
  }
  const [ms, cpu] = [performance.now() - startedAt, cpuMs(product.pid) - cpuBefore];
  const [{ assessments, runs }] = await database.sql(
    `select count(*) filter (where to_status = 'Completed')::int as assessments,
            count(*) filter (where to_status = 'In progress')::int as runs
     from aq.assessment_events where assessment_id > $1`,
    [before],
  );
  return [assessments, runs, cpu]
    .map((sum) => sum / APPLICATIONS)
    .concat((1000 * APPLICATIONS) / ms);
}

async function checkTotals(database, prefix, expectedCents) {
  const totals = await database.sql(
    `select distinct sum((result ->> 'totalCents')::int)::int as cents from aq.applications
     join aq.student_assessments as assessment on assessment.id = current_assessment_id
     where starts_with(student, $1) group by student`,
    [prefix],
  );
  if (totals.length !== 1 || totals[0].cents !== expectedCents)
    throw new Error(`Each student should have ${expectedCents} cents: ${JSON.stringify(totals)}`);
}

async function measurePolicy(database, policy, termCount) {
  const product = await startProduct(database);
  const figures = {};
  const offeringIds = await insertOfferings(database, 'grant', termCount);
  // Each rate uses up the limit before the last term.
  let rateCents = Math.ceil((1.2 * LIMIT_CENTS) / termCount);
  async function time(work, prefix, rounds) {
    figures[work] = await measure(database, product, rounds);
    await checkTotals(
      database,
      prefix,
      POLICIES[policy] === '[]' ? termCount * rateCents : LIMIT_CENTS,
    );
  }
  await deployGrant(product, policy, rateCents);
  // Unmeasured, so that the JIT has compiled every path.
  await measure(database, product, byStudent(await insertYears(database, offeringIds, 'warm-')));

  const steady = await insertYears(database, offeringIds, 'steady-');
  await time('First assessments, term by term', 'steady-', steady);
  const hasty = await insertYears(database, offeringIds, 'hasty-');
  await time('First assessments, all terms at once', 'hasty-', byStudent(hasty));
  await deployGrant(product, policy, (rateCents += 1_000));
  await time('A new rate, listed by student', 'hasty-', byStudent(hasty));
  await time('A new rate, listed by term', 'steady-', [steady.flat()]);
  await product.stop();
  return figures;
}

/** What yearly limits cost, in a fresh process and database for each policy and run. */
export async function run(cluster, { repeats = 3, size: termCount = 3 }) {
  const template = await seed(cluster, 1);
  const runs = new Map();
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const policy of Object.keys(POLICIES)) {
      const database = await cluster.createDatabase(template);
      const measured = await measurePolicy(database, policy, Number(termCount));
      for (const [work, figures] of Object.entries(measured)) {
        const row = `${work} | ${policy}`;
        runs.set(row, [...(runs.get(row) ?? []), figures]);
      }
      await database.drop();
    }
  }
  printTable(
    `Yearly limits: ${APPLICATIONS} applications, ${termCount} for each student`,
    ['Work', 'Policy', 'Assessments each', 'Runs each', 'Node CPU ms each', 'Applications /s'],
    [...runs]
      .sort(([one], [other]) => one.localeCompare(other))
      .map(([row, all]) => [
        row,
        ...all[0].map((_, column) => spread(all.map((figures) => figures[column]))),
      ]),
  );
}
