import { setTimeout as delay } from 'node:timers/promises';
import { cpuMs } from '../support/processes.js';
import { startProduct } from '../support/product.js';
import { figure, inParallel, median, printTable, timeEach } from '../support/statistics.js';
import { insertOfferings, seed } from '../support/workload.js';

const SIZES = [100, 100_000];
const BATCH = 20_000;
const SCANS = 5;
const ANSWERS = 100;

const MODEL = `
  <definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL"
               xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="models" targetNamespace="urn:bench">
    <process id="review" isExecutable="true">
      <startEvent id="start" />
      <sequenceFlow id="in" sourceRef="start" targetRef="ask" />
      <userTask id="ask"><extensionElements>
        <zeebe:userTask />
        <zeebe:priorityDefinition priority="=modulo(number(assessmentId), 100)" />
        <zeebe:taskSchedule dueDate="=now() + duration(&#34;P1D&#34;) * (modulo(number(assessmentId), 3) - 1)" />
        <zeebe:ioMapping><zeebe:input source="=data" target="answers" /></zeebe:ioMapping>
      </extensionElements></userTask>
      <sequenceFlow id="out" sourceRef="ask" targetRef="end" />
      <endEvent id="end" />
    </process>
  </definitions>`;
const OPEN_YEAR = `mutation ($xml: String!) {
  deployWorkflows(resources: [{ name: "review.bpmn", xml: $xml }],
                  policy: { programYear: "review", processId: "review" }) { processIds } }`;
const inbox = (filter) =>
  `{ tasks(first: 25 ${filter}) { nodes { id name dueOn variables application { number } } } }`;
const READS = {
  'Inbox page, ms': inbox(''),
  'Overdue page, ms': inbox('overdue: true'),
  'Count, ms': '{ taskCount }',
};
const COMPLETE = `mutation ($id: ID!) {
  completeTask(id: $id, variables: { result: { totalCents: 1 } }) { id } }`;

async function openTasks(database, product, offeringId, count) {
  const openCount = async () =>
    (await database.sql('select count(*)::int from aq.tasks where closed_on is null'))[0].count;
  for (let open; (open = await openCount()) < count;) {
    const added = await database.sql(
      `insert into aq.applications (offering_id, location_code, student, answers)
       select $1, 'ABCD', gen_random_uuid(), '{"incomeCents": 1}' from generate_series(1, $2) returning id`,
      [offeringId, Math.min(BATCH, count - open)],
    );
    await product.reassess([added.map(({ id }) => Number(id))]);
    while ((await openCount()) < open + added.length) await delay(200);
  }
  await database.sql('analyze');
}

/** With a tick each second, this counts all that the node does in a second as the scan's. */
async function measureScan(database) {
  const product = await startProduct(database, {
    RETRY_SCHEDULE: '* * * * * *',
    RETRY_AFTER_SECONDS: '1',
  });
  const pids = async () =>
    (await database.sql('select pid from pg_stat_activity where datname = current_database()')).map(
      ({ pid }) => pid,
    );
  await delay(3_000);
  const watched = [product.pid, ...(await pids())];
  const used = () => watched.reduce((sum, pid) => sum + cpuMs(pid), 0);
  const before = used();
  await delay(1_000 * SCANS);
  const ms = (used() - before) / SCANS;
  await product.stop();
  return ms;
}

/** An inbox and an idle cluster, with few open tasks and with many. */
export async function run(cluster) {
  const database = await cluster.createDatabase(await seed(cluster, 1));
  const [offeringId] = await insertOfferings(database, 'review', 1);
  const rows = [];
  for (const size of SIZES) {
    const product = await startProduct(database);
    const { ask } = product.ministry;
    await ask(OPEN_YEAR, { xml: MODEL });
    await openTasks(database, product, offeringId, size + ANSWERS);
    const { nodes } = await ask(`{ tasks(first: ${ANSWERS}) { nodes { id } } }`);
    const answering = median(await timeEach(ANSWERS, (index) => ask(COMPLETE, nodes[index])));
    const row = [size];
    for (const query of Object.values(READS)) {
      await inParallel(1, 200, () => ask(query));
      row.push(median(await timeEach(100, () => ask(query))));
    }
    await product.stop();
    rows.push([...row, answering, await measureScan(database)]);
  }
  printTable(
    'Tasks',
    ['Open tasks', ...Object.keys(READS), 'Answer, ms', 'Retry scan, CPU ms of node and database'],
    rows.map((row) => row.map(figure)),
  );
}
