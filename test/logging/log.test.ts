import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { MikroORM } from '@mikro-orm/postgresql';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createLog } from '../../src/logging/log.js';
import { afterTest } from '../support/after-test.js';
import { createDatabase } from '../support/postgres.js';

const SIN = '046454286';
let orm: MikroORM;

beforeAll(async () => {
  const clientUrl = await createDatabase();
  orm = await MikroORM.init({ clientUrl, entities: [], discovery: { warnWhenNoEntities: false } });
  await orm.em.execute(
    `create table people (sin text unique); insert into people values ('${SIN}')`,
  );
});
afterAll(() => orm.close());

test.each([
  ['insert into people values (?)', SIN, '23505', 'violates unique constraint'],
  ['\n  select ?::int', `a - ${SIN}`, '22P02', 'data exception'],
  ['update nowhere set note = ?', `a - b\n    at ${SIN}`, '42P01', 'does not exist'],
])(
  'a failed %j is logged with its code and none of its values',
  async (sql, value, code, reason) => {
    const error = await orm.em.execute(sql, [value]).catch((thrown) => thrown);
    expect(error.message).toContain(SIN);
    const lines: string[] = [];
    const log = createLog('info', { write: (line) => void lines.push(line) });
    log.error({ err: error }, 'Failed');
    log.error(error);
    log.error({ error: new Error('Outer', { cause: error }) });
    expect(lines.join()).not.toContain(SIN);
    expect(JSON.parse(lines[0]).err).toEqual({
      type: expect.stringMatching(/Exception$/),
      code,
      message: expect.stringContaining(reason),
      stack: expect.stringContaining('    at '),
    });
  },
);

/** A process in which `log` writes to standard output. */
function spawnLogger(script: string) {
  const module = new URL('../../dist/logging/log.js', import.meta.url);
  const source = `const log = (await import('${module}')).createLog('info'); ${script}`;
  const child = spawn(process.execPath, ['--input-type=module', '--eval', source]);
  afterTest(() => child.kill());
  return child;
}

test('lines that are still gathered at an exit are written, in order', async () => {
  const child = spawnLogger(`log.info('a'); log.warn('b'); log.info('c'); process.exit();`);

  const lines = (await text(child.stdout)).trim().split('\n');

  expect(lines.map((line) => JSON.parse(line).msg)).toEqual(['a', 'b', 'c']);
});

test('a reader that stalls does not stop the process, and is told how many lines it lost', async () => {
  const child = spawnLogger(`
    for (let n = 0; n < 2000; n++) log.info('x'.repeat(10_000));
    console.error('went on');
    process.stdout.once('drain', () => log.info('last'));`);

  await once(child.stderr, 'data');
  const lines = [];
  for await (const line of createInterface(child.stdout)) lines.push(JSON.parse(line));

  const [dropped, last] = lines.splice(-2);
  expect([dropped.msg, last.msg]).toEqual(['log lines were dropped', 'last']);
  expect(lines.length + dropped.count).toBe(2000);
});
