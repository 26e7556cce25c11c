import { describe, expect, test } from '@jest/globals';
import { UnknownWait } from '../../../src/models/bpmn/failure.js';
import {
  activeElements,
  calledProcesses,
  openWaits,
  visibleVariables,
} from '../../../src/models/bpmn/state.js';
import { applyCommand } from '../../../src/models/bpmn/step.js';
import {
  assign,
  boundary,
  businessRuleTask,
  callActivity,
  chain,
  dmn,
  element,
  end,
  scriptTask,
  serviceTask,
  start,
  straight,
  subProcess,
  tag,
  timer,
} from '../../support/models.js';
import { drive, engineWith, run } from './runner.js';

describe('jobs', () => {
  test('opens a job with its type, retries and headers, and goes on when it completes', async () => {
    const task = serviceTask('pay', {
      type: '="pay-" + bank',
      retries: '=1 + 1',
      headers: { a: 'b' },
    });
    const { job, complete, instance } = await run(straight('p', task), { bank: 'x' });
    const opened = job('pay');
    expect(opened).toMatchObject({
      type: 'pay-x',
      retries: 2,
      headers: { a: 'b' },
      processScopeId: 0,
    });
    expect(complete('pay', { paid: true })).toMatchObject({
      status: 'completed',
      opened: [],
      closed: [opened],
    });
    expect(instance.state.scopes).toEqual([
      { id: 0, process: opened.process, variables: { bank: 'x', paid: true } },
    ]);
  });

  test.each(['sendTask', 'scriptTask', 'businessRuleTask'])(
    'runs a %s with a task definition as a job',
    async (type) => {
      const task = element(type, 't', { extension: tag('zeebe:taskDefinition', { type: 'work' }) });
      const { job, engine } = await run(straight('p', task));
      expect(job('t')).toMatchObject({ type: 'work', retries: 3 });
      expect(engine.findProcess('p')?.model.jobTypes).toEqual(['work']);
    },
  );

  test('passes through undefined and manual tasks', async () => {
    const { status } = await run(straight('p', element('task', 'a'), element('manualTask', 'b')));
    expect(status()).toBe('completed');
  });

  test('refuses a second answer, an answer of the wrong kind and an unknown scope', async () => {
    const { engine, instance, job, complete } = await run(
      straight('p', serviceTask('a'), serviceTask('b')),
    );
    const { id: waitId, scopeId } = job('a');
    expect(() => engine.apply(instance, { kind: 'fire-timer', waitId })).toThrow(UnknownWait);
    complete('a');
    expect(() => engine.apply(instance, { kind: 'complete-job', waitId, variables: {} })).toThrow(
      UnknownWait,
    );
    expect(() =>
      engine.apply(instance, { kind: 'set-variables', scopeId, variables: {}, local: true }),
    ).toThrow(UnknownWait);
  });

  test('keeps a job open behind one incident until that is resolved', async () => {
    const { engine, instance, job, incidents, resolve, complete } = await run(
      straight('p', serviceTask('a')),
    );
    const waitId = job('a').id;
    engine.apply(instance, { kind: 'raise-job-incident', waitId, message: 'down' });
    engine.apply(instance, { kind: 'raise-job-incident', waitId, message: 'again' });
    expect(incidents()).toMatchObject([
      { errorType: 'JOB_NO_RETRIES', message: 'down', jobId: waitId },
    ]);
    expect(resolve()).toMatchObject({ opened: [], closed: [{ kind: 'incident' }] });
    expect(complete('a').status).toBe('completed');
  });
});

