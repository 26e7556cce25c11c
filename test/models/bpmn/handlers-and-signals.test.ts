import { expect, test } from '@jest/globals';
import {
  boundary,
  bpmn,
  callActivity,
  catchEvent,
  chain,
  element,
  end,
  error,
  escalation,
  eventSubProcess,
  gateway,
  message,
  serviceTask,
  signal,
  start,
  straight,
  subProcess,
  tag,
  throwEvent,
  timer,
} from '../../support/models.js';
import type { Trigger } from '../../support/models.js';
import { advanceTo, drive, engineWith, HOUR, run, START_TIME } from './runner.js';

const working = chain(start(), serviceTask('work'), end());
const handler = (id: string, trigger: Trigger, options?: Parameters<typeof eventSubProcess>[3]) =>
  eventSubProcess(id, trigger, chain(`${id}-start`, serviceTask(`${id}-job`)), options);

test('an interrupting event sub-process ends the rest of its scope, and no other starts after it', async () => {
  const { engine, instance, jobs, complete, status } = await run(
    bpmn('p', working, handler('stop', message('m', '=key')), handler('late', timer('PT1H'))),
    { key: 'k' },
  );
  engine.publish({ name: 'm', correlationKey: 'k', variables: { why: 1 } });
  advanceTo(engine, START_TIME + HOUR);
  expect(jobs()).toEqual(['stop-job']);
  complete('stop-job');
  expect([status(), instance.variables]).toEqual(['completed', { key: 'k', why: 1 }]);
});

test('a non-interrupting one runs each time, and its scope waits for it', async () => {
  const weekdays = timer('0 0 9 ? * MON-FRI', 'Cycle');
  const { engine, jobs, complete, status } = await run(
    bpmn('p', working, handler('tick', weekdays, { interrupting: false })),
  );
  // From a Tuesday to the end of Sunday.
  advanceTo(engine, START_TIME + 6 * 24 * HOUR);
  complete('work');
  expect(jobs()).toEqual(Array(4).fill('tick-job'));
  for (const id of jobs()) complete(id);
  expect(status()).toBe('completed');
});

test("a handler's key that is missing is an incident, and a retry subscribes each handler once", async () => {
  const { instance, incidents, set, resolve } = await run(
    bpmn('p', working, handler('late', timer('PT1H')), handler('stop', message('m', '=key'))),
  );
  expect(incidents()).toMatchObject([{ elementId: 'start' }]);
  set({ key: 'k' });
  resolve();
  expect([instance.waits('timer').length, instance.waits('message').length]).toEqual([1, 1]);
});

test('an error goes to the event sub-process first, and from there to the boundary', async () => {
  const inner = subProcess('sub', [
    chain(start('s'), serviceTask('work')),
    handler('mend', error()),
  ]);
  const { instance, jobs, throwError } = await run(
    bpmn('p', chain(start(), inner), chain(boundary('b', 'sub', error()), serviceTask('outer'))),
  );
  throwError('work', 'E', { detail: 1 });
  expect([jobs(), instance.variables]).toEqual([['mend-job'], { detail: 1 }]);
  throwError('mend-job', 'E');
  expect(jobs()).toEqual(['outer']);
});

test.each([
  ['interrupts', 'E', true, ['caught']],
  ['runs beside the thrower', 'E', false, ['goes-on', 'caught']],
  ['is no fault if nothing catches it', 'other', true, ['goes-on']],
])('an escalation from a called process %s', async (_, code, interrupting, expected) => {
  const { jobs } = await run([
    bpmn(
      'p',
      chain(start(), callActivity('call', 'child')),
      chain(boundary('b', 'call', escalation(code), { interrupting }), serviceTask('caught')),
    ),
    straight('child', throwEvent('up', escalation('="E"')), serviceTask('goes-on')),
  ]);
  expect(jobs()).toEqual(expected);
});

test('a signal carries its inputs to every waiting instance, to its own forked branch and to start events, and is not kept', async () => {
  const engine = await engineWith(
    straight('waits', catchEvent('c', signal('go'))),
    bpmn('starts', chain(start('s', signal('go')), catchEvent('again', signal('go')))),
    bpmn(
      'throws',
      chain(start(), gateway('parallel', 'fork'), catchEvent('own', signal('go'))),
      chain(
        'fork',
        throwEvent('t', signal('go'), { inputs: { n: '=1' } }),
        catchEvent('later', signal('go')),
      ),
    ),
  );
  engine.start('waits');
  engine.start('waits');
  engine.start('throws', { secret: 1 });
  expect(
    engine.instances.map((each) => [
      each.variables,
      each.waits('signal').map((wait) => wait.elementId),
    ]),
  ).toEqual([
    [{ n: 1 }, []],
    [{ n: 1 }, []],
    [{ n: 1, secret: 1 }, ['later']],
    [{ n: 1 }, ['again']],
  ]);
});

test('a process that starts itself by a signal stops with an incident', async () => {
  const engine = await engineWith(
    bpmn('p', chain(start('s', signal('go')), end('e', signal('go')))),
  );
  engine.broadcast({ name: 'go', variables: {} });
  expect(engine.instances).toHaveLength(16);
  expect(engine.instances.at(-1)!.waits('incident')).toMatchObject([
    { errorType: 'LIMIT_EXCEEDED' },
  ]);
});

test("a catch event's input mappings feed its key, and a start form is accepted", async () => {
  const form = element('startEvent', 's', {
    extension: tag('zeebe:formDefinition', { formId: 'f' }),
  });
  const { instance } = await run(
    bpmn('p', chain(form, catchEvent('c', message('m', '=key'), { inputs: { key: '="k"' } }))),
  );
  expect(instance.waits('message')).toMatchObject([{ correlationKey: 'k' }]);
});

test('an instance can start before elements, with the events around them', async () => {
  const engine = await engineWith(
    bpmn(
      'p',
      chain(
        start(),
        serviceTask('skipped'),
        subProcess('sub', chain(start('s'), serviceTask('a'), serviceTask('b'))),
      ),
      boundary('late', 'sub', timer('PT1H')),
      handler('stop', signal('stop')),
      subProcess('each', chain(start('t'), serviceTask('looped')), {
        loop: { inputCollection: '=[1]' },
      }),
    ),
  );
  const { instance, jobs } = drive(engine, engine.start('p', {}, { before: ['a', 'b'] }));
  expect([jobs(), instance.waits('timer').length, instance.waits('signal').length]).toEqual([
    ['a', 'b'],
    1,
    1,
  ]);
  for (const id of ['nowhere', 's', 'late', 'looped']) {
    expect(() => engine.start('p', {}, { before: [id] })).toThrow(`cannot start before "${id}"`);
  }
});
