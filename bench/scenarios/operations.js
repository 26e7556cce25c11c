import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { numberOf } from '../../dist/entities/application-number.js';
import { EXAMPLE_FILES } from '../support/policy.js';
import {
  answersOf,
  applicationInput,
  MAIN,
  SECRET,
  startProduct,
  SUBMIT,
} from '../support/product.js';
import { figure, median, printTable, timeEach } from '../support/statistics.js';
import { drained, range, seed } from '../support/workload.js';

const APPLICATIONS = 100_000;
const STUCK = 10_000;
const RUNS = 200;
const YESTERDAY = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);

function withdrawalFile(ids) {
  const lines = ids.map((id) => `046454286,${numberOf(id)},${YESTERDAY}`);
  return ['SIN,Application number,Withdrawal date', ...lines].join('\n');
}

/** Takes applications of one student through every mutation in turn. */
async function timeMutations(database, product, record) {
  const [student, school] = await Promise.all([product.as('student'), product.as('institution')]);
  const { ministry } = product;
  async function each(caller, name, argumentsOf) {
    const ids = [];
    await record(name, RUNS, async (index) => {
      ids.push((await caller.ask(`mutation { ${name}(${argumentsOf(index)}) { id } }`)).id);
    });
    await drained(database, 10);
    return ids;
  }
  const ids = [];
  await record('submitApplication', 2 * RUNS, async (index) => {
    ids.push((await student.ask(SUBMIT, { input: applicationInput(index) })).id);
  });
  const note = 'note: "Benchmark"';
  const answers = 'data: { incomeCents: 100 }';
  await each(student, 'cancelApplication', (i) => `id: ${ids[RUNS + i]}`);
  await each(student, 'editApplication', (i) => `id: ${ids[i]}, ${answers}`);
  await each(ministry, 'reassessApplication', (i) => `applicationId: ${ids[i]}, ${note}`);
  const appeals = await each(
    student,
    'requestAppeal',
    (i) => `applicationId: ${ids[i]}, ${answers}, reason: "Why"`,
  );
  await each(ministry, 'approveAppeal', (i) => `id: ${appeals[i]}`);
  await each(student, 'acceptAssessment', (i) => `applicationId: ${ids[i]}`);
  await each(school, 'confirmEnrolment', (i) => `applicationId: ${ids[i]}`);
  const withdrew = `kind: WITHDREW, endDate: "${YESTERDAY}"`;
  const standings = await each(
    school,
    'reportScholasticStanding',
    (i) => `applicationId: ${ids[i]}, ${withdrew}`,
  );
  await each(ministry, 'reverseScholasticStanding', (i) => `id: ${standings[i]}, ${note}`);
}

async function timeBulk(database, product, record) {
  const { ministry } = product;
  const school = await product.as('institution');
  await ministry.ask('mutation { pauseAssessments(note: "Benchmark") { paused } }');
  await database.sql("update aq.applications set application_status = 'Completed' where id <= $1", [
    APPLICATIONS,
  ]);
  const upload = (content, dryRun) =>
    school.ask(
      'mutation ($content: String!, $dryRun: Boolean!) { uploadWithdrawals(content: $content, dryRun: $dryRun) { appliedCount } }',
      { content, dryRun },
    );
  for (const count of [1_000, 10_000, APPLICATIONS]) {
    const content = withdrawalFile(range(count));
    await record(`uploadWithdrawals, dry run, ${figure(count)} lines`, 3, () =>
      upload(content, true),
    );
  }
  const content = withdrawalFile(range(APPLICATIONS));
  await record('uploadWithdrawals, 100,000 lines', 1, () => upload(content, false));
  await record('reassessApplications, 100,000 numbers', 1, () =>
    product.reassess([range(APPLICATIONS)]),
  );
}

