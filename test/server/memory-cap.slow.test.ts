import { expect, test } from '@jest/globals';
import { LIMITS } from '../../src/input/limits.js';
import { createDatabase } from '../support/postgres.js';
import { spawnNode } from '../support/process.js';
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
