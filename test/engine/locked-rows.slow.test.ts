import { expect, test } from '@jest/globals';
import { isLockTimeout } from '../../src/database/outage.js';
import { WRAP_UP_JOB } from '../../src/workflow-contract/names.js';
import { holdLocks } from '../support/barrier.js';
import { eventually } from '../support/eventually.js';
import { receiveTask, scriptTask, serviceTask, straight } from '../support/models.js';
import { PublishMessageDocument } from '../support/operations.generated.js';
import { startEmbedded } from '../support/stages.js';
import { startGateway } from '../support/zeebe.js';
import {
  beforeWrapUp,
  heldRowsSuite,
  HOLD_APPLICATIONS,
  untilStatus,
} from './locked-rows-suite.js';

heldRowsSuite(startEmbedded);

test.each([
  ['instance', 'update aq.workflow_instances set bulk = bulk where id = 2'],
  ['job', `update aq.jobs set bulk = bulk where kind = 'instance' and owner_id = 2`],
])('a held %s holds up no other step or cancellation', async (_, hold) => {
  const { system } = await beforeWrapUp(startEmbedded, 4);
  const waiting = 'select from aq.jobs where queue = $1';
  await eventually(async () => (await system.sql(waiting, [WRAP_UP_JOB])).length === 4);
  const held = await holdLocks(system.databaseUrl, hold);
  const [first, second] = [1, 2].map((id) => String(id * 2 ** 32));

  const failures = await system.node.engine.cancel([first, second]);
  await system.addNode();

  expect([...failures].map(([key, error]) => [key, isLockTimeout(error)])).toEqual([
    [second, true],
  ]);
  await untilStatus(system, 'Completed', 2);
  await held.release();
  await untilStatus(system, 'Completed', 3);
});

test("an outside worker's answer to a held instance waits alone", async () => {
  const { deploy, create, available, zeebe, databaseUrl } = await startGateway();
  await deploy(straight('one-task', serviceTask('work')));
  for (let count = 0; count < 4; count++) await create('one-task');
  const jobs = (await available('work')).sort((a, b) => Number(a.key) - Number(b.key));
  const held = await holdLocks(
    databaseUrl,
    'select from aq.workflow_instances where id = 2 for update',
  );

  const answers = jobs.map(({ key }) => zeebe.completeJob({ jobKey: key, variables: {} }));

  await Promise.all([answers[0], answers[2], answers[3]]);
  await held.release();
  await expect(answers[1]).resolves.toEqual({});
});

test.each(['message', 'job'])(
  'a %s that leads to an incident locks the application before the instance',
  async (cause) => {
    const system = await startGateway();
    const { sql, databaseUrl } = system;
    const waits = cause === 'job' ? serviceTask('work') : receiveTask('wait', 'go', '="key"');
    const breaks = scriptTask('rates', '=assert(null, false, "No rates.")', 'result');
    const offeringId = await system.offeringUnder(straight('policy', waits, breaks));
    const { id } = await system.submit({ offeringId });
    const [job] = cause === 'job' ? await system.activate('work') : [];
    if (!job)
      await eventually(async () => (await sql('select from aq.message_subscriptions')).length);
    await eventually(
      async () => !(await sql(`select from aq.jobs where queue = 'engine:messages'`)).length,
    );
    const held = await holdLocks(databaseUrl, HOLD_APPLICATIONS, [[id]]);

    const sent = job
      ? system.zeebe.completeJob({ jobKey: job.key, variables: {} })
      : system.ministry.request(PublishMessageDocument, {
          input: { name: 'go', correlationKey: 'key' },
        });

    const { tables } = await eventually(async () => {
      const [waiter] = await sql(
        `select array_agg(relation::regclass::text) as tables from pg_locks
         where database = (select oid from pg_database where datname = current_database())
         group by pid having cardinality(pg_blocking_pids(pid)) > 0 and bool_or(locktype = 'tuple')`,
      );
      return waiter;
    });
    expect(tables).toContain('aq.applications');
    expect(tables).not.toContain('aq.workflow_instances');
    await held.release();
    await sent;
    expect((await system.read(id)).problem).toEqual({
      message: expect.stringContaining('No rates'),
    });
  },
);
