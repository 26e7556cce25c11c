import { startProduct } from '../support/product.js';
import { figure, printTable } from '../support/statistics.js';
import { measureRate, range, seed } from '../support/workload.js';

const APPLICATIONS = 5_000;
const ROUNDS = 8;

const SIZES = `
  select relname as name, pg_table_size(oid)::float8 as rows, pg_indexes_size(oid)::float8 as indexes
  from pg_class where relnamespace = 'aq'::regnamespace and relkind = 'r'`;

/** How much the database grows with each assessment, when vacuum keeps up. */
export async function run(cluster) {
  const database = await cluster.createDatabase(await seed(cluster, APPLICATIONS));
  const product = await startProduct(database);
  const before = new Map((await database.sql(SIZES)).map((table) => [table.name, table]));
  for (let round = 0; round < ROUNDS; round++) {
    await measureRate(database, product, [range(APPLICATIONS)]);
    await database.sql('vacuum');
  }
  await product.stop();
  const growth = (await database.sql(SIZES)).map((table) => [
    table.name,
    ...['rows', 'indexes'].map(
      (part) => (table[part] - before.get(table.name)[part]) / (ROUNDS * APPLICATIONS),
    ),
  ]);
  const sum = (column) => growth.reduce((bytes, row) => bytes + row[column], 0);
  printTable(
    'Bytes for each assessment',
    ['Table', 'Rows', 'Indexes'],
    [...growth.filter(([, rows, indexes]) => rows + indexes >= 10), ['All', sum(1), sum(2)]].map(
      ([name, ...bytes]) => [name, ...bytes.map(figure)],
    ),
  );
  await database.drop();
}
