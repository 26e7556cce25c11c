import { expect, test } from '@jest/globals';
import {
  assign,
  bpmn,
  callActivity,
  chain,
  element,
  flow,
  gateway,
  scriptTask,
  serviceTask,
  start,
  straight,
  subProcess,
} from '../../support/models.js';
import { run } from './runner.js';

test.each([
  ['stays with the call activity if it was changed', '=amount * 2', 1000],
  ['goes on to the caller if it was not', '=amount', 5],
])("a called process's input %s", async (_, expression, amount) => {
  const { instance } = await run(
    [
      straight('p', callActivity('call', 'child', { inputs: { amount: '=5' } })),
      straight('child', scriptTask('s', expression, 'amount'), assign('a', { other: '=1' })),
    ],
    { amount: 1000 },
  );
  expect(instance.variables).toEqual({ amount, other: 1 });
});

const own = '={ grantCents: 5, income: 9 }';
const outputs = { 'result.grantCents': '=result.grantCents', seen: '=result.income' };
test.each([
  ['a called process', callActivity('x', 'child', { outputs })],
  ['a script', scriptTask('x', own, 'result', { outputs })],
  ['a sub-process', subProcess('x', [start('s')], { inputs: { result: own }, outputs })],
])('a nested output of %s adds only its target to the outer object', async (_, part) => {
  const { instance } = await run(
    [straight('p', part), straight('child', assign('a', { result: own }))],
    {
      result: { loanCents: 3 },
    },
  );
  expect(instance.variables).toEqual({ result: { loanCents: 3, grantCents: 5 }, seen: 9 });
});

test('an inclusive join waits for a token that can reach both a taken and an untaken flow', async () => {
  const { jobs, complete } = await run(
    bpmn(
      'p',
      chain(
        start(),
        gateway('parallel', 'fork'),
        element('task', 'a'),
        gateway('inclusive', 'join'),
        serviceTask('after'),
      ),
      chain('fork', serviceTask('slow'), gateway('exclusive', 'which', 'join'), 'join'),
      flow('which', 'a', '=false'),
    ),
  );
  expect(jobs()).toEqual(['slow']);
  complete('slow');
  expect(jobs()).toEqual(['after']);
});

const forked = (first: ReturnType<typeof assign>, second: ReturnType<typeof assign>) =>
  bpmn('p', chain(start(), gateway('parallel', 'fork'), first), chain('fork', second));

test('a fork starts its last flow first', async () => {
  const note = (id: string) => assign(id, { order: `=append(order, "${id}")` });
  const { instance } = await run(forked(note('a'), note('b')), { order: [] });
  expect(instance.variables.order).toEqual(['b', 'a']);
});

test('a script does not see the result of one that was forked with it', async () => {
  const model = forked(scriptTask('a', '=n + 1', 'n'), scriptTask('b', '=n + 10', 'n'));
  expect((await run(model, { n: 0 })).instance.variables).toEqual({ n: 1 });
});

const loop = { inputCollection: '=[1, 2, 3]', inputElement: 'item' };

test('parallel instances start one after another', async () => {
  const add = scriptTask('add', '=total + item', 'sum', { outputs: { total: '=sum' }, loop });
  expect((await run(straight('p', add), { total: 0 })).instance.variables).toEqual({ total: 6 });
});

test('a completion condition keeps the later parallel instances from starting', async () => {
  const once = scriptTask('add', '=total + item', 'total', { loop: { ...loop, until: '=true' } });
  const { instance, jobs } = await run(straight('p', once, serviceTask('after')), { total: 0 });
  expect([instance.variables, jobs()]).toEqual([{ total: 1 }, ['after']]);
});

test('an output collection with a dot adds to the object', async () => {
  const each = element('task', 'x', {
    loop: { ...loop, outputCollection: 'result.terms', outputElement: '=item * 2' },
  });
  const { instance } = await run(straight('p', each), { result: { a: 1 } });
  expect(instance.variables).toEqual({ result: { a: 1, terms: [2, 4, 6] } });
});

test('a process that is called deep in a loop cannot undo its outputs', async () => {
  const each = subProcess('x', chain(start('s'), callActivity('call', 'child')), {
    loop: { ...loop, outputCollection: 'all', outputElement: '=item' },
  });
  const { instance, complete } = await run([
    straight('p', each),
    straight('child', serviceTask('job')),
  ]);
  for (let count = 0; count < 3; count++) complete('job');
  expect(instance.variables.all).toEqual([1, 2, 3]);
});
