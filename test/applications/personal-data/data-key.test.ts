import { createHash } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { canonicalJson } from '../../../src/values/json.js';
import { readSettings } from '../../../src/settings/settings.js';
import { faultOn } from '../../support/barrier.js';
import { built } from '../../support/built.js';
import {
  createDatabase,
  DATA_KEY,
  postgresTool,
  queryOnce,
  temporaryDirectory,
} from '../../support/postgres.js';
import { runCommand } from '../../support/process.js';
import { OTHER_SIN, refusal, SIN, startWithSteps } from '../../support/steps.js';
import { clientOf, TEST_SETTINGS } from '../../support/system.js';

const { provideDataKey } = await built('service/storage.js');

const NEW_KEY = 'another data key for tests, and nothing else';
const REVEAL =
  'mutation ($id: ID!, $note: String! = "Tax check") { revealSin(applicationId: $id, note: $note) }';
const SUBMIT = `mutation ($input: ApplicationInput!) {
  submitApplication(input: $input, idempotencyKey: "k") { id } }`;
const hex = (text: string) => Buffer.from(text).toString('hex');
const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

test('a dump holds no SIN and no plain digest of one, whether stored by the release or given since', async () => {
  const url = await createDatabase();
  await postgresTool('psql', ['--no-psqlrc', '--file', 'test/upgrade/dumps/0.1.0.sql', url]);
  const storedDigest = sha256('a request');
  // More rows than are converted at once.
  await queryOnce(
    url,
    `update aq.applications set sin = '${OTHER_SIN}' where id = 1;
     insert into aq.idempotency_keys
     select 's', 'o', n::text, decode('${storedDigest}', 'hex'), 1 from generate_series(1, 4500) as n`,
  );
  const { newStudent, offeringId, as, ministry } = await startWithSteps({
    ROLES: 'api',
    DATABASE_URL: url,
  });
  const student = await newStudent();
  const data = { incomeCents: 1 };
  const { id } = (await student.request(SUBMIT, { input: { offeringId, sin: SIN, data } }))
    .submitApplication;
  const integration = await as('integration');

  expect(await integration.request(REVEAL, { id })).toEqual({ revealSin: SIN });
  expect(await integration.request(REVEAL, { id: '1' })).toEqual({ revealSin: OTHER_SIN });
  for (const note of [' ', 'For 046 454 286'])
    await expect(integration.request(REVEAL, { id, note })).rejects.toMatchObject(
      refusal('BAD_USER_INPUT', 'note'),
    );
  const { auditEntries } = await ministry.request(
    `{ auditEntries(filter: { applicationId: ${id} }) { nodes { actor action note } } }`,
  );
  expect(auditEntries.nodes).toEqual([
    { actor: 'integration-1', action: 'revealSin', note: 'Tax check' },
  ]);

  const dump = await postgresTool('pg_dump', [url]);
  const traces = [SIN, OTHER_SIN].flatMap((sin) => [sin, hex(sin), sha256(sin)]);
  traces.push(storedDigest, sha256(canonicalJson([Number(offeringId), SIN, data])), DATA_KEY);
  expect(dump).toContain('Tax check');
  expect(traces.filter((trace) => dump.includes(trace))).toEqual([]);
});

test('a wrong or missing key stops the start with one line, before anything is migrated', async () => {
  const { databaseUrl: DATABASE_URL, node, sql } = await startWithSteps({ ROLES: 'api' });
  await node.stop();
  // If it migrated first, it would fail on this migration's tables instead.
  await sql("delete from aq.migrations where name = '016-delivery'");

  for (const [DATA_KEY, line] of [
    ['', /^[^\n]*DATABASE_URL needs DATA_KEY[^\n]*\n$/],
    [NEW_KEY, /^[^\n]*is not the key that this database[^\n]*\n$/],
  ] as const) {
    const ended = await runCommand(['serve'], { ...TEST_SETTINGS, DATABASE_URL, DATA_KEY });
    expect(ended).toMatchObject({ code: 1, stderr: expect.stringMatching(line) });
  }
});

test('a change of key survives a failure, keeps matches and replays, and shuts out the old key', async () => {
  const system = await startWithSteps({ ROLES: 'api', LEASE_SECONDS: '3' });
  const { student, ministry, offeringId, addNode, databaseUrl, node } = system;
  const input = { offeringId, sin: SIN, data: { incomeCents: 1 } };
  const { id } = (await student.request(SUBMIT, { input })).submitApplication;
  const rotating = { ROLES: 'api', DATA_KEY: NEW_KEY, OLD_DATA_KEY: DATA_KEY };

  const fault = await faultOn(databaseUrl, 'idempotency_keys', 'true', 'Out of order');
  await expect(addNode(rotating)).rejects.toThrow('Out of order');
  await fault.mend();
  expect(await ministry.request(REVEAL, { id })).toEqual({ revealSin: SIN });

  await Promise.all([addNode(rotating), addNode(rotating)]);
  await expect(system.submit({ sin: SIN })).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  expect((await node.outdated).message).toContain('is not the key');
  await expect(addNode()).rejects.toThrow('is not the key');

  const { url } = await addNode({ ROLES: 'api', DATA_KEY: NEW_KEY });
  const staff = await clientOf(url, 'ministry');
  expect(await staff.request(REVEAL, { id })).toEqual({ revealSin: SIN });
  const apply = async (subject: string) =>
    (await (await clientOf(url, 'student', { subject })).request(SUBMIT, { input }))
      .submitApplication.id;
  expect(await apply('student-1')).toBe(id);
  const { application } = await staff.request(
    `{ application(id: ${await apply('twin')}) { sameSinAs { id } } }`,
  );
  expect(application.sameSinAs).toEqual({ id });
});

test("the private cluster's key is made once, is private, and is not replaced when damaged", async () => {
  const settings = readSettings({ DATA_DIR: temporaryDirectory() });
  const file = join(settings.dataDir, 'data-key');

  const keys = await Promise.all([1, 2, 3].map(() => provideDataKey(settings)));

  expect(new Set(keys)).toEqual(new Set([readFileSync(file, 'utf8')]));
  expect(statSync(file).mode & 0o077).toBe(0);
  writeFileSync(file, 'cut');
  await expect(provideDataKey(settings)).rejects.toThrow('restore it from a backup');
});
