import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { MemoryEngine } from '../../../src/models/bpmn/memory-engine.js';
import type { Command, Resource, Wait } from '../../../src/models/bpmn/protocol.js';
import { openWaits } from '../../../src/models/bpmn/state.js';
import { applyCommand, startInstance } from '../../../src/models/bpmn/step.js';
import type { Part } from '../../support/models.js';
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
  flow,
  gateway,
  message,
  scriptTask,
  serviceTask,
  signal,
  start,
  subProcess,
  throwEvent,
  timer,
  userTask,
} from '../../support/models.js';
import { engineWith } from './runner.js';

const LEAVES = [
  'job',
  'script',
  'timer',
  'message',
  'faulty',
  'task',
  'signal',
  'shout',
  'escalate',
  'listened',
] as const;
const BLOCKS = [
  'sequence',
  'parallel',
  'inclusive',
  'exclusive',
  'call',
  'each',
  'in-turn',
  'interrupt',
  'remind',
  'catch',
  'race',
  'take-over',
  'aside',
  'mend',
  'escalation',
] as const;
type Shape = (typeof LEAVES)[number] | [(typeof BLOCKS)[number], Shape, Shape];

const shapes = (depth: number): fc.Arbitrary<Shape> => {
  if (depth === 0) return fc.constantFrom(...LEAVES);
  const inner = shapes(depth - 1);
  return fc.oneof(fc.constantFrom(...LEAVES), {
    weight: 4,
    arbitrary: fc.tuple(fc.constantFrom(...BLOCKS), inner, inner),
  });
};

/** The shape as a process `p`, and the processes that it calls. Every block has one way in and one out. */
function build(root: Shape): Resource[] {
  const files: Resource[] = [];
  let count = 0;
  const whole = (shape: Shape): Part[] => {
    const id = `n${count++}`;
    return [start(`${id}s`), end(`${id}e`), ...between(shape, `${id}s`, `${id}e`)];
  };
  const between = (shape: Shape, from: string, to: string): Part[] => {
    const id = `n${count++}`;
    const [a, b, join] = [`${id}a`, `${id}b`, `${id}j`];
    const only = (part: Part) => chain(from, part, to);
    const noted = { outputs: { trail: `=append(trail, "${id}")` } };
    if (shape === 'job')
      return only(serviceTask(id, { inputs: { seen: '=n' }, outputs: { n: '=seen + answer' } }));
    if (shape === 'script') return only(scriptTask(id, '=n + 1 / 3', 'n'));
    if (shape === 'timer') return only(catchEvent(id, timer('PT1H'), noted));
    if (shape === 'message') return only(catchEvent(id, message('m', '=n'), noted));
    if (shape === 'task') return only(userTask(id, noted));
    if (shape === 'signal')
      return only(catchEvent(id, signal('s'), { ...noted, inputs: { seen: '=n' } }));
    if (shape === 'shout') return only(throwEvent(id, signal('s'), { inputs: { answer: '=n' } }));
    if (shape === 'escalate') return only(throwEvent(id, escalation('E')));
    if (shape === 'listened')
      return only(scriptTask(id, '=n + 1', 'n', { listeners: { before: 'start', after: 'end' } }));
    // It passes on the second try, by the local variable that the first left behind.
    if (shape === 'faulty')
      return only(
        scriptTask(id, '=assert(n, again)', 'n', { inputs: { again: '=again != null' } }),
      );

    const [kind, left, right] = shape;
    const task = (name: string) => element('task', name);
    const branches = (type: 'parallel' | 'inclusive' | 'exclusive') => [
      ...between(left, a, join),
      ...between(right, b, join),
      ...chain(gateway(type, join), to),
    ];
    const guarded = (event: Part) => [
      ...chain(from, subProcess(id, whole(left)), task(a), to),
      event,
    ];
    switch (kind) {
      case 'sequence':
        return [task(id), ...between(left, from, id), ...between(right, id, to)];
      case 'parallel':
        return [
          ...chain(from, gateway(kind, id), task(a)),
          ...chain(id, task(b)),
          ...branches(kind),
        ];
      case 'inclusive':
      case 'exclusive':
        return [
          ...chain(from, gateway(kind, id)),
          task(a),
          task(b),
          flow(id, a, '=true'),
          flow(id, b, '=modulo(floor(n), 2) = 0'),
          ...branches(kind),
        ];
      case 'race':
        return [
          ...chain(from, gateway('eventBased', id), catchEvent(a, timer('PT1H'))),
          ...chain(id, catchEvent(b, message('m', '=n'))),
          ...branches('exclusive'),
        ];
      case 'call':
        files.push(bpmn(a, whole(left)));
        return only(callActivity(id, a));
      case 'each':
      case 'in-turn':
        return only(
          subProcess(id, whole(left), {
            loop: {
              inputCollection: '=[1, 2]',
              inputElement: 'i',
              outputCollection: a,
              outputElement: '=n * i',
              sequential: kind === 'in-turn',
            },
          }),
        );
      case 'remind':
        return [
          ...guarded(boundary(b, id, timer('R2/PT1H', 'Cycle'), { interrupting: false })),
          end(join),
          ...between(right, b, join),
        ];
      case 'take-over':
      case 'aside':
      case 'mend': {
        const trigger = {
          'take-over': signal('s'),
          aside: timer('R2/PT1H', 'Cycle'),
          mend: error(),
        }[kind];
        const path = [end(join), ...between(right, `${a}-start`, join)];
        const handler = eventSubProcess(a, trigger, path, { interrupting: kind !== 'aside' });
        return only(subProcess(id, [...whole(left), handler], { listeners: { after: 'end' } }));
      }
      case 'escalation':
        return [
          ...guarded(boundary(b, id, escalation(), { interrupting: false })),
          end(join),
          ...between(right, b, join),
        ];
      case 'interrupt':
      case 'catch':
        return [
          ...guarded(boundary(b, id, kind === 'catch' ? error() : message('m', '=n'))),
          ...between(right, b, a),
        ];
    }
  };
  files.push(bpmn('p', whole(root)));
  return files;
}

