import { describe, expect, test } from '@jest/globals';
import { openWaits } from '../../../src/models/bpmn/state.js';
import {
  boundary,
  bpmn,
  callActivity,
  catchEvent,
  chain,
  element,
  end,
  error,
  link,
  message,
  receiveTask,
  serviceTask,
  start,
  straight,
  subProcess,
  tag,
  terminate,
  throwEvent,
  timer,
} from '../../support/models.js';
import { advanceTo, engineWith, HOUR, run, START_TIME } from './runner.js';

describe('timers', () => {
  test.each([
    timer('PT2H'),
    timer('=duration("PT1H") * 2'),
    timer('2030-01-01T03:00:00+01:00', 'Date'),
  ])('fire when due and no sooner (%#)', async (trigger) => {
    const { engine, status } = await run(straight('p', catchEvent('t', trigger)));
    advanceTo(engine, START_TIME + 2 * HOUR - 1);
    expect(status()).toBe('active');
    advanceTo(engine, START_TIME + 2 * HOUR);
    expect(status()).toBe('completed');
  });

  test('are an incident when the expression gives no time', async () => {
    const { incidents } = await run(straight('p', catchEvent('t', timer('=missing'))));
    expect(incidents()).toMatchObject([
      { elementId: 't', message: expect.stringContaining('the timer') },
    ]);
  });
});

describe('messages', () => {
  const waiting = straight('p', serviceTask('first'), receiveTask('r', 'paid', '=id'));

  test('reach only the instance with their name and key', async () => {
    const { engine, complete, status, instance } = await run(waiting, { id: 7 });
    complete('first');
    engine.publish({ name: 'paid', correlationKey: '8' });
    engine.publish({ name: 'other', correlationKey: '7' });
    expect(status()).toBe('active');
    engine.publish({ name: 'paid', correlationKey: '7', variables: { cents: 5 } });
    expect(status()).toBe('completed');
    expect(instance.variables).toEqual({ id: 7, cents: 5 });
  });

  test.each([
    [HOUR + 1, 'completed'],
    [HOUR, 'active'],
  ])(
    'with %i ms to live leave an instance that comes an hour later %s',
    async (timeToLiveMs, expected) => {
      const { engine, complete, status } = await run(waiting, { id: 7 });
      engine.publish({ name: 'paid', correlationKey: '7', timeToLiveMs });
      advanceTo(engine, START_TIME + HOUR);
      complete('first');
      expect(status()).toBe(expected);
    },
  );

  test.each([null, 'k'.repeat(257), 'a\0b'])(
    'are an incident with an unusable key (%#)',
    async (id) => {
      const { complete } = await run(waiting, { id });
      expect(complete('first').opened).toMatchObject([
        { kind: 'incident', message: expect.stringContaining('correlation key') },
      ]);
    },
  );

  test('start one instance at a time for a key', async () => {
    const engine = await engineWith(
      bpmn('p', chain(start('s', message('go'), { outputs: { got: '=n' } }), serviceTask('a'))),
    );
    expect(engine.findProcess('p')?.model).toMatchObject({
      messageStarts: ['go'],
      hasNoneStart: false,
    });
    for (const n of [1, 2])
      engine.publish({ name: 'go', correlationKey: 'k', variables: { n }, timeToLiveMs: HOUR });
    expect(engine.instances.map(({ variables }) => variables)).toEqual([{ got: 1 }]);
    const first = engine.instances[0]!;
    engine.apply(first, { kind: 'cancel' });
    expect(engine.instances.map(({ variables }) => variables)).toEqual([{ got: 1 }, { got: 2 }]);
    expect(() => engine.start('p')).toThrow('no start event without a trigger');
  });

  test('are sent by a job', async () => {
    const send = element('endEvent', 'send', {
      extension: tag('zeebe:taskDefinition', { type: 'mail' }),
      content: [message('m')('send')],
    });
    const { complete } = await run(bpmn('p', chain(start(), send)));
    expect(complete('send').status).toBe('completed');
  });
});

