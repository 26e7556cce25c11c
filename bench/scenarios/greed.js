import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { GREEDS } from '../support/greeds.js';
import { end, peakMemoryMb } from '../support/processes.js';
import { answersOf, applicationInput, startProduct, SUBMIT } from '../support/product.js';
import { figure, median, printTable } from '../support/statistics.js';
import { drained, seed } from '../support/workload.js';

const GREED_MS = 6_000;
const PROMISED_MS = 1_000;
const EDIT = `mutation ($id: ID!, $data: JSONObject!) {
  editApplication(id: $id, data: $data) { id }
}`;

/** Adds the application with 200 edits that some of the greeds ask for. */
async function addEditedApplication(cluster, template) {
  const database = await cluster.createDatabase(template);
  const product = await startProduct(database);
  const student = await product.as('student', 'greedy');
  const { id } = await student.ask(SUBMIT, { input: applicationInput(0) });
  for (let edit = 1; edit <= 200; edit++) {
    await student.ask(EDIT, { id, data: answersOf(edit) });
  }
  await drained(database);
  await product.stop();
  await database.close();
  return { template: database, id };
}

/** One caller does its worst from a process of its own, while a student submits again and again. */
export async function run(cluster, { only = Object.keys(GREEDS) }) {
  const { template, id } = await addEditedApplication(cluster, await seed(cluster, 1_000));
  const rows = [];
  let slowest = 0;
  for (const name of only) {
    const database = await cluster.createDatabase(template);
    const product = await startProduct(database, { NODE_OPTIONS: '--max-old-space-size=512' });
    const student = await product.as('student');
    const submit = () => student.ask(SUBMIT, { input: applicationInput(1) });
    await submit();
    const { authorization } = await product.as(GREEDS[name].role, 'greedy');
    const greedy = fork(new URL('../support/greedy-caller.js', import.meta.url));
    greedy.send({ name, url: `${product.url}/graphql`, authorization, id });
    await once(greedy, 'message');
    const times = [];
    try {
      for (const until = Date.now() + GREED_MS; Date.now() < until; await delay(50)) {
        const startedAt = performance.now();
        await submit();
        times.push(performance.now() - startedAt);
      }
      greedy.send('report');
      const [{ answered, refused }] = await once(greedy, 'message');
      const figures = [median(times), Math.max(...times), peakMemoryMb(product.pid)];
      rows.push([name, ...[...figures, answered, refused].map(figure)]);
      slowest = Math.max(slowest, ...times);
    } finally {
      await end(greedy);
      // What it left under way would otherwise fail, and be logged, as the node stops.
      await delay(1_000);
      await product.stop();
    }
    await database.drop();
  }
  printTable(
    "Another's submission beside one greedy caller, with a heap of 512 MB and no rate limit",
    ['Greed', 'Median ms', 'Slowest ms', 'Peak MB', 'Greedy: answered', 'Greedy: refused'],
    rows,
  );
  if (slowest > PROMISED_MS) throw new Error(`A submission took over ${PROMISED_MS} ms.`);
}
