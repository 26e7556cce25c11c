import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { temporaryDirectory } from '../support/postgres.js';
import { runCommand } from '../support/process.js';
import { SECRET, startSystem } from '../support/system.js';

async function startWithCommands() {
  const system = await startSystem();
  const run = (...line: string[]) =>
    runCommand([...line, '--url', system.node.url], { AUTH_SECRET: SECRET });
  return { ...system, run };
}

test('a folder is deployed with its schemas, or not at all', async () => {
  const { run, ministry } = await startWithCommands();
  const folder = temporaryDirectory();
  cpSync('examples/policy', folder, { recursive: true });
  writeFileSync(join(folder, 'offering.schema.json'), '{"$ref":"other.json"}');
  const year = ['--policy', '2027-2028=policy-2027'];

  expect(await run('deploy', folder, ...year)).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('offering.schema.json refers to'),
  });
  expect(await run('deploy', 'examples/policy')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('Give --policy'),
  });
  expect(await run('deploy', 'examples/policy/answers.schema.json', ...year)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('No process'),
  });
  expect(await run('deploy', 'examples/policy', ...year)).toMatchObject({ code: 0, stderr: '' });

  const { policies } = await ministry.request(
    '{ policies { programYear answersSchema offeringSchema schoolFields } }',
  );
  expect(policies.find(({ programYear }) => programYear === '2027-2028')).toMatchObject({
    answersSchema: { title: 'Study grant' },
    offeringSchema: { title: 'Further costs' },
    schoolFields: ['grantCents'],
  });
});

test('the demo shows a shared limit, a cascade and a decline, the same each time', async () => {
  const { run } = await startWithCommands();

  for (const { code, stdout } of [await run('demo'), await run('demo')]) {
    expect([code, ...stdout.match(/\w+ term: .*/g)!]).toEqual([
      0,
      'First term: $1,920.00',
      'Second term: $1,080.00',
      'First term: $960.00',
      expect.stringMatching(/^Second term: \$1,920.00, because \d{10} changed$/),
      'First term: declined. Your income is too high for this grant.',
    ]);
  }
});
