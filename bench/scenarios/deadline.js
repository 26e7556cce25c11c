import { setTimeout as delay } from 'node:timers/promises';
import { normalizeSin } from '../../dist/students/sin.js';
import { answersOf, startProduct, watchfulStudent } from '../support/product.js';
import { figure, printTable, quantile, spread, timeEach } from '../support/statistics.js';
import { checkRows, drained, newestAssessment, range, seed } from '../support/workload.js';

const BATCH = 100_000;
const STUDENTS = 5_000;
const SUBMIT = `mutation ($input: ApplicationInput!, $key: String) {
  submitApplication(input: $input, idempotencyKey: $key) { id number status }
}`;

function sinOf(index) {
  const candidates = range(10, 0).map((digit) => `${10_000_000 + index}${digit}`);
  return candidates.find(normalizeSin);
}

/** One student after another, from the mutation to Completed on a subscription, while the batch lasts. */
async function oneByOne(database, product) {
  const student = await watchfulStudent(product);
  await timeEach(300, student.submitAndWait);
  let isOver = false;
  const batch = product.reassess([range(BATCH)]).then(() => drained(database, 500));
  void batch.finally(() => (isOver = true));
  const times = [];
  while (!isOver) {
    times.push(...(await timeEach(1, student.submitAndWait)));
    // Without a pause most of them would fall in the moments when the batch is not running.
    await delay(20);
  }
  await student.close();
  return { 'One student at a time, to Completed': times };
}

/** Each has a token, a connection, a SIN and an idempotency key of their own, and all send at once. */
async function allAtOnce(database, product) {
  const students = await Promise.all(
    range(STUDENTS).map((n) => product.as('student', `late-${n}`, { name: `Student ${n}` })),
  );
  const before = await newestAssessment(database);
  await product.reassess([range(BATCH)]);
  const startedAt = Date.now();
  const answered = await Promise.all(
    students.map(async (student, index) => {
      const input = { offeringId: '1', sin: sinOf(index), data: answersOf(index) };
      await student.ask(SUBMIT, { input, key: 'first' });
      return Date.now() - startedAt;
    }),
  );
  await drained(database, 500);
  await checkRows(database, before, BATCH + STUDENTS);
  const completed = await database.sql(
    'select student_assessment_status_updated_on as at from aq.student_assessments where id > $1 and not bulk',
    [before],
  );
  return {
    '5,000 students at once, to the answer': answered,
    '5,000 students at once, to Completed': completed.map(({ at }) => at - startedAt),
  };
}

/** What students wait while a batch of 100,000 is worked off on the same node. */
export async function run(cluster, { repeats = 1 }) {
  const template = await seed(cluster, BATCH);
  const runs = new Map();
  for (let repeat = 0; repeat < repeats; repeat++) {
    const database = await cluster.createDatabase(template);
    const product = await startProduct(database);
    for (const measure of [oneByOne, allAtOnce]) {
      for (const [name, times] of Object.entries(await measure(database, product)))
        runs.set(name, [...(runs.get(name) ?? []), times]);
    }
    await product.stop();
    await database.drop();
  }
  printTable(
    `Beside a batch of ${figure(BATCH)}`,
    ['', 'Submissions', 'Median ms', 'p99 ms', 'Slowest ms'],
    [...runs].map(([name, all]) => [
      name,
      spread(all.map(({ length }) => length)),
      ...[0.5, 0.99, 1].map((fraction) => spread(all.map((times) => quantile(times, fraction)))),
    ]),
  );
}