describe('variables', () => {
  test('keeps inputs local, and with outputs lets only those leave', async () => {
    const task = serviceTask('a', {
      inputs: { x: '=n + 1', label: 'text' },
      outputs: { y: '=x + answer' },
    });
    const { instance, job, complete } = await run(straight('p', task), { n: 1 });
    expect(visibleVariables(instance.state, job('a').scopeId)).toEqual({
      n: 1,
      x: 2,
      label: 'text',
    });
    complete('a', { answer: 40, n: 9 });
    expect(instance.variables).toEqual({ n: 1, y: 42 });
  });

  test('runs mappings in order, in decimals, and stores doubles and strings', async () => {
    const outputs = {
      third: '=1 / 3',
      rest: '=(1 - third * 3) * 10 ** 34',
      day: '=date("2030-02-01")',
      month: '=day.month',
      none: '=missing',
    };
    const { instance } = await run(straight('p', assign('a', outputs)));
    expect(instance.variables).toEqual({
      third: 1 / 3,
      rest: 1,
      day: '2030-02-01',
      month: 2,
      none: null,
    });
  });

  test('merges a nested target without changing the object it was given', async () => {
    const a = { keep: 1, b: { keep: 2 } };
    const { instance } = await run(
      straight('p', assign('m', { 'a.b.c': '=3', 'a.d': '=a.b.c + 1' })),
      { a },
    );
    expect(instance.variables).toEqual({ a: { keep: 1, b: { keep: 2, c: 3 }, d: 4 } });
    expect(a).toEqual({ keep: 1, b: { keep: 2 } });
  });

  test('writes to the nearest scope that has the name, else to the root', async () => {
    const inner = chain(start('s'), assign('a', { x: '=2', y: '=3' }), end('e'));
    const { instance } = await run(
      straight('p', subProcess('sub', [inner], { inputs: { x: '=1' }, outputs: { z: '=x' } })),
      { x: 0 },
    );
    expect(instance.variables).toEqual({ x: 0, y: 3, z: 2 });
  });

  test('treats __proto__ and constructor as ordinary names', async () => {
    const model = straight(
      'p',
      serviceTask('a'),
      assign('m', { '__proto__.b': '=__proto__.a', 'o.__proto__.c': '=1', d: '=constructor' }),
    );
    const { instance, job, complete } = await run(model, JSON.parse('{"__proto__":{"a":1}}'));
    expect(JSON.stringify(visibleVariables(instance.state, job('a').scopeId))).toBe(
      '{"__proto__":{"a":1}}',
    );
    complete('a');
    expect(JSON.stringify(instance.variables)).toBe(
      '{"__proto__":{"a":1,"b":1},"o":{"__proto__":{"c":1}},"d":null}',
    );
  });
});

describe('incidents', () => {
  const checked = '=assert(n, n > 0, "n must be positive")';
  test.each([
    ['an input', scriptTask('t', '=m', 'out', { inputs: { m: checked } }), 'IO_MAPPING_ERROR'],
    ['a script', scriptTask('t', checked, 'out'), 'EXTRACT_VALUE_ERROR'],
    ['an output', assign('t', { out: checked }), 'IO_MAPPING_ERROR'],
    ['a decision', businessRuleTask('t', 'd', 'out'), 'DECISION_EVALUATION_ERROR'],
  ])('stops at %s that fails, and runs it again when resolved', async (_, step, errorType) => {
    const { incidents, resolve, set, instance } = await run(
      [straight('p', step), dmn('d', checked.slice(1))],
      { n: 0 },
    );
    const incident = {
      elementId: 't',
      errorType,
      message: expect.stringContaining('n must be positive'),
    };
    expect(incidents()).toMatchObject([incident]);
    expect(resolve()).toMatchObject({ opened: [incident], closed: [incident] });
    set({ n: 5 });
    expect(resolve().status).toBe('completed');
    expect(instance.variables).toEqual({ n: 5, out: 5 });
  });

  test("keeps a job's answer while its output fails, and does not create the job again", async () => {
    const { complete, set, resolve, instance } = await run(
      straight('p', serviceTask('a', { outputs: { out: `${checked} + answer` } })),
      { n: 0 },
    );
    complete('a', { answer: 10 });
    set({ n: 1 });
    expect(resolve()).toMatchObject({ status: 'completed', opened: [] });
    expect(instance.variables.out).toBe(11);
  });

  test('finds a process or a decision that was deployed after the incident', async () => {
    const { engine, incidents, resolve } = await run(
      straight('p', callActivity('c', 'child'), businessRuleTask('r', 'd', 'out')),
    );
    expect(incidents()).toMatchObject([
      { errorType: 'CALLED_ELEMENT_ERROR', message: 'No process "child" is deployed.' },
    ]);
    await engine.deploy(straight('child'));
    expect(resolve().opened).toMatchObject([{ errorType: 'CALLED_DECISION_ERROR' }]);
    await engine.deploy(dmn('d', '1'));
    expect(resolve().status).toBe('completed');
  });

  test("lets the context's own errors through, and leaves the state fit to run again", async () => {
    const { engine, instance, job, complete } = await run([
      straight('p', serviceTask('a'), callActivity('c', 'child')),
      straight('child'),
    ]);
    const before = JSON.stringify(instance.state);
    const notLoaded = new Error('not loaded');
    const context = {
      now: 0,
      processByKey: (key: number) => engine.processByKey(key),
      findDecision: () => undefined,
      findProcess: () => {
        throw notLoaded;
      },
    };
    expect(() =>
      applyCommand(context, instance.state, {
        kind: 'complete-job',
        waitId: job('a').id,
        variables: { x: 1 },
      }),
    ).toThrow(notLoaded);
    expect(JSON.stringify(instance.state)).toBe(before);
    expect(complete('a').status).toBe('completed');
  });
});

