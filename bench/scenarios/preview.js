import { setTimeout as delay } from 'node:timers/promises';
import { copyAwards, seedLargePolicy, WRAPPER, YEAR } from '../support/large-policy.js';
import { cpuMs, memoryMb, peakMemoryMb } from '../support/processes.js';
import { answersOf, startProduct, watchfulStudent } from '../support/product.js';
import { figure, printTable, quantile, timeEach } from '../support/statistics.js';
import { insertOfferings } from '../support/workload.js';

const EXPLANATIONS = 200;
const EXPLAIN = `query ($id: ID!) { assessment(id: $id) { explanation {
  inputs result gaps summary models { id version } outsideAnswers { elementId variables } path { ids }
  decisions { decisionId matchedRuleIds inputs { label value } output } steps { elementId inputs wrote }
} } }`;

/** Milliseconds from a new student's submission in the example year to Completed on a subscription. */
async function timeStudent(product, offeringId, index) {
  const student = await watchfulStudent(product, `watchful-${index}`);
  const input = { offeringId, data: answersOf(index) };
  const [time] = await timeEach(1, () => student.submitAndWait(index, input));
  await student.close();
  return time;
}

/**
 * Previews a wrapper that doubles one grant, so that every award is run again, while students apply.
 * It checks the findings against the stored awards.
 */
async function timePreview(database, product, size) {
  const { ministry, pid } = product;
  const [offeringId] = await insertOfferings(database, 'example', 1);
  const xml = WRAPPER.xml.replace('NetCSGFAmount * 100, 0)', '$& * 2');
  const [cpuBefore, startedAt] = [cpuMs(pid), performance.now()];
  const { id } = await ministry.ask(
    `mutation ($resources: [ResourceInput!]!) { previewPolicy(programYear: "${YEAR}", resources: $resources) { id } }`,
    { resources: [{ ...WRAPPER, xml }] },
  );
  const [memory, waits] = [[], []];
  let found;
  do {
    await delay(200);
    memory.push(memoryMb(pid));
    waits.push(await timeStudent(product, offeringId, waits.length));
    found = await ministry.ask(
      `{ policyPreview(id: ${id}) { finishedOn failure changedCount unchangedCount differences } }`,
    );
  } while (!found.finishedOn);
  const [seconds, cpu] = [(performance.now() - startedAt) / 1000, cpuMs(pid) - cpuBefore];
  const [wanted] = await database.sql(
    `select count(*) filter (where cents <> 0)::int as changed, sum(cents)::float8 as difference
     from (select (result #>> '{cents,CSGF}')::bigint as cents from aq.student_assessments) as award`,
  );
  const isRight =
    found.changedCount === wanted.changed &&
    found.unchangedCount === size - wanted.changed &&
    found.differences.totalCents === wanted.difference;
  if (!isRight) throw new Error(`The preview is wrong: ${JSON.stringify({ found, wanted })}`);
  const memoryAt = (share) => memory[Math.floor(share * (memory.length - 1))];
  return [
    size,
    wanted.changed,
    seconds,
    cpu / size,
    memoryAt(0.25),
    memoryAt(1),
    peakMemoryMb(pid),
    quantile(waits, 0.5),
    quantile(waits, 0.99),
  ];
}

async function timeExplanations(database, { ministry }) {
  const ids = await database.sql(
    `select id from aq.student_assessments order by random() limit ${EXPLANATIONS}`,
  );
  const times = await timeEach(ids.length, async (index) => {
    const { gaps } = (await ministry.ask(EXPLAIN, ids[index])).explanation;
    if (gaps.length > 0) throw new Error(`An explanation is not whole: ${gaps}`);
  });
  return [0.5, 0.99, 1].map((fraction) => quantile(times, fraction));
}

/** A preview of --size awards under British Columbia's full-time model, which is in --models DIR. */
export async function run(cluster, { models, size = 5_000 }) {
  if (!models) throw new Error('This scenario needs --models DIR.');
  const { database, count } = await seedLargePolicy(cluster, models);
  const awards = Math.max(count, Number(size));
  await copyAwards(database, count, awards);
  const product = await startProduct(database);
  printTable(
    'A preview, on one node. The target for 100,000 is 15 s and 512 MB',
    [
      'Awards',
      'Changed',
      'Seconds',
      'Node CPU ms each',
      'MB at a quarter',
      'MB at the end',
      'Peak MB',
      "A student's median ms",
      'p99 ms',
    ],
    [(await timePreview(database, product, awards)).map(figure)],
  );
  printTable(
    'One whole explanation over HTTP',
    ['Median ms', 'p99 ms', 'Slowest ms'],
    [(await timeExplanations(database, product)).map(figure)],
  );
  await product.stop();
  await database.drop();
}
