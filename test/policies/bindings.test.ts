import { expect, test } from '@jest/globals';
import { EventsAndBindings } from '../../src/entities/migrations/015-events-and-bindings.js';
import {
  assign,
  bound,
  bpmn,
  callActivity,
  chain,
  processExtensions,
  scriptTask,
  start,
  straight,
} from '../support/models.js';
import { startSystem } from '../support/system.js';
import { underGrant } from './grants.js';
import { startPolicies } from './policies.js';

const part = (cents: number, versionTag: string) =>
  bpmn(
    'part',
    processExtensions({ versionTag }),
    chain(start(), assign('add', { cents: `=append(cents, ${cents})` })),
  );
const grant = (...calls: ReturnType<typeof assign>[]) =>
  straight(
    'grant',
    assign('none', { cents: '=[]' }),
    ...calls,
    scriptTask('award', '={ totalCents: sum(cents) }', 'result'),
  );
const YEAR = (version: number) => [{ programYear: 'wrapper', version }];

test('releases, explanations and previews follow a version tag, beside the latest version', async () => {
  const both = grant(
    callActivity('latest', 'part'),
    bound(callActivity('tagged', 'part'), 'stable'),
  );
  const { deploy, apply, settled, explain, preview } = await underGrant(
    await startSystem(),
    both,
    part(1, 'stable'),
  );
  expect(await deploy([part(20, 'draft')])).toEqual(YEAR(2));
  expect(await deploy([straight('other')])).toEqual([]);

  const award = await settled((await apply({})).id);
  expect(award).toMatchObject({ result: { totalCents: 21 }, policyVersion: 2 });
  const { steps } = await explain(award.id, 'steps { elementId wrote }');
  expect(
    steps.filter(({ elementId }) => elementId === 'add').map(({ wrote }) => wrote.cents),
  ).toEqual([[20], [20, 1]]);
  expect((await preview([part(300, 'draft')])).differences).toEqual({ totalCents: 301 - 21 });
  expect((await preview([part(300, 'stable')])).differences).toEqual({ totalCents: 600 - 21 });
});

test('a file that is bound to the deployment changes only with its caller, and is restored with it', async () => {
  const system = await startSystem();
  const caller = grant(bound(callActivity('call', 'part')));
  const { deploy, apply, settled, reassessed } = await underGrant(system, caller, part(1, 'a'));
  await expect(deploy([caller])).rejects.toThrow('the process part is bound to the deployment');

  expect(await deploy([part(20, 'a')])).toEqual([]);
  const { id } = await apply({});
  const awards = [await settled(id)];
  expect(await deploy([caller, part(20, 'a')])).toEqual(YEAR(2));
  awards.push(await reassessed(id));
  await system.ministry.request(
    'mutation { restorePolicy(programYear: "wrapper", version: 1, note: "Back") { version } }',
  );
  awards.push(await reassessed(id));

  expect(awards.map(({ result, policyVersion }) => [result?.totalCents, policyVersion])).toEqual([
    [1, 1],
    [20, 2],
    [1, 3],
  ]);
});

test('the migration reads the version tags of files that were deployed before it', async () => {
  const { deploy, sql } = await startPolicies();
  await deploy(part(1, 'a & b'), straight('untagged'));
  const migration = new EventsAndBindings(undefined as never, undefined as never);
  migration.up();
  const [backfill] = /update aq.workflow_definitions.*?> 0;/s.exec(
    String(migration.getQueries()[0]),
  )!;
  await sql('update aq.workflow_definitions set version_tag = null');
  await sql(`update aq.workflow_resources set xml = replace(xml, '&#38;', '&amp;')`);

  await sql(backfill);

  expect(
    await sql(
      'select id, version_tag as tag from aq.workflow_definitions where version_tag is not null',
    ),
  ).toEqual([{ id: 'part', tag: 'a & b' }]);
});
