import { execFileSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import { numberOf } from '../../dist/entities/application-number.js';
import { normalizeSin } from '../../dist/students/sin.js';
import { peakMemoryMb } from '../support/processes.js';
import {
  MAIN,
  SECRET,
  SPARE_OFFERINGS,
  startProduct,
  watchfulStudent,
} from '../support/product.js';
import { figure, median, printTable, quantile, timeEach } from '../support/statistics.js';
import { insertOfferings } from '../support/workload.js';

const YEAR = 'imported';
const OFFERINGS = 300;
const IMPORT = `mutation ($kind: ImportKind!, $content: String!) {
  importTable(kind: $kind, content: $content, programYear: "${YEAR}", note: "Benchmark") {
    errors { line message } batch { id } } }`;

const sinOf = (index) =>
  [...'0123456789'].map((digit) => `${70_000_000 + index}${digit}`).find(normalizeSin);

const tableOf = (count, rowAt) =>
  stringify(
    Array.from({ length: count }, (_, index) => rowAt(index)),
    { header: true },
  );

function offeringRow(index) {
  const year = new Date().getFullYear() - 1;
  const [start, end] = index % 2 === 0 ? ['05-04', '08-21'] : ['09-08', '12-18'];
  const dates = { 'Start date': `${year}-${start}`, 'End date': `${year}-${end}` };
  return { Name: `Course ${index}`, Location: 'ABCD', ...dates, Tuition: '$3,200.00' };
}

/** Each student has two terms, under a yearly limit. */
function applicationRow(index, firstOfferingId) {
  const student = Math.floor(index / 2);
  return {
    'Old number': `A-${index}`,
    Student: `old-${student}`,
    SIN: sinOf(student),
    Name: `Student ${student}`,
    Offering: firstOfferingId + (index % OFFERINGS),
    Status: 'Enrolment',
    Answers: JSON.stringify({ incomeCents: 1_200_000, housing: 'family' }),
    Award: JSON.stringify({ grantCents: index % 2 === 0 ? 192_000 : 108_000, percent: 60 }),
  };
}

/** Does the work while a student keeps applying. Returns its seconds, and the student's median and longest waits. */
async function besideStudent(student, work) {
  const waits = [];
  let isWorking = true;
  const applying = (async () => {
    while (isWorking) {
      waits.push(...(await timeEach(1, () => student.submitAndWait(waits.length))));
      await delay(100);
    }
  })();
  const [ms] = await timeEach(1, work);
  isWorking = false;
  await applying;
  return [ms / 1000, median(waits), quantile(waits, 1)];
}

async function importAll(caller, kind, content, count) {
  const { errors, batch } = await caller.ask(IMPORT, { kind, content });
  if (errors.length > 0) throw new Error(JSON.stringify(errors[0]));
  for (;;) {
    const state = await caller.ask(`{ batch(id: ${batch.id}) { finishedOn appliedCount } }`);
    if (state.finishedOn && state.appliedCount !== count) throw new Error('Rows were skipped.');
    if (state.finishedOn) return;
    await delay(100);
  }
}

/** Imports --size applications twice over, and other tables about them, and then adds up the year. */
export async function run(cluster, { size = 100_000 }) {
  const [count, tenth] = [Number(size), Math.ceil(size / 10)];
  const database = await cluster.createDatabase();
  const product = await startProduct(database, { NODE_OPTIONS: '--max-old-space-size=512' });
  const { ministry, url } = product;
  await insertOfferings(database, 'example', 1 + SPARE_OFFERINGS);
  execFileSync(
    process.execPath,
    [MAIN, 'deploy', 'examples/policy', '--policy', `${YEAR}=policy-2027`, '--url', url],
    { env: { AUTH_SECRET: SECRET } },
  );
  const student = await watchfulStudent(product);
  const rows = [];
  async function time(kind, length, rowAt, caller = ministry) {
    const content = tableOf(length, rowAt);
    const times = await besideStudent(student, () => importAll(caller, kind, content, length));
    rows.push([kind, ...[length, ...times, peakMemoryMb(product.pid)].map(figure)]);
  }

  await time('OFFERINGS', OFFERINGS, offeringRow);
  const [{ first }] = await database.sql(
    `select min(id)::int as first from aq.offerings where program_year = '${YEAR}'`,
  );
  for (const before of [0, count])
    await time('APPLICATIONS', count, (index) => applicationRow(before + index, first));
  const imported = await database.sql(
    `select id::int from aq.applications where old_number is not null order by id limit ${tenth}`,
  );
  const confirmation = (index) => ({ 'Application number': numberOf(imported[index].id) });
  await time('CONFIRMATIONS', tenth, confirmation, await product.as('institution'));

  const reports = [];
  for (const [name, query] of [
    ...[[], ['status', 'offeringId'], ['data.housing']].map((groupBy) => [
      `awardTotals by ${groupBy.join(' and ') || 'nothing'}`,
      `{ awardTotals(programYear: "${YEAR}", groupBy: ${JSON.stringify(groupBy)}) { key count amounts } }`,
    ]),
    ['awardTotalsByDay', `{ awardTotalsByDay(programYear: "${YEAR}") { committed } }`],
    ['studentsToReview', '{ studentsToReview { nodes { id } } }'],
  ]) {
    const runs = [];
    for (let repeat = 0; repeat < 3; repeat++)
      runs.push(await besideStudent(student, () => ministry.ask(query)));
    reports.push([name, ...[0, 1, 2].map((at) => figure(median(runs.map((one) => one[at]))))]);
  }
  await time('FACTS', tenth, (index) => ({ SIN: sinOf(index), 'Verified income': 12_000 }));

  const waits = ["A student's median ms", 'Longest ms'];
  printTable(
    'Imports, to the end of the batch',
    ['Kind', 'Rows', 'Seconds', ...waits, 'Peak MB'],
    rows,
  );
  printTable(`Reports on ${figure(2 * count)} awards`, ['Report', 'Seconds', ...waits], reports);
  await student.close();
  await product.stop();
  await database.drop();
}
