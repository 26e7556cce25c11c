import { expect, test } from '@jest/globals';
import {
  assign,
  boundary,
  bpmn,
  callActivity,
  catchEvent,
  chain,
  end,
  error,
  gateway,
  message,
  receiveTask,
  serviceTask,
  start,
  straight,
  timer,
} from '../support/models.js';
import { CancelApplicationDocument } from '../support/operations.generated.js';
import { clientOf, callersOf } from '../support/system.js';
import { policy, receive, setResult, startPolicies } from './policies.js';

const TIMERS = `aq.jobs where queue = 'engine:timers'`;
const MAKE_TIMERS_DUE = `update aq.jobs set available_at = now() where queue = 'engine:timers'`;
const range = (length: number) => Array.from({ length }, (_, index) => index);

/** Waits for `go`, while each event on its boundary adds to `seen`. */
const collecting = (trigger: ReturnType<typeof timer>, item: string) =>
  bpmn(
    'policy',
    chain(
      start(),
      assign('none', { seen: '=[]' }),
      receiveTask('wait', 'go', '=data.key'),
      setResult('={ seen: seen }'),
      end(),
    ),
    chain(
      boundary('event', 'wait', trigger, { interrupting: false }),
      assign('add', { seen: `=append(seen, ${item})` }),
      end('added'),
    ),
  );

test('timers outlive their node, and each fires once among those that follow', async () => {
  const { adopt, untilCount, node, addNode, sql, publish } = await startPolicies();
  const apply = await adopt(collecting(timer('PT1H'), '1'));
  const ids = await Promise.all(range(20).map((key) => apply({ key })));
  await untilCount(`${TIMERS} and available_at > now() + interval '59 minutes'`, 20);
  await node.stop();

  const [next] = await Promise.all([addNode(), addNode()]);
  await sql(MAKE_TIMERS_DUE);
  await untilCount(TIMERS, 0);

  const { ministry, finished } = await callersOf(next.url);
  for (const [key, id] of ids.entries()) {
    await publish('go', String(key), {}, {}, ministry);
    expect((await finished(id)).award).toEqual({ seen: [1] });
  }
});

test('a cycle fires as often as it says', async () => {
  const { adopt, untilCount, untilSubscribed, publish, outcomeOf } = await startPolicies();
  const id = await (await adopt(collecting(timer('R3/PT0.02S', 'Cycle'), '1')))({ key: 'k' });
  await untilSubscribed();
  await untilCount(TIMERS, 0);
  await publish('go', 'k');
  expect((await outcomeOf(id)).result).toEqual({ seen: [1, 1, 1] });
});

test('a timer may be due long ago or in the last year, and past that is a problem', async () => {
  const { adopt, outcomeOf, stuck, untilCount } = await startPolicies();
  const apply = await adopt(policy(catchEvent('due', timer('=data.at', 'Date')), setResult('={}')));

  expect((await outcomeOf(await apply({ at: '0001-01-01T00:00:00Z' }))).result).toEqual({});
  await apply({ at: '9999-12-30T00:00:00Z' });
  await untilCount(`${TIMERS} and date_part('year', available_at) = 9999`, 1);
  expect((await stuck(await apply({ at: '300000-01-01T00:00:00Z' }))).problem).toEqual({
    step: 'due',
    message: expect.stringContaining('300000-01-01'),
  });
});

test('a message is kept for its time to live, and its id for as long', async () => {
  const { adopt, publish, outcomeOf, sql } = await startPolicies();
  const apply = await adopt(policy(receive('go'), setResult('={ n: n }')));
  await publish('go', '7', { n: 'expired' }, { messageId: 'm' });
  await sql('update aq.messages set expires_at = now()');
  await publish('go', '7', { n: 'unkept' }, { timeToLiveSeconds: 0 });
  await publish('go', '8', { n: 'for another' }, { messageId: 'm' });
  await publish('go', '7', { n: 'first' }, { messageId: 'm' });
  await expect(publish('go', '7', {}, { messageId: 'm' })).rejects.toMatchObject({
    code: 'CONFLICT',
  });
  await publish('go', '7', { n: 'second' });

  expect((await outcomeOf(await apply({ key: 7 }))).result).toEqual({ n: 'first' });
  expect((await outcomeOf(await apply({ key: 7 }))).result).toEqual({ n: 'second' });
});