describe('boundary events', () => {
  const guarded = (event: ReturnType<typeof boundary>, host = serviceTask('work')) =>
    bpmn('p', chain(start(), host, end()), chain(event, serviceTask('handle')));

  test('close with their activity', async () => {
    const { complete } = await run(guarded(boundary('b', 'work', timer('PT1H'))));
    expect(complete('work')).toMatchObject({
      status: 'completed',
      closed: [{ kind: 'timer' }, { kind: 'job' }],
    });
  });

  test('interrupt every instance of a multi-instance activity, with one timer', async () => {
    const host = serviceTask('work', { loop: { inputCollection: '=[1, 2]' } });
    const { engine, jobs, instance } = await run(
      guarded(boundary('b', 'work', timer('PT1H')), host),
    );
    expect(instance.waits('timer')).toHaveLength(1);
    advanceTo(engine, START_TIME + HOUR);
    expect(jobs()).toEqual(['handle']);
  });

  test('interrupt a called process, and close its incident', async () => {
    const model = guarded(
      boundary('b', 'work', message('stop', '="k"')),
      callActivity('work', 'child'),
    );
    const { engine, instance, incidents } = await run([
      model,
      straight('child', callActivity('c', 'nowhere')),
    ]);
    expect(incidents()).toHaveLength(1);
    engine.publish({ name: 'stop', correlationKey: 'k', variables: { why: 'asked' } });
    expect(openWaits(instance.state)).toMatchObject([{ elementId: 'handle' }]);
    expect(instance.variables).toEqual({ why: 'asked' });
  });

  test.each([
    [timer('PT1H'), 1],
    [timer('R3/PT1H', 'Cycle'), 3],
    [timer('R/PT1H', 'Cycle'), 5],
  ])('that do not interrupt fire as often as the timer says (%#)', async (trigger, times) => {
    const { engine, jobs } = await run(
      guarded(boundary('b', 'work', trigger, { interrupting: false })),
    );
    advanceTo(engine, START_TIME + 5 * HOUR);
    expect(jobs()).toEqual(['work', ...Array(times).fill('handle')]);
  });

  test('do not make up for the ticks that an outage missed', async () => {
    const { engine, instance } = await run(
      guarded(boundary('b', 'work', timer('R/PT1H', 'Cycle'), { interrupting: false })),
    );
    engine.now += 100 * HOUR;
    engine.fireNextTimer();
    expect(instance.waits('timer')).toMatchObject([{ dueAt: START_TIME + 101 * HOUR }]);
  });

  test('that do not interrupt take each message once', async () => {
    const { engine, jobs, complete, status } = await run(
      guarded(boundary('b', 'work', message('note', '="k"'), { interrupting: false })),
    );
    engine.publish({ name: 'note', correlationKey: 'k', timeToLiveMs: HOUR });
    engine.publish({ name: 'note', correlationKey: 'k' });
    complete('work');
    expect(jobs()).toEqual(['handle', 'handle']);
    expect(status()).toBe('active');
  });
});

describe('errors', () => {
  const catching = (host: ReturnType<typeof serviceTask>) =>
    bpmn(
      'p',
      chain(start(), host, end()),
      chain(boundary('any', 'work', error()), serviceTask('other')),
      chain(boundary('coded', 'work', error('DENIED')), serviceTask('denied')),
    );

  test.each([
    ['DENIED', 'denied'],
    ['ELSE', 'other'],
  ])("give a job's %s to the event that fits best", async (code, handler) => {
    const { throwError, jobs, instance } = await run(catching(serviceTask('work')));
    throwError('work', code, { reason: 1 });
    expect(jobs()).toEqual([handler]);
    expect(instance.variables).toEqual({ reason: 1 });
  });

  test('travel from an end event through sub-processes and callers', async () => {
    const child = straight(
      'child',
      subProcess('sub', chain(start('s'), end('e', error('="DEN" + "IED"')))),
    );
    const { jobs } = await run([catching(callActivity('work', 'child')), child]);
    expect(jobs()).toEqual(['denied']);
  });

  test('are an incident that holds the job when nothing catches them', async () => {
    const { throwError, job } = await run(straight('p', serviceTask('work')));
    expect(throwError('work', 'DENIED')).toMatchObject({
      closed: [],
      opened: [
        {
          errorType: 'UNHANDLED_ERROR_EVENT',
          jobId: job('work').id,
          message: expect.stringContaining('"DENIED": why'),
        },
      ],
    });
  });

  test('are an incident at an end event that nothing catches', async () => {
    const { incidents } = await run(bpmn('p', chain(start(), end('e', error('DENIED')))));
    expect(incidents()).toMatchObject([{ elementId: 'e', errorType: 'UNHANDLED_ERROR_EVENT' }]);
  });
});

test('a terminate end ends its own scope only', async () => {
  const inner = [
    ...chain(start('s'), serviceTask('a'), end('stop', terminate)),
    ...chain('s', serviceTask('b')),
  ];
  const model = bpmn(
    'p',
    chain(start(), subProcess('sub', inner), serviceTask('after')),
    chain('start', serviceTask('beside')),
  );
  const { complete, jobs } = await run(model);
  complete('a');
  expect(jobs()).toEqual(['beside', 'after']);
});

test('a link event jumps to the event that catches it', async () => {
  const { jobs } = await run(
    bpmn(
      'p',
      chain(start(), throwEvent('from', link('on'))),
      chain(catchEvent('to', link('on')), serviceTask('a')),
    ),
  );
  expect(jobs()).toEqual(['a']);
});
