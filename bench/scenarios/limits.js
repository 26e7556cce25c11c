import { cpuMs } from '../support/processes.js';
import { startProduct } from '../support/product.js';
import { printTable, spread } from '../support/statistics.js';
import {
  drained,
  insertOfferings,
  insertStudents,
  newestAssessment,
  range,
  seed,
  studentColumns,
} from '../support/workload.js';

const STUDENTS = 1_000;
const TERMS = 3;
const LIMIT_CENTS = 280_000;
const WANTED_CENTS = 120_000;

/** The same policy twice: the list of amounts already given, and what each student ends up with. */
const POLICIES = {
  'Without `earlierAwards`': { given: '[]', totalCents: TERMS * WANTED_CENTS },
  'With `earlierAwards`': { given: 'earlierAwards.result.totalCents', totalCents: LIMIT_CENTS },
};

const OPEN_YEAR = `mutation ($xml: String!) {
  deployWorkflows(resources: [{ name: "grant.bpmn", xml: $xml }]) { processIds }
  setPolicy(programYear: "grant", processId: "grant") { processId }
}`;

const modelOf = (given) => `
  <definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL"
               xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="models" targetNamespace="urn:bench">
    <process id="grant" isExecutable="true">
      <startEvent id="start" />
      <sequenceFlow id="in" sourceRef="start" targetRef="award" />
      <scriptTask id="award"><extensionElements>
        <zeebe:script resultVariable="result"
          expression="={totalCents: max(0, min(data.wantedCents, ${LIMIT_CENTS} - sum(append(${given}, 0))))}" />
      </extensionElements></scriptTask>
      <sequenceFlow id="out" sourceRef="award" targetRef="end" />
      <endEvent id="end" />
    </process>
  </definitions>`;

/** Adds an application of each new student for each term. Returns the ids, a list for each term. */
async function insertYears(database, offeringIds, prefix) {
  await insertStudents(database, prefix, 1, STUDENTS);
  const terms = [];
  for (const offeringId of offeringIds) {
    const applications = await database.sql(
      `insert into aq.applications (offering_id, location_code, student, student_id, answers)
       select $1, 'ABCD', ${studentColumns('$2::text || place')}, $3
       from generate_series(1, $4) as place returning id`,
      [offeringId, prefix, { wantedCents: WANTED_CENTS }, STUDENTS],
    );
    terms.push(applications.map(({ id }) => Number(id)));
  }
  return terms;
}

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
  return [assessments, runs, ms, (1000 * assessments) / ms, cpu / assessments];
}

async function checkTotals(database, prefix, expectedCents) {
  const right = await database.sql(
    `select from aq.applications
     join aq.student_assessments as assessment on assessment.id = current_assessment_id
     where starts_with(student, $1) group by student having sum((result ->> 'totalCents')::int) = $2`,
    [prefix, expectedCents],
  );
  if (right.length !== STUDENTS)
    throw new Error(`Only ${right.length} of ${STUDENTS} students have ${expectedCents} cents.`);
}

async function measurePolicy(database, { given, totalCents }) {
  const product = await startProduct(database);
  await product.ministry.ask(OPEN_YEAR, { xml: modelOf(given) });
  const offeringIds = await insertOfferings(database, 'grant', TERMS);
  const add = (prefix) => insertYears(database, offeringIds, prefix);
  // Unmeasured, so that the JIT has compiled every path.
  await measure(database, product, [(await add('warm-')).flat()]);

  const terms = await add('steady-');
  const inTurn = await measure(database, product, terms);
  await checkTotals(database, 'steady-', totalCents);

  // A student's terms are neighbours in the batch, so they run at the same time.
  const hasty = await add('hasty-');
  const neighbours = range(STUDENTS, 0).flatMap((place) => hasty.map((ids) => ids[place]));
  const atOnce = await measure(database, product, [neighbours]);
  await checkTotals(database, 'hasty-', totalCents);

  // Without a limit each total rises by as much. With one, both later terms must give way.
  const risenCents = 80_000;
  await database.sql('update aq.applications set answers = $2 where id = any($1)', [
    terms[0],
    { wantedCents: WANTED_CENTS + risenCents },
  ]);
  const changed = await measure(database, product, [terms[0]]);
  await checkTotals(
    database,
    'steady-',
    totalCents + (totalCents === LIMIT_CENTS ? 0 : risenCents),
  );
  await product.stop();
  return {
    'First assessments, term by term': inTurn,
    'First assessments, all terms at once': atOnce,
    "Each student's first award changes": changed,
  };
}

/** What yearly limits cost, in a fresh process and database for each policy and run. */
export async function run(cluster, { repeats = 3 }) {
  const template = await seed(cluster, 1);
  const runs = new Map();
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const [name, policy] of Object.entries(POLICIES)) {
      const database = await cluster.createDatabase(template);
      for (const [work, figures] of Object.entries(await measurePolicy(database, policy))) {
        const row = `${work} | ${name}`;
        runs.set(row, [...(runs.get(row) ?? []), figures]);
      }
      await database.drop();
    }
  }
  printTable(
    `Yearly limits: ${STUDENTS} students with ${TERMS} terms each`,
    ['Work', 'Policy', 'Assessments', 'Runs', 'ms', 'Assessments /s', 'Node CPU ms each'],
    [...runs].map(([row, all]) => [
      row,
      ...all[0].map((_, column) => spread(all.map((figures) => figures[column]))),
    ]),
  );
}
