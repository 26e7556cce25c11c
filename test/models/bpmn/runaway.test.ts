import { expect, test } from '@jest/globals';
import { openWaits } from '../../../src/models/bpmn/state.js';
import type { Json } from '../../../src/values/json.js';
import {
  assign,
  bpmn,
  callActivity,
  catchEvent,
  chain,
  element,
  end,
  flow,
  gateway,
  receiveTask,
  scriptTask,
  serviceTask,
  start,
  straight,
  subProcess,
  timer,
} from '../../support/models.js';
import { run } from './runner.js';

const forEver = (...steps: ReturnType<typeof assign>[]) =>
  bpmn('p', chain(start(), ...steps, steps[0]!.id!));
const each = (count: number) => ({ loop: { inputCollection: `=for i in 1..${count} return i` } });

test.each([
  ['an endless loop', forEver(element('task', 'a'), element('task', 'b')), /too much work/],
  [
    'tokens that double',
    bpmn('p', chain(start(), element('task', 'a'), element('task', 'b'), 'a'), flow('a', 'a')),
    /active elements|too much work/,
  ],
  [
    'jobs without end',
    bpmn('p', chain(start(), element('task', 'a'), serviceTask('b')), flow('a', 'a')),
    /waits for more|too much work/,
  ],
  ['a process that calls itself', straight('p', callActivity('c', 'p')), /nest more than 32/],
  [
    'a process that calls itself many times',
    straight('p', callActivity('c', 'p', each(10))),
    /active elements|too much work/,
  ],
  ['a huge collection', straight('p', serviceTask('t', each(1001))), /1001 items/],
  [
    'nested collections',
    straight('p', subProcess('sub', chain(start('s'), serviceTask('t', each(1000))), each(1000))),
    /waits for more|active elements|too much work/,
  ],
  ['a string that doubles', forEver(assign('a', { text: '=text + text' })), /4 MB|"text"/],
  [
    'a list that doubles by sharing',
    forEver(assign('a', { text: '=[text, text]' })),
    /4 MB|"text"|too much work/,
  ],
  ['a value that nests deeper', forEver(assign('a', { text: '=[text]' })), /deep/],
])(
  '%s becomes one incident, again when retried, and can be cancelled',
  async (_, model, message) => {
    const { engine, instance, incidents, resolve } = await run(model, { text: 'x' });
    expect(incidents()).toMatchObject([{ message: expect.stringMatching(message) }]);
    resolve();
    expect(incidents()).toHaveLength(1);
    expect(JSON.stringify(instance.state).length).toBeLessThan(6_000_000);
    engine.apply(instance, { kind: 'cancel' });
    expect(openWaits(instance.state)).toEqual([]);
  },
);

test('a long but finite run goes on where it stopped, and loses no token', async () => {
  const count = (id: string) => [
    ...chain(
      'start',
      assign(id, { [id]: `=${id} + 1` }),
      gateway('exclusive', `${id}-more`, 'end'),
      'end',
    ),
    flow(`${id}-more`, id, `=${id} < 30000`),
  ];
  const { instance, incidents, resolve, status } = await run(
    bpmn('p', start(), end(), count('a'), count('b')),
    { a: 0, b: 0 },
  );
  expect(incidents()).toHaveLength(1);
  while (incidents().length > 0) resolve();
  expect(status()).toBe('completed');
  expect(instance.variables).toEqual({ a: 30000, b: 30000 });
});

test('the largest allowed collection runs in one step', async () => {
  const loop = {
    ...each(1000).loop,
    inputElement: 'n',
    outputCollection: 'all',
    outputElement: '=out',
  };
  const { instance } = await run(straight('p', scriptTask('t', '=n * 2', 'out', { loop })));
  expect(instance.variables.all).toEqual(Array.from({ length: 1000 }, (_, index) => 2 * index + 2));
});

test('data that is overwritten does not count towards the size limit', async () => {
  const { complete, incidents } = await run(forEver(serviceTask('a')));
  for (let round = 0; round < 10; round++) complete('a', { text: 'x'.repeat(1_000_000) });
  expect(incidents()).toEqual([]);
});

const tooLarge = 'x'.repeat(4_000_001);
const tooDeep = Array.from({ length: 100_000 }).reduce<Json>((value) => [value], null);

test.each([[tooLarge], [tooDeep]])(
  'a value past a limit never enters the state (%#)',
  async (value) => {
    const { engine, instance, complete, resolve, set } = await run(
      straight('p', serviceTask('a'), receiveTask('r', 'm', '="k"')),
    );
    expect(() => engine.start('p', { value })).toThrow(
      expect.objectContaining({ code: 'LIMIT_EXCEEDED' }),
    );
    expect(() => set({ value })).toThrow(expect.objectContaining({ code: 'LIMIT_EXCEEDED' }));
    expect(complete('a', { value }).opened).toMatchObject([{ errorType: 'LIMIT_EXCEEDED' }]);
    expect(resolve().opened).toMatchObject([{ kind: 'job' }]);
    complete('a');
    engine.publish({ name: 'm', correlationKey: 'k', variables: { value } });
    expect(openWaits(instance.state)).toMatchObject([
      { kind: 'message' },
      { errorType: 'LIMIT_EXCEEDED' },
    ]);
    engine.publish({ name: 'm', correlationKey: 'k' });
    expect(instance.state.status).toBe('completed');
    expect(instance.variables).toEqual({});
  },
);

const restless = [{ message: expect.stringContaining('without resting') }];

test('a loop through a message that the instance sends itself becomes an incident', async () => {
  const { engine, complete, incidents, resolve } = await run(
    forEver(serviceTask('send'), receiveTask('receive', 'm', '="k"')),
  );
  for (let laps = 0; laps < 1000 && incidents().length === 0; laps++) {
    complete('send');
    engine.publish({ name: 'm', correlationKey: 'k' });
  }
  expect(incidents()).toMatchObject(restless);
  resolve();
  expect(incidents()).toEqual([]);
});

test.each([
  ['PT0S', restless],
  ['PT0.5S', restless],
  ['PT1S', []],
])('a loop through a timer of %s has the incidents %j', async (duration, expected) => {
  const { engine, incidents } = await run(forEver(catchEvent('pause', timer(duration))));
  for (let laps = 0; laps < 300; laps++) engine.fireNextTimer();
  expect(incidents()).toMatchObject(expected);
});

test.each([true, false])(
  'quick timers of many items are no loop (sequential: %s)',
  async (sequential) => {
    const pause = chain(start('s'), catchEvent('pause', timer('PT0S')));
    const loop = { ...each(300).loop, sequential };
    const { engine, status } = await run(straight('p', subProcess('sub', pause, { loop })));
    while (engine.fireNextTimer());
    expect(status()).toBe('completed');
  },
);