test('a message does not overtake one that is buffered for a new subscription', async () => {
  const { adopt, publish, outcomeOf, untilSubscribed, sql } = await startPolicies();
  const apply = await adopt(policy(receive('go'), setResult('={ n: n }')));
  await publish('go', 'k', { n: 1 });
  // Hidden until the subscription has looked once, as if that look were still to come.
  await sql(`update aq.messages set delivered_to = '{policy}'`);
  const id = await apply({ key: 'k' });
  await untilSubscribed();
  await sql(`update aq.messages set delivered_to = '{}'`);

  await publish('go', 'k', { n: 2 });

  expect((await outcomeOf(id)).result).toEqual({ n: 1 });
  expect((await outcomeOf(await apply({ key: 'k' }))).result).toEqual({ n: 2 });
});

test('no message is missed when it is published on one node as another subscribes', async () => {
  const { adopt, publish, outcomeOf, addNode } = await startPolicies();
  const other = await clientOf((await addNode()).url, 'ministry');
  const names = range(5).map((n) => `m${n}`);
  const apply = await adopt(policy(...names.map(receive), setResult('={ key: sent }')));

  const results = await Promise.all(
    range(20).map(async (key) => {
      const id = await apply({ key });
      for (const name of names) await publish(name, String(key), { sent: key }, {}, other);
      return (await outcomeOf(id)).result;
    }),
  );

  expect(results).toEqual(range(20).map((key) => ({ key })));
});

test('a message reaches one instance of each process id', async () => {
  const { adopt, publish, outcomeOf, untilSubscribed, untilCount, count } = await startPolicies();
  const waiting = (id: string) => adopt(straight(id, receive('go'), setResult('={ n: n }')));
  const [one, two] = [await waiting('one'), await waiting('two')];
  const first = await one({ key: 'k' });
  await untilSubscribed();
  const [second, other] = [await one({ key: 'k' }), await two({ key: 'k' })];
  await untilSubscribed(3);

  await publish('go', 'k', { n: 1 });

  expect((await outcomeOf(first)).result).toEqual({ n: 1 });
  expect((await outcomeOf(other)).result).toEqual({ n: 1 });
  await untilCount('aq.jobs', 0);
  expect(await count('aq.message_subscriptions')).toBe(1);
  await publish('go', 'k', { n: 2 });
  expect((await outcomeOf(second)).result).toEqual({ n: 2 });
});

test('a non-interrupting boundary takes every message once and in order, buffered or not', async () => {
  const { adopt, publish, outcomeOf, untilSubscribed } = await startPolicies();
  const apply = await adopt(collecting(message('note', '=data.key'), 'n'));
  for (const n of range(5)) await publish('note', 'k', { n });
  const id = await apply({ key: 'k' });
  await untilSubscribed(2);

  for (const n of [5, 6]) await publish('note', 'k', { n }, { timeToLiveSeconds: 0 });
  await publish('go', 'k');

  expect((await outcomeOf(id)).result).toEqual({ seen: range(7) });
});

test('an event-based gateway takes one way, and leaves the other message for later', async () => {
  const { adopt, publish, outcomeOf, count } = await startPolicies();
  const way = (name: string, event = receive(name)) =>
    chain('race', event, setResult(`={ by: "${name}" }`, `by-${name}`), 'end');
  const apply = await adopt(
    bpmn(
      'policy',
      chain(start(), gateway('eventBased', 'race')),
      way('yes'),
      way('no'),
      way('time', catchEvent('time', timer('=data.wait'))),
      end(),
    ),
  );
  const winner = async (wait: string) =>
    (await outcomeOf(await apply({ key: 'k', wait }))).result?.by;
  await publish('yes', 'k');
  await publish('no', 'k');

  expect([await winner('PT1H'), await winner('PT1H')].sort()).toEqual(['no', 'yes']);
  expect(await winner('PT0.01S')).toBe('time');
  expect(await count('aq.message_subscriptions')).toBe(0);
  expect(await count(TIMERS)).toBe(0);
});

