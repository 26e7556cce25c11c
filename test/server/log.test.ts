import { MikroORM } from '@mikro-orm/postgresql';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createLog } from '../../src/log.js';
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
