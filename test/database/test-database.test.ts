import { expect, test } from '@jest/globals';
import { createDatabase, queryOnce, startCluster } from '../support/postgres.js';

test('databases made at the same time are separate', async () => {
  const [first, second] = await Promise.all([createDatabase(), createDatabase()]);
  await queryOnce(first, 'create table mine ()');
  await expect(queryOnce(second, 'table mine')).rejects.toMatchObject({ code: '42P01' });
});

test("a test's own cluster keeps its data across a crash", async () => {
  const cluster = await startCluster();
  await queryOnce(cluster.url, 'create table kept as select 1 as n');
  await cluster.crash();
  await expect(queryOnce(cluster.url, 'table kept')).rejects.toThrow();
  await cluster.start();
  expect(await queryOnce(cluster.url, 'table kept')).toEqual([{ n: 1 }]);
  await cluster.stop();
});