describe('call activities', () => {
  const child = straight('child', assign('m', { sum: '=[a, b]', a: '="changed"' }));
  test.each([
    [{}, { a: 'changed', b: 2, sum: [1, 2] }],
    [{ returnsAll: false }, { a: 1 }],
    [{ outputs: { got: '=sum' } }, { a: 1, got: [1, 2] }],
    [
      { passesAll: false, outputs: { got: '=sum' } },
      { a: 1, got: [null, 2] },
    ],
  ])('passes and returns variables with %j', async (options, expected) => {
    const call = callActivity('c', '="chi" + "ld"', { inputs: { b: '=2' }, ...options });
    const { instance } = await run([straight('p', call), child], { a: 1 });
    expect(instance.variables).toEqual(expected);
  });

  test('calls the latest version, while a running instance keeps its own', async () => {
    const version = (n: number) =>
      straight('child', serviceTask('wait'), assign('m', { version: `=${n}` }));
    const engine = await engineWith(straight('p', callActivity('c', 'child')), version(1));
    const first = drive(engine, engine.start('p'));
    await engine.deploy(version(2));
    const second = drive(engine, engine.start('p'));
    for (const [index, { complete, instance }] of [first, second].entries()) {
      complete('wait');
      expect(instance.variables).toEqual({ version: index + 1 });
      expect(calledProcesses(instance.state)).toMatchObject([{ id: 'child', version: index + 1 }]);
    }
  });

  test('says where the tokens are, and cancels them all', async () => {
    const inner = [
      ...chain(start('s'), serviceTask('a'), end('e')),
      boundary('late', 'a', timer('PT1H')),
    ];
    const { engine, instance, job } = await run(
      [
        straight('p', callActivity('c', 'middle')),
        straight('middle', callActivity('d', 'child')),
        straight('child', subProcess('sub', inner)),
      ],
      { kept: 1 },
    );
    expect(
      activeElements(instance.state).map(({ process, elementId }) => `${process.id}/${elementId}`),
    ).toEqual(['p/c', 'middle/d', 'child/sub', 'child/a']);
    expect(calledProcesses(instance.state)).toMatchObject([{ id: 'middle' }]);
    expect(job('a').processScopeId).not.toBe(0);

    expect(engine.apply(instance, { kind: 'cancel' })).toMatchObject({
      status: 'cancelled',
      closed: [{ kind: 'timer' }, { kind: 'job' }],
    });
    expect(openWaits(instance.state)).toEqual([]);
    expect(instance.variables).toEqual({ kept: 1 });
    expect(() => engine.apply(instance, { kind: 'cancel' })).toThrow(UnknownWait);
  });
});

describe('multi-instance', () => {
  const loop = {
    inputCollection: '=items',
    inputElement: 'item',
    outputCollection: 'results',
    outputElement: '=out',
  };
  const items = ['a', 'b', 'c'];

  test('runs in parallel and keeps the outputs in input order', async () => {
    const { engine, instance } = await run(straight('p', serviceTask('t', { loop })), { items });
    for (const { id, scopeId } of instance.waits('job').reverse()) {
      const { item, loopCounter } = visibleVariables(instance.state, scopeId);
      engine.apply(instance, {
        kind: 'complete-job',
        waitId: id,
        variables: { out: `${item}${loopCounter}` },
      });
    }
    expect(instance.variables).toEqual({ items, results: ['a1', 'b2', 'c3'] });
  });

  test('runs one at a time when sequential', async () => {
    const { jobs, complete, instance } = await run(
      straight('p', serviceTask('t', { loop: { ...loop, sequential: true } })),
      { items },
    );
    for (const out of [1, 2, 3]) {
      expect(jobs()).toEqual(['t']);
      complete('t', { out });
    }
    expect(instance.variables.results).toEqual([1, 2, 3]);
  });

  test('loses no output when called processes return all their variables', async () => {
    const child = straight('child', assign('m', { out: '=item + "!"' }));
    const { instance } = await run([straight('p', callActivity('c', 'child', { loop })), child], {
      items,
    });
    expect(instance.variables).toEqual({ items, results: ['a!', 'b!', 'c!'] });
  });

  test('ends the other instances once the completion condition holds', async () => {
    const task = serviceTask('t', { loop: { ...loop, until: '=numberOfCompletedInstances = 2' } });
    const { complete, instance } = await run(straight('p', task), { items });
    complete('t', { out: 1 });
    expect(complete('t', { out: 2 })).toMatchObject({ status: 'completed', closed: [{}, {}] });
    expect(instance.variables.results).toEqual([1, 2, null]);
  });

  test('needs a list, and skips an empty one', async () => {
    const { incidents, set, resolve, instance } = await run(
      straight('p', serviceTask('t', { loop })),
    );
    expect(incidents()[0]?.message).toBe(
      'Expected the input collection to be a list, but it is null.',
    );
    set({ items: [] });
    expect(resolve().status).toBe('completed');
    expect(instance.variables.results).toEqual([]);
  });
});
