import { copyAwards, seedLargePolicy } from '../support/large-policy.js';
import { cpuMs } from '../support/processes.js';
import { startProduct } from '../support/product.js';
import { figure, median, printTable, spread } from '../support/statistics.js';
import { measureRate, newestAssessment, range, seed } from '../support/workload.js';

const WITHOUT_JOURNAL = new URL('../support/without-journal.js', import.meta.url);

async function measure(cluster, template, size, isKept) {
  const database = await cluster.createDatabase(template);
  const settings = isKept ? {} : { NODE_OPTIONS: `--import=${WITHOUT_JOURNAL}` };
  const product = await startProduct(database, settings);
  await measureRate(database, product, [range(size)]);
  const [before, cpuBefore] = [await newestAssessment(database), cpuMs(product.pid)];
  const rate = await measureRate(database, product, [range(size)]);
  const cpu = (cpuMs(product.pid) - cpuBefore) / size;
  const [{ kept, bytes }] = await database.sql(
    `select count(journal)::int as kept, coalesce(avg(pg_column_size(journal)), 0)::float8 as bytes
     from aq.student_assessments where id > $1`,
    [before],
  );
  if (kept !== (isKept ? size : 0)) throw new Error(`${kept} of ${size} runs kept a journal.`);
  await product.stop();
  await database.drop();
  return { rate, cpu, bytes };
}

async function compare(cluster, title, template, size, repeats) {
  const runs = { 'Not kept': [], Kept: [] };
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const [name, results] of Object.entries(runs))
      results.push(await measure(cluster, template, size, name === 'Kept'));
  }
  const valuesOf = (name, key) => runs[name].map((result) => result[key]);
  printTable(
    `Keeping explanations, under ${title}`,
    ['', 'Assessments /s', 'Of the first', 'Node CPU ms each', 'Stored bytes each'],
    Object.keys(runs).map((name) => [
      name,
      spread(valuesOf(name, 'rate')),
      figure(median(valuesOf(name, 'rate')) / median(valuesOf('Not kept', 'rate'))),
      spread(valuesOf(name, 'cpu')),
      figure(median(valuesOf(name, 'bytes'))),
    ]),
  );
}

/** Under the example policy, and with --models DIR under British Columbia's full-time model too. */
export async function run(cluster, { models, repeats = 1, size = 1_000 }) {
  const awards = Number(size);
  await compare(cluster, 'the example policy', await seed(cluster, awards), awards, repeats);
  if (!models) return;
  const { database, count } = await seedLargePolicy(cluster, models);
  await copyAwards(database, count, awards);
  await database.close();
  await compare(cluster, "British Columbia's full-time model", database, awards, repeats);
}
