import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, jest } from '@jest/globals';
import { testPolicy } from '../../src/cli/policy-test.js';
import { UsageError } from '../../src/errors/errors.js';
import { fromAnswers, grantOf, rates } from '../policies/grants.js';
import {
  assign,
  bpmn,
  callActivity,
  catchEvent,
  chain,
  element,
  receiveTask,
  serviceTask,
  start,
  straight,
  timer,
  boundary,
  end,
  error,
  flow,
  gateway,
  userTask,
} from '../support/models.js';

let folder: string;
let printed: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'policy-'));
  printed = '';
  jest.spyOn(console, 'log').mockImplementation((line) => (printed += `${line}\n`));
});

afterEach(() => {
  jest.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

function check(cases: object | string | Buffer, models = [straight('p')], options = {}) {
  for (const { name, xml } of models) writeFileSync(join(folder, name), xml);
  const file = join(folder, 'cases.jsonl');
  writeFileSync(
    file,
    typeof cases === 'string' || Buffer.isBuffer(cases)
      ? cases
      : JSON.stringify({ process: 'p', ...cases }),
  );
  return testPolicy(folder, [file], options);
}

const equals = (name: string, value: unknown) => ({ path: [name], op: 'equals', value });
const good = JSON.stringify({ process: 'p', variables: { a: 1 }, expect: [equals('a', 1)] });

test("passes the example policy's cases", async () => {
  const passed = await testPolicy('workflows', ['workflows/example-assessment.cases.jsonl']);
  expect(printed).toBe('33 of 33 cases pass.\n');
  expect(passed).toBe(true);
});

test('passes the cases of examples/policy', async () => {
  expect(await testPolicy('examples/policy', ['examples/policy/cases.jsonl'])).toBe(true);
});

test("gives a policy's case the service's defaults, and checks it against the schemas", async () => {
  const schema = JSON.stringify({ properties: { a: { type: 'integer' } } });
  writeFileSync(join(folder, 'answers.schema.json'), schema);
  writeFileSync(join(folder, 'offering.schema.json'), schema);
  const defaults = [
    equals('facts', {}),
    equals('earlierAwards', []),
    equals('offering', { data: {} }),
  ];
  const wrong = { data: { a: '1' }, offering: { data: { b: 1 } } };
  const refusal = 'data.a must be a whole number. offering.data.b is not asked for.';

  expect(await check({ variables: { data: { a: 1 } }, expect: defaults })).toBe(true);
  expect(await check({ expect: [{ path: ['facts'], op: 'absent' }] })).toBe(true);
  expect(await check({ variables: wrong, refusal })).toBe(true);
  expect(await check({ variables: { data: {} }, refusal })).toBe(false);
  expect(await check({ variables: wrong, expect: [equals('facts', {})] })).toBe(false);
  expect(printed).toContain(`expected the inputs to be accepted, actual: ${refusal}`);
});

const writeSchema = (name: string, properties: object) =>
  writeFileSync(join(folder, `${name}.schema.json`), JSON.stringify({ properties }));

test('takes an appeal-only answer only as appealed', async () => {
  writeSchema('answers', { a: {}, b: { type: 'integer', 'x-appeal-only': true } });
  const variables = { data: { a: 1 } };

  expect([
    await check({
      variables: { data: { b: 2 } },
      refusal: 'data.b can be given only in an appeal',
    }),
    await check({ variables, appealed: { b: 2 }, expect: [equals('data', { a: 1, b: 2 })] }),
    await check({ variables, appealed: { b: '2' }, refusal: 'data.b must be a whole number' }),
  ]).toEqual([true, true, true]);
});

test("checks a case's facts, and sees the facts that would be stored", async () => {
  writeSchema('facts', {
    income: { 'x-scope': 'year' },
    added: { 'x-scope': 'student' },
    rent: {},
    debt: {},
    kept: {},
  });
  const model = straight(
    'p',
    assign('write', { facts: '={ income: 2, added: 2, rent: 2, debt: 2 }' }),
  );
  const variables = { data: {}, facts: { income: 1, rent: 1, debt: 1, kept: 1 } };
  const stored = equals('facts', { income: 1, added: 2, rent: 2, debt: 1, kept: 1 });

  expect([
    await check({ variables, factScopes: { debt: 'year' }, expect: [stored] }, [model]),
    await check({
      variables: { data: {}, facts: { incom: 1 } },
      refusal: 'facts.incom is not asked for',
    }),
  ]).toEqual([true, true]);
});

test('fails a case whose result the service would not store, unless it is a saved one', async () => {
  writeSchema('result', { totalCents: {} });
  const model = straight('p', assign('award', { result: '={ totalCents: 100000 / data.parts }' }));
  const checks = [{ path: ['result', 'totalCents'], op: 'greaterThan', value: 0 }];
  const inThirds = { variables: { data: { parts: 3 } }, expect: checks };

  expect(await check(inThirds, [model])).toBe(false);
  expect(printed).toContain('result.totalCents must be a whole number of cents');
  expect(await check({ ...inThirds, incident: 'whole number of cents' }, [model])).toBe(true);
  expect(await check({ ...inThirds, checkSchemas: false }, [model])).toBe(true);
  writeSchema('result', { grantCents: {} });
  expect(
    await check(
      {
        variables: { data: { parts: 2 } },
        incident: 'result.totalCents is not asked for',
      },
      [model],
    ),
  ).toBe(true);
});

test.each([
  ['facts.schema.json', '{"properties":{"a":{"x-scope":"yaer"}}}', 'has the x-scope "yaer" on a'],
  ['answers.schema.json', '{"requierd":[]}', 'is not a usable JSON Schema'],
  ['answers.schema.json', '{"maximum":20261234567890123}', 'The number at maximum cannot'],
  ['offering.schema.json', '{', 'must be JSON'],
  ['offering.schema.json', '[]', 'must be a JSON object'],
  ['school-fields.json', '"totalCents"', 'must be a list of names'],
])('refuses %s with %s', async (name, text, cause) => {
  writeFileSync(join(folder, name), text);
  await expect(check(good)).rejects.toThrow(new RegExp(`${name}.*${cause}`));
});

test('prints the part that differs, with expected and actual', async () => {
  const variables = { result: { same: 1, awards: [{ cents: 5 }] } };
  expect(
    await check({
      id: 'one',
      variables,
      expect: [equals('result', { same: 1, awards: [{ cents: 6 }] })],
    }),
  ).toBe(false);
  expect(printed).toBe(
    `FAIL one (${join(folder, 'cases.jsonl')}:1)\n  result.awards[0].cents: expected 6, actual 5\n0 of 1 cases pass.\n`,
  );
});

test.each([
  ['equals', null, null, undefined],
  ['equals', { a: 1 }, { a: 1 }, { a: 1, b: null }],
  ['notEquals', 1, 2, undefined],
  ['notEquals', 1, '1', 1],
  ['absent', undefined, undefined, null],
  ['greaterThan', 1, 2, 1],
  ['lessThan', 1, 0, null],
  ['atMost', 1, 1, 2],
  ['contains', { a: 1 }, [0, { a: 1 }], [{ a: 2 }]],
  ['hasLength', 1, [0], []],
])('%s %j passes %j and fails %j', async (op, value, passing, failing) => {
  const run = (x: unknown) => check({ variables: { x }, expect: [{ path: ['x'], op, value }] });
  expect([await run(passing), await run(failing)]).toEqual([true, false]);
});

test('compares with another result, which must exist', async () => {
  const expectation = { path: ['a'], op: 'equals', valuePath: ['b', 0] };
  expect(await check({ variables: { a: 1, b: [1] }, expect: [expectation] })).toBe(true);
  expect(await check({ expect: [expectation] })).toBe(false);
});

test('sets the day, skips ahead to timers, and answers jobs and messages from mocks', async () => {
  const model = straight(
    'p',
    catchEvent('wait', timer('P1D')),
    serviceTask('ask-bank', {
      inputs: { parentSubprocesses: '=["for-parent"]' },
      loop: { inputCollection: '=[1]' },
    }),
    receiveTask('reply', 'replied', '=ticket'),
    assign('note', { day: '=today()' }),
  );
  const mock = {
    result: { ticket: 7 },
    messageResult: [{ name: 'replied', correlationKey: '7', variables: { ok: true } }],
  };
  const variables = { ask_bank: { isMultiInstance: true, instances: [{ for_parent: mock }] } };
  const expectations = [
    equals('day', '2030-03-01'),
    equals('ok', true),
    equals('ask_bank_passthrough', 'ask-bank'),
  ];
  expect(
    await check({ today: '2030-02-28', mockWorkers: true, variables, expect: expectations }, [
      model,
    ]),
  ).toBe(true);
});

test.each([
  ['waits for a "t" job', {}, straight('p', serviceTask('t'))],
  ['waits for a "t" job', { mockWorkers: true }, bpmn('p', chain(start(), serviceTask('t'), 't'))],
  ['an incident at "c" of p: No process', {}, straight('p', callActivity('c', 'nowhere'))],
  [
    'says "income", actual: an incident',
    { incident: 'income' },
    straight('p', callActivity('c', 'nowhere')),
  ],
  ['says "income", actual: the process completed', { incident: 'income' }, straight('p')],
])('fails a case that ends otherwise than it should: %s', async (words, rest, model) => {
  expect(await check({ ...JSON.parse(good), ...rest }, [model])).toBe(false);
  expect(printed).toContain(words);
});

test('reads a byte order mark, CRLF and blank lines', async () => {
  expect(await check(`\uFEFF${good}\r\n\r\n${good}\r\n`)).toBe(true);
  expect(printed).toBe('2 of 2 cases pass.\n');
});

test.each([
  [/cases.jsonl: the file has no cases/, '\n', undefined],
  [/cases.jsonl:2: each line must be one case in JSON/, `${good}\n{`, undefined],
  [/cases.jsonl:1: .*checks nothing/, {}, undefined],
  [/cases.jsonl:1: .*"varaibles"/, { varaibles: {}, incident: 'x' }, undefined],
  [/cases.jsonl:1: expect\[0\]: needs either/, { expect: [equals('a', undefined)] }, undefined],
  [/cases.jsonl:1: The number at variables.a cannot/, good.replace(':1}', ':1e999}'), undefined],
  [/cases.jsonl:1: today/, { today: '2030-02-30', incident: 'x' }, undefined],
  [/cases.jsonl:1: .* has no process "q"/, { process: 'q', incident: 'x' }, undefined],
  [
    /cases.jsonl:1: the mock "a": result/,
    { mockWorkers: true, variables: { a: { result: 1 } }, incident: 'x' },
    [straight('p', serviceTask('a'))],
  ],
  [/cases.jsonl: .*utf-8/, Buffer.from(`\uFEFF${good}`, 'utf16le'), undefined],
  [/no .bpmn or .dmn files/, good, []],
  [
    /p.bpmn: element "u": <bpmn:complexGateway>/,
    good,
    [straight('p', element('complexGateway', 'u'))],
  ],
  [/the process "p" is also in/, good, [straight('p'), { ...straight('p'), name: 'copy.bpmn' }]],
])('refuses bad files: %s', async (cause, cases, models) => {
  const outcome = check(cases, models);
  await expect(outcome).rejects.toThrow(UsageError);
  await expect(outcome).rejects.toThrow(cause);
});

test('does not pass with no case files', async () => {
  expect(await testPolicy('workflows', [])).toBe(false);
});

test('answers jobs, messages and tasks by element id, in turn and at their times', async () => {
  const model = bpmn(
    'p',
    chain(
      start(),
      serviceTask('job'),
      receiveTask('mail', 'm', '="key"'),
      userTask('ask'),
      assign('stamp', { day: '=string(today())' }),
      end(),
    ),
    chain(boundary('failed', 'job', error('BUSY')), assign('note', { failed: '=true' }), 'job'),
  );
  const short = { job: { a: 1 }, mail: { b: 2 }, ask: { c: 3 } };
  const long = [
    { element: 'job', error: 'BUSY' },
    { element: 'ask', at: '2031-02-03T12:00:00Z' },
    { element: 'job' },
    { element: 'mail' },
  ];

  expect(
    await check({ answers: short, expect: [equals('a', 1), equals('b', 2), equals('c', 3)] }, [
      model,
    ]),
  ).toBe(true);
  expect(
    await check({ answers: long, expect: [equals('failed', true), equals('day', '2031-02-03')] }, [
      model,
    ]),
  ).toBe(true);
  expect(await check({ answers: { ...short, maill: {} }, expect: [equals('a', 1)] }, [model])).toBe(
    false,
  );
  expect(printed).toContain('no model has the element "maill"');
});

test('explains a miss by its path, its rules and its values', async () => {
  const variables = { data: { income: 1 }, offering: { tuitionCents: 200 } };

  await check(
    { process: 'grant', variables, expect: [equals('percent', 6)] },
    [grantOf(fromAnswers), rates(60)],
    { explain: true },
  );

  expect(
    printed
      .split('\n')
      .slice(1, -2)
      .map((line) => line.trim()),
  ).toEqual([
    'percent: expected 6, actual 60',
    'It ran:',
    'grant: start',
    'grant: read-income',
    'wrote income = 1',
    'grant: find-percent',
    'decision rates(Income = 1) matched low and gave 60',
    'wrote percent = 60',
    'grant: award',
    'wrote result = {"totalCents":120}',
    'grant: end',
  ]);
});

test('lists the elements, branches and rules that no case reached', async () => {
  const model = bpmn(
    'p',
    chain(start(), gateway('exclusive', 'fork', 'call'), callActivity('call', 'grant'), end()),
    flow('fork', 'other', '=false'),
    end('other'),
  );
  const variables = { data: { income: 1 }, offering: { tuitionCents: 200 } };

  await check(
    { variables, expect: [equals('percent', 60)] },
    [model, grantOf(fromAnswers), rates(60)],
    { coverage: true },
  );

  expect(printed.split('\n')).toEqual([
    'The cases reach 9 of 10 elements, 1 of 2 branches and 1 of 2 rules. None reaches:',
    '  p: branch fork--other (from fork to other)',
    '  p: element other',
    '  rates: rule high (row 2)',
    '1 of 1 cases pass.',
    '',
  ]);
});
