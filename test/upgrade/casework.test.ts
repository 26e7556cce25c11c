import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { createDatabase, postgresTool } from '../support/postgres.js';
import { API_ONLY } from '../support/stages.js';
import { startSystem } from '../support/system.js';

// Version 0.2.0 made this dump after every kind of casework. Its first line is what its API then answered.
const dump = readFileSync(new URL('casework/0.2.0.sql', import.meta.url), 'utf8');
const released = JSON.parse(dump.slice(dump.indexOf('{'), dump.indexOf('\n')));

async function startOnDump() {
  const url = await createDatabase();
  await postgresTool('psql', ['--no-psqlrc', '--set=ON_ERROR_STOP=1', url], dump);
  return startSystem({ ...API_ONLY, DATABASE_URL: url });
}

test('every stored history and audit entry reads as it did, and an earlier erasure now shows', async () => {
  const { ministry } = await startOnDump();

  const now = await ministry.request(`{
    applications(first: 200) { nodes { id history { at kind party actor reason note assessmentId } } }
    auditEntries(first: 200) { nodes { id at actor action target note application { id } } }
  }`);

  const [erased] = now.applications.nodes;
  expect(erased.history.pop()).toMatchObject({ kind: 'ERASED', party: 'MINISTRY' });
  expect(now).toEqual(released);
});

test('nothing can remove a row of the record, or change what it says was done', async () => {
  const { sql } = await startOnDump();

  for (const change of ['delete from aq.records', "update aq.records set kind = 'EDITED'"]) {
    await expect(sql(change)).rejects.toThrow('append-only');
  }
});