function answer(wait: Wait, choice: number): Command {
  const waitId = wait.id;
  if (wait.kind === 'timer') return { kind: 'fire-timer', waitId };
  if (wait.kind === 'incident') return { kind: 'resolve-incident', waitId };
  const variables = { answer: choice % 7 };
  if (wait.kind === 'message') return { kind: 'correlate-message', waitId, variables };
  if (wait.kind === 'signal') return { kind: 'receive-signal', waitId, variables };
  if (wait.kind === 'task') return { kind: 'complete-task', waitId, variables };
  if (choice % 5 === 1) return { kind: 'throw-error', waitId, code: 'E', message: '', variables };
  return { kind: 'complete-job', waitId, variables };
}

/** Answers waits in the chosen order, and keeps its own book of them from what each step reports. */
function play(engine: MemoryEngine, choices: number[], save: <State>(state: State) => State) {
  const book = new Map<number, Wait>();
  const used = new Set<number>();
  let result = startInstance(engine, engine.findProcess('p')!, { n: 0, trail: [] });
  for (let step = 0; ; step++) {
    const unknown = result.closed.filter(({ id }) => !book.delete(id));
    const reused = result.opened.filter(({ id }) => used.has(id));
    for (const wait of result.opened) {
      used.add(wait.id);
      book.set(wait.id, wait);
    }
    expect([...unknown, ...reused]).toEqual([]);
    expect(
      openWaits(result.state)
        .map(({ id }) => id)
        .sort(),
    ).toEqual([...book.keys()].sort());
    if (book.size === 0 || step === 2_000) return result.state;
    const choice = choices[step] ?? 0;
    const wait = [...book.values()][choice % book.size]!;
    result = applyCommand(engine, save(result.state), answer(wait, choice));
  }
}

test('a generated model completes the same whether or not its state goes through JSON at every step', async () => {
  await fc.assert(
    fc.asyncProperty(
      shapes(4),
      fc.array(fc.nat(100), { minLength: 20, maxLength: 40 }),
      async (shape, choices) => {
        const engine = await engineWith(...build(shape));
        const straightThrough = play(engine, choices, (state) => state);
        expect(straightThrough).toMatchObject({ status: 'completed', scopes: [{ id: 0 }] });
        expect(play(engine, choices, (state) => JSON.parse(JSON.stringify(state)))).toEqual(
          straightThrough,
        );
      },
    ),
    { seed: 5, numRuns: 200 },
  );
});
