import { expect, test } from '@jest/globals';
import { built } from '../support/built.js';
import {
  bpmn,
  catchEvent,
  chain,
  end,
  signal,
  start,
  straight,
  throwEvent,
  timer,
} from '../support/models.js';
import { grantOf, rates, underGrant } from '../policies/grants.js';
import { policy, setResult, startPolicies } from '../policies/policies.js';
import { DeployDocument } from '../support/operations.generated.js';
import { callersOf } from '../support/system.js';

const { broadcastSignal } = await built('engine/embedded/signals.js');

const OUTSIDERS = 'aq.workflow_instances where business_id is null';
const TIMER_JOBS = `aq.jobs where queue = 'engine:timer-starts'`;
const MAKE_DUE = `update aq.jobs set available_at = now() where queue = 'engine:timer-starts'`;

test('a signal has reached every waiting policy and start event by the time its call returns', async () => {
  const { adopt, deploy, runtime, untilSubscribed, outcomeOf, count } = await startPolicies();
  const apply = await adopt(
    policy(
      catchEvent('a', signal('a')),
      catchEvent('b', signal('b')),
      setResult('={ a: a, b: b }'),
    ),
  );
  await deploy(bpmn('starts', chain(start('s', signal('a')), end())));
  const ids = await Promise.all([apply(), apply(), apply()]);
  await untilSubscribed(3);

  await broadcastSignal(runtime, { name: 'a', variables: { a: 1 } });
  await broadcastSignal(runtime, { name: 'b', variables: { b: 2 } });

  for (const id of ids) expect((await outcomeOf(id)).result).toEqual({ a: 1, b: 2 });
  const left = [OUTSIDERS, 'aq.signals', 'aq.message_subscriptions'];
  expect(await Promise.all(left.map(count))).toEqual([1, 0, 0]);
  await expect(broadcastSignal(runtime, { name: '', variables: {} })).rejects.toThrow(
    'needs a name',
  );
});

test('a signal that a policy gets is on its record, and one that it throws goes out only in the real run', async () => {
  const system = await startPolicies();
  const { runtime, untilSubscribed, untilCount, count } = system;
  const grant = grantOf(catchEvent('hear', signal('income')), throwEvent('tell', signal('heard')));
  const listener = bpmn('listener', chain(start('s', signal('heard')), end()));
  const { apply, settled, explain, preview } = await underGrant(system, grant, rates(60), listener);
  const { id } = await apply({});
  await untilSubscribed();
  await broadcastSignal(runtime, { name: 'income', variables: { income: 1 } });
  const assessment = await settled(id);
  await untilCount(OUTSIDERS, 1);

  expect(
    await explain(assessment.id, 'outsideAnswers { kind elementId } decisions { output }'),
  ).toEqual({
    outsideAnswers: [{ kind: 'signal', elementId: 'hear' }],
    decisions: [{ output: 60 }],
  });
  expect(await preview([rates(50)])).toMatchObject({ changedCount: 1, undecidedCount: 0 });
  await untilCount('aq.signals', 0);
  expect(await count(OUTSIDERS)).toBe(1);
});

test('a signal that cannot be delivered is a problem of those that wait for it, and a retry delivers it', async () => {
  const { adopt, runtime, ministry, sql, untilSubscribed, stuck, outcomeOf } = await startPolicies({
    BACK_OFF_SECONDS: '0.01',
    RETRY_AFTER_SECONDS: '0.1',
    RETRY_SCHEDULE: '* * * * * *',
  });
  const apply = await adopt(policy(catchEvent('hear', signal('rate')), setResult('={ a: a }')));
  const [first, second] = [await apply(), await apply()];
  await untilSubscribed(2);
  await sql('alter table aq.signals add constraint broken check (reached_id = 0)');
  await broadcastSignal(runtime, { name: 'rate', variables: { a: 1 } });
  await sql(`update aq.jobs set available_at = now() where queue = 'engine:signals'`);

  const { id, problem } = await stuck(first);
  expect(problem).toMatchObject({ step: 'hear', message: expect.stringContaining('"rate"') });
  await stuck(second);
  await sql('alter table aq.signals drop constraint broken');
  await ministry.request(`mutation { retryAssessment(id: ${id}) { id } }`);

  for (const each of [first, second])
    expect(await outcomeOf(each)).toMatchObject({ result: { a: 1 }, problem: null });
});

test('signals that start one another stop with an incident', async () => {
  const { deploy, runtime, untilCount, count } = await startPolicies();
  await deploy(bpmn('echo', chain(start('s', signal('go')), end('e', signal('go')))));
  await broadcastSignal(runtime, { name: 'go', variables: {} });
  await untilCount(`${OUTSIDERS} and has_incident`, 1);
  expect([await count(OUTSIDERS), await count('aq.signals')]).toEqual([16, 0]);
});

test('a timer start outlives its node, fires once among those that follow, and ends with its version', async () => {
  const { deploy, node, addNode, sql, untilCount, count } = await startPolicies();
  const startingOn = (cycle: string) =>
    bpmn('timed', chain(start('s', timer(cycle, 'Cycle')), end()));
  await deploy(startingOn('R/PT1H'));
  await deploy(startingOn('0 0 0 1 1 *'));
  expect(await count(TIMER_JOBS)).toBe(1);
  await node.stop();
  const [next] = await Promise.all([addNode(), addNode()]);

  for (const fired of [1, 2]) {
    await sql(MAKE_DUE);
    await untilCount(
      `${TIMER_JOBS} and available_at > now() + interval '${fired - 1} years 1 minute'`,
      1,
    );
    await untilCount(OUTSIDERS, fired);
  }
  const { ministry } = await callersOf(next.url);
  await ministry.request(DeployDocument, { resources: [straight('timed')] });
  expect([await count(TIMER_JOBS), await count('aq.timer_starts')]).toEqual([0, 0]);
  expect(
    await sql(
      `select version from aq.workflow_definitions where key in (select process_key from ${OUTSIDERS})`,
    ),
  ).toEqual([{ version: 2 }]);
});

test.each([
  ['a cycle', timer('R/PT1H', 'Cycle')],
  ['a single date', timer('2999-01-01T00:00:00Z', 'Date')],
])('a timer start that keeps failing is a problem until it fires: %s', async (_, trigger) => {
  const { deploy, ministry, sql, untilCount } = await startPolicies({ BACK_OFF_SECONDS: '0' });
  const PROBLEMS = '{ overview { problemCount } failingTimers { processId elementId message } }';
  await deploy(bpmn('timed', chain(start('s', trigger), end())));
  await sql('alter table aq.workflow_instances add constraint broken check (id = 0)');

  await sql(MAKE_DUE);

  await untilCount('aq.timer_starts where problem_since is not null', 1);
  expect(await ministry.request(PROBLEMS)).toEqual({
    overview: { problemCount: 1 },
    failingTimers: [{ processId: 'timed', elementId: 's', message: expect.any(String) }],
  });
  await sql('alter table aq.workflow_instances drop constraint broken');
  await sql(MAKE_DUE);
  await untilCount(OUTSIDERS, 1);
  expect(await ministry.request(PROBLEMS)).toEqual({
    overview: { problemCount: 0 },
    failingTimers: [],
  });
});
