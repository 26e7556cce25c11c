import { cpuMs, memoryMb } from '../support/processes.js';
import { startProduct } from '../support/product.js';
import { figure, inParallel, median, printTable, timeEach } from '../support/statistics.js';
import { seed } from '../support/workload.js';

const ASSESSMENTS = 1_000;
const EVENTS_EACH = 4;
const WATCH = `subscription ($id: ID, $after: String) {
  assessmentStatusChanged(applicationId: $id, after: $after) { event { to } assessment { status } }
}`;
const REASSESS =
  'mutation ($id: ID!) { reassessApplication(applicationId: $id, note: "Benchmark") { id } }';

/** Each subscriber has a socket and an application of its own; the same 50 get all the events. */
export async function run(cluster) {
  const database = await cluster.createDatabase(await seed(cluster, 5_000));
  const product = await startProduct(database);
  const after = await product.ministry.ask('{ feedCursor }');
  const subscribers = [];
  async function subscribe(id) {
    const socket = (await product.as('student', `student-${id}`)).openSocket();
    const updates = socket.iterate({ query: WATCH, variables: { id, after } });
    // An answer on the same socket shows that the subscription has reached the service.
    await socket.iterate({ query: '{ feedCursor }' }).next();
    subscribers[id - 1] = { socket, updates };
  }
  async function reassessAndWait(index) {
    await product.ministry.ask(REASSESS, { id: (index % 50) + 1 });
    for (let event = 0; event < EVENTS_EACH; event++) await subscribers[index % 50].updates.next();
  }

  const rows = [];
  for (const count of [50, 5_000]) {
    const present = subscribers.length;
    await inParallel(20, count - present, (index) => subscribe(present + index + 1));
    await timeEach(2 * ASSESSMENTS, reassessAndWait);
    const cpuBefore = cpuMs(product.pid);
    const times = await timeEach(ASSESSMENTS, reassessAndWait);
    const cpu = (cpuMs(product.pid) - cpuBefore) / ASSESSMENTS / EVENTS_EACH;
    rows.push([count, cpu, median(times), memoryMb(product.pid)].map(figure));
  }
  printTable(
    'Subscribers, each on its own application',
    ['Subscribers', 'Node CPU ms an event, with its cause', 'Mutation to Completed, ms', 'MB'],
    rows,
  );
  await Promise.all(subscribers.map(({ socket }) => socket.dispose()));
  await product.stop();
  await database.drop();
}