/** Retries, cancellations and an offering change, on a database of their own. */
async function timeInterventions(cluster, record) {
  const database = await cluster.createDatabase(await seed(cluster, APPLICATIONS));
  const product = await startProduct(database);
  const { ministry } = product;
  const school = await product.as('institution');
  const latecomers = await Promise.all(range(50).map((n) => product.as('student', `late-${n}`)));
  const note = 'note: "Benchmark"';
  const mutate = (text) => () => ministry.ask(`mutation { ${text} }`);

  await database.sql(`update aq.applications set answers = '{}' where id <= $1`, [STUCK]);
  await product.reassess([range(STUCK)]);
  const allStuck = async () => {
    while ((await ministry.ask('{ overview { problemCount } }')).problemCount < STUCK)
      await delay(100);
  };
  await allStuck();
  const { nodes } = await ministry.ask(
    `{ problems(first: ${RUNS}) { nodes { assessment { id } } } }`,
  );
  await record('retryAssessment', RUNS, (i) =>
    mutate(`retryAssessment(id: ${nodes[i].assessment.id}) { id }`)(),
  );
  await allStuck();
  const filter = `filter: { hasProblem: true }, ${note}`;
  await record('retryAssessments, 10,000', 1, mutate(`retryAssessments(${filter})`));
  await record('Until all 10,000 have been tried again', 1, allStuck);
  await record('cancelAssessments, 10,000', 1, mutate(`cancelAssessments(${filter})`));
  await drained(database);

  let change;
  await record('requestOfferingChange', 1, async () => {
    change = await school.ask(
      'mutation { requestOfferingChange(offeringId: 1, input: { tuitionCents: 1 }, reason: "Why") { id } }',
    );
  });
  await record("An offering change's preview, of 100,000", 5, () =>
    ministry.ask(`{ offeringChange(id: ${change.id}) { fates { cancel } } }`),
  );
  const approval = record(
    'approveOfferingChange, cancelling 100,000',
    1,
    mutate(`approveOfferingChange(id: ${change.id}) { id }`),
  );
  await delay(100);
  const input = { offeringId: '1', data: answersOf(0) };
  const held = latecomers.map((student) => student.ask(SUBMIT, { input }));
  await delay(100);
  await record('Another request meanwhile, with 50 submissions held', 1, () =>
    ministry.ask('{ overview { paused } }'),
  );
  await Promise.all([approval, ...held]);
  await product.stop();
  await database.drop();
}

async function timeCommands(database, product, record) {
  const env = { ...process.env, AUTH_SECRET: SECRET };
  const command = (...args) => promisify(execFile)(process.execPath, [MAIN, ...args], { env });
  const workflows = fileURLToPath(new URL('../../workflows', import.meta.url));
  await record('`--help`', 5, () => command('--help'));
  await record('`token`', 5, () => command('token', 'student'));
  await record('`demo`', 3, () => command('demo', '--url', product.url));
  await record('`policy test`, the example', 3, () =>
    command('policy', 'test', workflows, `${workflows}/example-assessment.cases.jsonl`),
  );
  await record('`deploy`, one model', 3, () =>
    command('deploy', '--url', product.url, `${workflows}/../examples/policy/study-grant.bpmn`),
  );
  const started = [];
  await record('`serve`, until it is ready', 3, async () =>
    started.push(await startProduct(database)),
  );
  await record('`serve`, from SIGTERM to its end', 3, (index) => started[index].stop());
}

/** Mutations, bulk operations and commands, on 100,000 applications. */
export async function run(cluster) {
  const database = await cluster.createDatabase(await seed(cluster, APPLICATIONS));
  const product = await startProduct(database);
  const rows = [];
  const record = async (name, count, act) =>
    rows.push([name, figure(median(await timeEach(count, act)))]);
  await timeMutations(database, product, record);
  const model = readFileSync(EXAMPLE_FILES[0], 'utf8');
  await record('deployWorkflows, the example under a new id', 20, (index) =>
    product.ministry.ask(
      'mutation ($files: [ResourceInput!]!) { deployWorkflows(resources: $files) { processIds } }',
      {
        files: [
          { name: 'copy.bpmn', xml: model.replaceAll('"example-assessment"', `"copy-${index}"`) },
        ],
      },
    ),
  );
  await timeCommands(database, product, record);
  await timeBulk(database, product, record);
  await product.stop();
  await database.drop();
  await timeInterventions(cluster, record);
  printTable('Operations, median', ['', 'ms'], rows);
}
