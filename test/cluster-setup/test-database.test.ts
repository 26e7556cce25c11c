import { expect, test } from '@jest/globals';
import pg from 'pg';
import { createDatabase, startCluster } from '../support/postgres.js';

async function query(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

test('databases made at the same time are separate', async () => {
  const [first, second] = await Promise.all([createDatabase(), createDatabase()]);
  await query(first, 'create table mine ()');
  await expect(query(second, 'table mine')).rejects.toMatchObject({ code: '42P01' });
});

test("a test's own cluster keeps its data across a crash", async () => {
  const cluster = await startCluster();
  await query(cluster.url, 'create table kept as select 1 as n');
  await cluster.crash();
  await expect(query(cluster.url, 'table kept')).rejects.toThrow();
  await cluster.start();
  expect((await query(cluster.url, 'table kept')).rows).toEqual([{ n: 1 }]);
  await cluster.stop();
});
