import { setTimeout as delay } from 'node:timers/promises';
import { startFinance } from '../../chaos/finance.js';
import { startProduct } from '../support/product.js';
import { printTable, spread } from '../support/statistics.js';
import { drained, seed } from '../support/workload.js';

const COUNT = 100_000;
const BATCH = 20_000;

/** Every assessment is its application's first, so every one is a change. */
async function measure(database, hasWebhook) {
  const finance = await startFinance();
  const product = await startProduct(database, hasWebhook ? finance.settings : {});
  const added = await database.sql(
    `insert into aq.applications (offering_id, location_code, student, answers)
     select 1, 'ABCD', 'paid-' || place, jsonb_build_object('incomeCents', place * 10)
     from generate_series(1, $1) as place returning id`,
    [COUNT],
  );
  const ids = added.map(({ id }) => Number(id));
  const startedAt = performance.now();
  while (ids.length > 0) await product.reassess([ids.splice(0, BATCH)]);
  await drained(database, 200);
  const assessedAt = performance.now();
  while (hasWebhook && finance.ledger.size < COUNT) await delay(20);
  const behindMs = performance.now() - assessedAt;
  await product.stop();
  return [(1000 * COUNT) / (assessedAt - startedAt), behindMs];
}

/** What the webhook costs a batch. The receiver checks signatures, on the same machine. */
export async function run(cluster, { repeats = 3 }) {
  const template = await seed(cluster, 1);
  const runs = { Off: [], On: [] };
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const [name, figures] of Object.entries(runs)) {
      const database = await cluster.createDatabase(template);
      figures.push(await measure(database, name === 'On'));
      await database.drop();
    }
  }
  printTable(
    `Delivery of ${COUNT} changes`,
    ['Webhook', 'Assessments /s', 'Last change delivered after, ms'],
    Object.entries(runs).map(([name, all]) => [
      name,
      ...[0, 1].map((column) => spread(all.map((figures) => figures[column]))),
    ]),
  );
}
