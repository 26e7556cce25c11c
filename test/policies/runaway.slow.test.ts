import { expect, test } from '@jest/globals';
import { openWaits } from '../../src/models/bpmn/state.js';
import { built } from '../support/built.js';
import { eventually } from '../support/eventually.js';
import {
  assign,
  bpmn,
  callActivity,
  catchEvent,
  chain,
  element,
  scriptTask,
  serviceTask,
  start,
  straight,
  timer,
  type Part,
} from '../support/models.js';
import { CancelApplicationDocument } from '../support/operations.generated.js';
import { policy, receive, setResult, startPolicies } from './policies.js';

const { loadInstances } = await built('engine/embedded/instances.js');
const { Steps } = await built('engine/embedded/steps.js');

const forEver = (id: string, ...steps: Part[]) => bpmn(id, chain(start(), ...steps, steps[0].id!));
const endless = forEver('endless', element('task', 'a'), element('task', 'b'));
const PROBLEMS = 'aq.student_assessments where problem_message is not null';
const LONG_STEPS = `aq.jobs where queue = 'engine:long-steps'`;

test('each kind of runaway becomes a problem, stops working, and can be cancelled', async () => {
  const { adopt, stuck, count, ministry, outcomeOf } = await startPolicies();
  const runaways = [
    [endless, /too much work/],
    [straight('calls', callActivity('again', 'calls')), /nest more than 32/],
    [straight('recurses', scriptTask('f', '={ f: function(n) f(n + 1), x: f(1) }', 'x')), /deep/],
    [
      forEver('grows', assign('a', { text: '=get or else(text, "x") + get or else(text, "x")' })),
      /4 MB|"text"/,
    ],
    [forEver('spins', catchEvent('pause', timer('PT0S'))), /without resting/],
  ] as const;

  for (const [model, cause] of runaways) {
    const id = await (await adopt(model))();
    expect((await stuck(id)).problem?.message).toMatch(cause);
    await ministry.request(CancelApplicationDocument, { id });
    expect((await outcomeOf(id)).status).toBe('CANCELLED');
    expect(await count(`aq.workflow_instances where status = 'active'`)).toBe(0);
  }
});

test('a loop through a message that its own worker sends becomes a problem', async () => {
  const { adopt, stuck, untilSubscribed, runtime, node, sql } = await startPolicies();
  const id = await (
    await adopt(forEver('echoes', receive('echo'), serviceTask('send')))
  )({ key: 'k' });
  await untilSubscribed();
  const [{ instanceId }] = await sql('select id::int as "instanceId" from aq.workflow_instances');
  const echo = { name: 'echo', correlationKey: 'k', variables: {}, timeToLiveMs: 0 };
  const completeJob = () =>
    Steps.run(runtime, async (steps) => {
      const instance = (await loadInstances(steps.tx, [instanceId], true)).get(instanceId)!;
      const job = openWaits(instance.state).find(({ kind }) => kind === 'job');
      if (job) steps.apply(instance, { kind: 'complete-job', waitId: job.id, variables: {} });
      return job;
    });

  await node.engine.publishMessage(echo);
  await completeJob();
  // Skips most of the thousand laps, all of which the test of the pure engine takes.
  await sql(`update aq.workflow_instances
             set document = regexp_replace(document, '"used":[^,]+', '"used":0.98')`);

  do await node.engine.publishMessage(echo);
  while (await completeJob());

  expect((await stuck(id)).problem?.message).toContain('without resting');
});

test('a long step that ends is taken whole, after a job, a timer or a message', async () => {
  const { adopt, publish, outcomeOf } = await startPolicies();
  const add = (id: string) =>
    assign(id, { total: '=get or else(total, 0) + count(for i in 1..100000 return i)' });
  const pause = catchEvent('pause', timer('PT0S'));
  const apply = await adopt(
    policy(
      add('a'),
      pause,
      add('b'),
      receive('go'),
      add('c'),
      setResult('={ total: total, n: n }'),
    ),
  );
  await publish('go', 'k', { n: 1 });

  expect((await outcomeOf(await apply({ key: 'k' }))).result).toEqual({ total: 300_000, n: 1 });
});

test('instances too large to load together all move on, are inspected and are cancelled', async () => {
  const { adopt, untilCount, sql, node, count } = await startPolicies();
  const grow = assign('grow', { text: '=string join(for i in 1..10 return data.text)' });
  const pause = (id: string) => catchEvent(id, timer('PT1H'));
  const apply = await adopt(policy(grow, pause('first'), pause('second')));
  for (let n = 0; n < 10; n++) await apply({ text: 'x'.repeat(200_000) });
  const waiting = `aq.jobs where queue = 'engine:timers' and available_at > now() + interval '1 minute'`;
  await untilCount(waiting, 10);

  await sql('update aq.jobs set available_at = now()');
  await untilCount(waiting, 10);

  const keys = (await sql('select workflow_instance_key as key from aq.student_assessments')).map(
    ({ key }) => key,
  );
  const traces = [...(await node.engine.trace(keys)).values()];
  expect(traces.map(({ steps }) => steps.at(-1)?.elementId)).toEqual(Array(10).fill('second'));
  const reports = [...(await node.engine.inspect(keys)).values()];
  expect(reports).toMatchObject(Array(10).fill({ ended: false }));
  await node.engine.cancel(keys);
  expect(await count(`aq.workflow_instances where status = 'cancelled'`)).toBe(10);
});

test('other applications overtake two hundred endless ones, and the node keeps its jobs', async () => {
  const system = await startPolicies({ ROLES: 'api' });
  const { adopt, submit, outcomeOf, count, untilCount, addNode } = system;
  const apply = await adopt(endless);
  for (let n = 0; n < 10; n++) await Promise.all(Array.from({ length: 20 }, () => apply()));
  const node = await addNode();
  await eventually(() => count(LONG_STEPS));

  const sound = await outcomeOf((await submit()).id);

  expect(sound.status).toBe('COMPLETED');
  expect(await count(PROBLEMS)).toBeLessThan(200);
  await untilCount(`aq.jobs where queue = 'load-assessment-data'`, 0);
  await eventually(async () => (await count(PROBLEMS)) >= 10);
  expect(
    await count(`(select from ${PROBLEMS} union all select from ${LONG_STEPS}) as _`),
  ).toBeGreaterThanOrEqual(200);
  const metrics = await (await fetch(`${node.url}/metrics`)).text();
  expect(metrics).toMatch(/^\w*rescue\w* 0$/m);
});
