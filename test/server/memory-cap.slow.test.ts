import { expect, test } from '@jest/globals';
import { LIMITS } from '../../src/input/limits.js';
import { underSharedLimit } from '../assessments/awards.js';
import { startReceiver } from '../delivery/receivers.js';
import { eventually } from '../support/eventually.js';
import { createDatabase } from '../support/postgres.js';
import { spawnNode } from '../support/process.js';
import { API_ONLY, startEmbedded } from '../support/stages.js';
import { clientOf } from '../support/system.js';

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join(' ');
const VIEWER = '{ viewer { subject } }';
const doubling = times(40, (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`);

/** By the words of its refusal: a query, and its variables. */
const EXCESSES = {
  'larger than 48 MB': [VIEWER, { text: 'x'.repeat(LIMITS.staffBodyBytes) }],
  // Parsed, these 15 MB would not fit in the heap.
  values: [VIEWER, { list: new Array(5_000_000).fill({}) }],
  nested: [VIEWER, { list: JSON.parse('['.repeat(1000) + ']'.repeat(1000)) }],
  characters: [VIEWER + ' '.repeat(10 * LIMITS.queryLength)],
  tokens: [`{ ${'feedCursor '.repeat(50_000)} }`],
  aliases: [`{ ${times(900, (n) => `a${n}: feedCursor`)} }`],
  fields: [`{ ...F0 } ${doubling} fragment F40 on Query { feedCursor }`],
  cost: [
    `{ batches(first: 200) { nodes { items(first: 200) { nodes { line number reason } } } } }`,
  ],
  first: ['{ applications(first: 201) { nodes { id } } }'],
};

test('a node with a heap of 192 MB refuses what is past its limits, and goes on serving', async () => {
  const node = await spawnNode({
    DATABASE_URL: await createDatabase({ isMigrated: true }),
    NODE_OPTIONS: '--max-old-space-size=192',
  });
  const ministry = await clientOf(node.url, 'ministry');
  const overHttp = (query, variables?) => ministry.request(query, variables);
  const overSocket = (query, variables?) => ministry.subscribe(query, variables).next();

  for (const send of [overHttp, overSocket]) {
    for (const [reason, [query, variables]] of Object.entries(EXCESSES)) {
      await expect(send(query, variables)).rejects.toMatchObject({
        code: 'LIMIT_EXCEEDED',
        message: expect.stringContaining(reason),
      });
    }
    expect(await send(VIEWER)).toEqual({ viewer: { subject: 'ministry-1' } });
  }
});

test('a node with a heap of 512 MB answers six uploads of 46 MB that come at once', async () => {
  const node = await spawnNode({
    DATABASE_URL: await createDatabase({ isMigrated: true }),
    NODE_OPTIONS: '--max-old-space-size=512',
  });
  // One letter outside Latin-1 doubles the memory that the text takes.
  const text = 'x'.repeat(46 * 2 ** 20) + 'ő';
  const upload = async (subject) =>
    (await clientOf(node.url, 'ministry', { subject })).request(VIEWER, { text });

  const answers = await Promise.all([...'aaabcd'].map(upload));

  expect(answers.map(({ viewer }) => viewer.subject).join('')).toBe('aaabcd');
});

test('a node with a heap of 160 MB lists, exports, sends and builds on stored results that would fill it', async () => {
  const [COUNT, LENGTH] = [48, 1_500_000];
  const system = await startEmbedded(API_ONLY);
  const count = async (rows: string) => (await system.sql(`select from ${rows}`)).length;
  await underSharedLimit(system);
  const students = await Promise.all(Array.from({ length: COUNT }, system.newStudent));
  async function applyAll() {
    const offeringId = await system.createOffering({ programYear: 'shared-limit' });
    await Promise.all(
      students.map((by) => system.submit({ offeringId, data: { wanted: 2000 } }, by)),
    );
  }
  const worker = await system.addNode();
  await applyAll();
  await eventually(async () => (await count('aq.award_changes')) === COUNT);
  await worker.stop();
  // With its one letter outside Latin-1, each takes 3 MB of the heap.
  await system.sql(
    `update aq.student_assessments set result = result || jsonb_build_object('notes', repeat('x', ${LENGTH - 1}) || 'ő')`,
  );
  await applyAll();
  const webhook = await startReceiver();
  const node = await spawnNode({
    ...webhook.settings,
    DATABASE_URL: system.databaseUrl,
    NODE_OPTIONS: '--max-old-space-size=160',
  });
  const ministry = await clientOf(node.url, 'ministry');
  const all = <Value>(value: Value): Value[] => Array(COUNT).fill(value);

  async function useIt() {
    // Each student's second award is what the large first one leaves of the limit.
    await eventually(async () => (await count('aq.award_changes')) === 2 * COUNT);
    const cents = [...all(2000), ...all(800)];
    const { applications, assessments, awardChanges, two } = await ministry.request(`{
      applications(first: 200) { nodes { actions declineReason currentAssessment { status } } }
      assessments(first: 200) { nodes { status } }
      awardChanges(first: 200) { nodes { afterCents } }
      two: awardChanges(first: 2) { nodes { cursor after } }
    }`);
    expect([applications.nodes.length, assessments.nodes.length]).toEqual([2 * COUNT, 2 * COUNT]);
    expect(awardChanges.nodes.map(({ afterCents }) => afterCents)).toEqual(cents);
    expect(two.nodes.map(({ after }) => after.notes.length)).toEqual([LENGTH, LENGTH]);

    const live = ministry.subscribe(
      `subscription { awardChanged(after: "${two.nodes[0].cursor}") { afterCents } }`,
    );
    const heard = await live.until(({ awardChanged }) => awardChanged.afterCents === 800);
    expect(heard).toHaveLength(COUNT);

    const CSV = 'query ($after: String) { part: awardChangesCsv(after: $after) { text next } }';
    const { part } = await ministry.request(CSV);
    const { part: second } = await ministry.request(CSV, { after: part.next });
    const idsInCsv = (part.text + second.text).match(/^\d+/gm);

    const { previewPolicy } = await ministry.request(
      'mutation { previewPolicy(programYear: "shared-limit") { id } }',
    );
    await eventually(() => count('aq.policy_previews where finished_on is not null'));
    const { policyPreview } = await ministry.request(
      `{ policyPreview(id: ${previewPolicy.id}) { failure awardCount } }`,
    );
    expect(policyPreview).toEqual({ failure: null, awardCount: 2 * COUNT });

    await eventually(() => webhook.ledger().length === 2 * COUNT);
    expect(webhook.ledger().map(({ afterCents }) => afterCents)).toEqual(cents);
    expect(idsInCsv).toEqual(
      webhook
        .ledger()
        .slice(0, 6)
        .map(({ id }) => id),
    );
  }
  await Promise.race([useIt(), node.ended.then(({ stderr }) => Promise.reject(new Error(stderr)))]);

  await expect(
    system.ministry.request('{ assessments(first: 200) { nodes { explanation { summary } } } }'),
  ).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
});
