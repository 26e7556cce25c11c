import { describe, expect, test } from '@jest/globals';
import {
  boundary,
  bpmn,
  catchEvent,
  chain,
  element,
  end,
  flow,
  gateway,
  message,
  serviceTask,
  start,
  timer,
} from '../../support/models.js';
import { advanceTo, HOUR, run, START_TIME } from './runner.js';

/** Splits to the jobs a, b and (by default) c, and joins before the job `after`. */
const diamond = (kind: 'exclusive' | 'inclusive', withDefault = true) => [
  ...chain(start(), gateway(kind, 'split', withDefault ? 'c' : undefined)),
  flow('split', 'a', '=a'),
  flow('split', 'b', '=b'),
  flow('split', 'c', withDefault ? undefined : '=false'),
  ...['a', 'b', 'c'].flatMap((id) => chain(serviceTask(id), 'join')),
  ...chain(gateway(kind, 'join'), serviceTask('after')),
];

describe.each([
  ['exclusive', ['b']],
  ['inclusive', ['b', 'a']],
] as const)('an %s gateway', (kind, whenBoth) => {
  test.each([
    [true, false, ['a']],
    [true, true, whenBoth],
    [false, false, ['c']],
  ])('with %s and %s takes %j, and joins once', async (a, b, taken) => {
    const { jobs, complete } = await run(bpmn('p', diamond(kind)), { a, b });
    expect(jobs()).toEqual(taken);
    for (const id of taken) {
      expect(jobs()).not.toContain('after');
      complete(id);
    }
    expect(jobs()).toEqual(['after']);
    expect(complete('after').status).toBe('completed');
  });

  test('is an incident with no true flow and no default, until the variables change', async () => {
    const { incidents, set, resolve, jobs } = await run(bpmn('p', diamond(kind, false)), {
      a: false,
      b: false,
    });
    expect(incidents()).toMatchObject([{ elementId: 'split', errorType: 'CONDITION_ERROR' }]);
    set({ a: true });
    resolve();
    expect(jobs()).toEqual(['a']);
  });

  test.each([null, 'true', 1])('is an incident when a condition is %j', async (b) => {
    const { incidents, jobs } = await run(bpmn('p', diamond(kind)), { a: true, b });
    expect(incidents()[0]?.message).toContain('the condition of "split--b" to be true or false');
    expect(jobs()).toEqual([]);
  });
});

describe('an inclusive join', () => {
  test('stops waiting for a token that has gone another way', async () => {
    const model = bpmn(
      'p',
      diamond('inclusive'),
      chain(boundary('late', 'b', timer('PT1H')), end()),
    );
    const { engine, complete, jobs } = await run(model, { a: true, b: true });
    complete('a');
    expect(jobs()).toEqual(['b']);
    advanceTo(engine, START_TIME + HOUR);
    expect(jobs()).toEqual(['after']);
  });

  test('opens once in each round of a loop', async () => {
    const model = bpmn('p', diamond('inclusive'), flow('after', 'split'));
    const { complete, jobs } = await run(model, { a: true, b: true });
    complete('b');
    complete('a');
    complete('after', { b: false });
    complete('a');
    expect(jobs()).toEqual(['after']);
  });
});

describe('a parallel gateway', () => {
  test('waits for a token on every flow, however many come on one', async () => {
    const model = bpmn(
      'p',
      chain(
        start(),
        gateway('parallel', 'fork'),
        serviceTask('a'),
        gateway('exclusive', 'merge'),
        gateway('parallel', 'join'),
        serviceTask('after'),
      ),
      chain('fork', serviceTask('b'), 'merge'),
      chain('fork', serviceTask('c'), element('task', 'other'), 'join'),
      chain('fork', serviceTask('d'), 'other'),
    );
    const { complete, jobs } = await run(model);
    complete('a');
    complete('b');
    expect(jobs()).toEqual(['d', 'c']);
    complete('c');
    complete('d');
    expect(jobs()).toEqual(['after', 'after']);
  });

  test('is an incident when a token can never come', async () => {
    const model = bpmn(
      'p',
      chain(
        start(),
        gateway('exclusive', 'split', 'a'),
        element('task', 'a'),
        gateway('parallel', 'join'),
        end(),
      ),
      flow('split', 'join', '=false'),
    );
    const { incidents, resolve } = await run(model);
    expect(incidents()).toMatchObject([
      { elementId: 'join', message: expect.stringContaining('no longer arrive') },
    ]);
    expect(resolve().opened).toMatchObject([{ kind: 'incident' }]);
  });
});

describe('an event-based gateway', () => {
  const model = bpmn(
    'p',
    chain(
      start(),
      gateway('eventBased', 'race'),
      catchEvent('reply', message('reply', '=id'), { outputs: { said: '=text' } }),
      serviceTask('replied'),
    ),
    chain('race', catchEvent('timeout', timer('PT1H')), serviceTask('timed-out')),
  );

  test('follows the message and drops the timer', async () => {
    const { engine, jobs, instance } = await run(model, { id: 7 });
    engine.publish({ name: 'reply', correlationKey: '7', variables: { text: 'yes' } });
    advanceTo(engine, START_TIME + HOUR);
    expect(jobs()).toEqual(['replied']);
    expect(instance.variables).toEqual({ id: 7, said: 'yes' });
  });

  test('follows the timer and drops the message', async () => {
    const { engine, jobs } = await run(model, { id: 7 });
    advanceTo(engine, START_TIME + HOUR);
    engine.publish({ name: 'reply', correlationKey: '7' });
    expect(jobs()).toEqual(['timed-out']);
  });
});