test('start messages with one key run one at a time, and those with none side by side', async () => {
  const { deploy, publish, untilCount, sql } = await startPolicies();
  const held = catchEvent('held', message('close', '=name'));
  await deploy(bpmn('case', chain(start('start', message('open')), held, end())));
  const running = async () =>
    (
      await sql(`select document::json #>> '{state,scopes,0,variables,name}' as name
                 from aq.workflow_instances where status = 'active' order by id`)
    ).map(({ name }) => name);

  for (const name of ['a', 'b']) await publish('open', '', { name });
  await publish('open', 'k', { name: 'first' });
  await publish('open', 'k', { name: 'dropped' }, { timeToLiveSeconds: 0 });
  await publish('open', 'k', { name: 'second' });
  expect(await running()).toEqual(['a', 'b', 'first']);

  await publish('close', 'first');
  await untilCount('aq.jobs', 0);
  expect(await running()).toEqual(['a', 'b', 'second']);
  await publish('close', 'second');
  await untilCount('aq.jobs', 0);
  expect(await running()).toEqual(['a', 'b']);
});

const guarded = [
  bpmn(
    'policy',
    chain(start(), callActivity('call', 'inner'), end()),
    ...Object.entries({
      time: timer('PT1H'),
      message: message('stop', '=data.key'),
      error: error('refused'),
    }).map(([name, trigger]) =>
      chain(boundary(name, 'call', trigger), setResult(`={ by: "${name}" }`, `by-${name}`), 'end'),
    ),
  ),
  bpmn(
    'inner',
    chain(start(), gateway('parallel', 'fork'), serviceTask('verify'), end()),
    chain('fork', receive('refuse'), end('refused', error('refused'))),
  ),
];

test('a boundary event or a cancellation leaves no job, timer or subscription', async () => {
  const system = await startPolicies();
  const { adopt, publish, outcomeOf, untilSubscribed, untilCount, count, sql, ministry } = system;
  const apply = await adopt(...guarded);
  const endings = [
    [() => sql(MAKE_TIMERS_DUE), { result: { by: 'time' } }],
    [() => publish('stop', 'k'), { result: { by: 'message' } }],
    [() => publish('refuse', 'k'), { result: { by: 'error' } }],
    [(id) => ministry.request(CancelApplicationDocument, { id }), { status: 'CANCELLED' }],
  ] as const;

  for (const [interrupt, outcome] of endings) {
    const id = await apply({ key: 'k' });
    await untilSubscribed(2);
    await untilCount('aq.jobs', 2);
    await interrupt(id);
    expect(await outcomeOf(id)).toMatchObject(outcome);
    expect(await count('aq.jobs where wait_id is not null')).toBe(0);
    expect(await count('aq.message_subscriptions')).toBe(0);
    expect(await count(`aq.workflow_instances where status = 'active'`)).toBe(0);
  }
});

test('branches of one instance that two nodes move at once lose no token or variable', async () => {
  const { adopt, publish, outcomeOf, addNode, ministry, untilSubscribed } = await startPolicies();
  const callers = [ministry, await clientOf((await addNode()).url, 'ministry')];
  const branches = range(12).map((n) =>
    chain(
      'fork',
      receive(`m${n}`),
      ...range(3).flatMap((lap) => [
        catchEvent(`pause-${n}-${lap}`, timer('PT0S')),
        assign(`count-${n}-${lap}`, { total: '=total + 1' }),
      ]),
      'join',
    ),
  );
  const sent = range(12).map((n) => `v${n}`);
  const apply = await adopt(
    bpmn(
      'policy',
      chain(start(), assign('zero', { total: '=0' }), gateway('parallel', 'fork')),
      ...branches,
      chain(gateway('parallel', 'join'), setResult(`={ total: total, sent: [${sent}] }`), end()),
    ),
  );
  const id = await apply({ key: 'k' });
  await untilSubscribed(12);

  await Promise.all(
    range(12).map((n) => publish(`m${n}`, 'k', { [sent[n]]: n }, {}, callers[n % 2])),
  );

  expect((await outcomeOf(id)).result).toEqual({ total: 36, sent: range(12) });
});
