import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { fromAnswers, grantOf, rates, underGrant } from '../policies/grants.js';
import { temporaryDirectory } from '../support/postgres.js';
import { runCommand, spawnCommand } from '../support/process.js';
import { API_ONLY } from '../support/stages.js';
import { SECRET, startSystem } from '../support/system.js';

async function startWithCommands() {
  const system = await startSystem();
  const run = (...line: string[]) =>
    runCommand([...line, '--url', system.node.url], { AUTH_SECRET: SECRET });
  return { ...system, run };
}

function write({ name, xml }: { name: string; xml: string }) {
  const file = join(temporaryDirectory(), name);
  writeFileSync(file, xml);
  return file;
}

const halvedTable = {
  name: 'study-grant.dmn',
  xml: readFileSync('examples/policy/study-grant.dmn', 'utf8').replace('>60<', '>30<'),
};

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

test('the demo shows a shared limit, a shared fact, a decline and a review, the same each time', async () => {
  const { run } = await startWithCommands();

  for (const { code, stdout } of [await run('demo'), await run('demo')]) {
    expect([code, ...stdout.match(/\w+ term: .*/g)!]).toEqual([
      0,
      'First term: $1,920.00',
      'Second term: $1,080.00',
      'First term: $960.00',
      expect.stringMatching(/^Second term: \$960.00/),
      'First term: declined. Your income is too high for this grant.',
      'First term: $2,460.00',
    ]);
  }
});

test('a folder with its schemas makes one release, with the note, and a table alone the next', async () => {
  const { run, ministry } = await startWithCommands();
  const first = await run(
    'deploy',
    'examples/policy',
    '--policy',
    '2027=policy-2027',
    '--note',
    'Budget',
  );

  const second = await run('deploy', write(halvedTable));

  expect(first.stdout).toContain('Release 1 of 2027: The first release.');
  expect(second.stdout).toContain('Release 2 of 2027: 60 became 30 in row 1 of the table');
  expect(
    (await ministry.request('{ policyReleases(programYear: "2027") { nodes { note } } }'))
      .policyReleases.nodes,
  ).toEqual([{ note: null }, { note: 'Budget' }]);
});

test('a deployment for one year changes another only with --also-changes, and is then previewed with no files', async () => {
  const system = await startWithCommands();
  const { run } = system;
  const { awarded, deploy } = await underGrant(system, grantOf(fromAnswers), rates(60));
  await deploy([rates(60)], { policy: { programYear: 'later', processId: 'grant' } });
  await awarded({ income: 1 });
  const line = ['deploy', write(rates(50, 5)), '--policy', 'later=grant'];

  expect(await run(...line)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/would also change wrapper,.* --also-changes/),
  });
  expect((await run(...line, '--also-changes', 'wrapper')).stdout).toMatch(
    /Release 2 of wrapper:\n {2}60 became 50 .*\n {2}10 became 5 /,
  );
  expect((await run('policy', 'preview', '--year', 'wrapper')).stdout).toContain('1 changed');
});

test('a preview prints its findings and writes a CSV, and Ctrl-C cancels one', async () => {
  const system = await startWithCommands();
  const { run, node, addNode } = system;
  const { awarded } = await underGrant(system, grantOf(fromAnswers), rates(60));
  const { number } = await awarded({ income: 1 });
  const line = ['policy', 'preview', write(rates(50)), '--year', 'wrapper'];
  const csv = write({ name: 'all.csv', xml: 'An older file' });

  const { code, stdout } = await run(...line, '--csv', csv);

  expect([code, ...stdout.split('\n').slice(1)]).toEqual([
    0,
    'Changes from the release in force:',
    '  60 became 50 in row 1 of the table "Rates" (Income: < 25000), under "percent".',
    'Awards: 1 changed, 0 unchanged, 0 undecided.',
    'Totals:',
    '  totalCents: $1,920.00 to $1,600.00 (-$320.00)',
    'Largest changes in totalCents:',
    `  ${number}: $1,920.00 to $1,600.00 (-$320.00)`,
    '',
  ]);
  expect(readFileSync(csv, 'utf8')).toMatch(/^\uFEFFApplication,.*\n\d+,CHANGED,,192000,160000\n$/);

  await node.stop();
  const { url } = await addNode(API_ONLY);
  const waiting = spawnCommand([...line, '--url', url], { AUTH_SECRET: SECRET });
  await waiting.printed(/has begun/);
  expect(await waiting.stop('SIGINT')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('is cancelled, after 0 of 1'),
  });
});
