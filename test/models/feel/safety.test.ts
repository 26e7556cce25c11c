import { describe, expect, test } from '@jest/globals';
import { Budget } from '../../../src/models/feel/budget.js';
import { compileExpression } from '../../../src/models/feel/compile.js';
import { FeelError, FeelSyntaxError } from '../../../src/models/feel/errors.js';
import { environment, evaluate, examples } from './evaluate.js';

const grown = (times, seed, step) =>
  `(for i in 1..${times} return if i = 1 then ${seed} else {p: partial[-1], next: ${step}}.next)[-1]`;
const wide = grown(60, '[1]', '[p, p]');
const deep = grown(1000, '[1]', '[p]');
const text = grown(18, '"a"', 'p + p');

describe('limits', () => {
  test.each([
    ['a long loop', 'for i in 1..1e15 return i', 'work limit'],
    ['a loop that cannot advance', 'for i in 1e40..2e40 return i', 'work limit'],
    ['nested loops', 'some a in 1..999, b in 1..999, c in 1..999 satisfies false', 'work limit'],
    ['endless recursion', '{f: function(x) f(x + 1)}.f(0)', 'nested too deeply'],
    ['recursion through sort', '{f: function(a, b) sort([1, 2], f)}.f(1, 2)', 'nested too deeply'],
    ['forking recursion', '{f: function(x) x = 0 or f(x - 1) and f(x - 1)}.f(60)', 'work limit'],
    ['a doubling string', grown(60, '"a"', 'p + p'), 'work limit'],
    ['a doubling list', grown(60, '[1]', 'concatenate(p, p)'), 'work limit'],
    ['storing shared parts', wide, 'too large'],
    ['storing one string many times', `{t: ${text}, r: for i in 1..99 return t}.r`, 'too large'],
    ['flattening shared parts', `flatten(${wide})`, 'work limit'],
    ['comparing shared parts', `${wide} = ${wide}`, 'work limit'],
    ['printing shared parts', `string(${wide})`, 'work limit'],
    ['a path into shared parts', `${wide}.a`, 'work limit'],
    ['storing a deep value', deep, 'nested more than'],
    ['comparing deep values', `${deep} = ${deep}`, 'nested more than'],
    ['reading deep JSON', `from json("${'['.repeat(9000)}${']'.repeat(9000)}")`, 'nested more'],
    ['a vast power', '9 ** 999999999', 'too large'],
    ['a vast exponent', '1.1 ** 1e30', 'too large'],
    ['storing a number past doubles', '10 ** 400', 'too large'],
    ['a vast join', `string join(for i in 1..9999 return "", ${text})`, 'work limit'],
    ['a vast replacement', `replace(${text}, "", ${text})`, 'work limit'],
    ['a vast pattern', `matches("a", "${'a{999}'.repeat(150)}")`, 'work limit'],
    ['a rescanning pattern', `extract(${text}, "a*b|a")`, 'work limit'],
  ])('%s fails with a clear error', (_, source, message) => {
    const failure = { name: 'FeelError', message: expect.stringContaining(message) };
    expect(() => evaluate(source)).toThrow(expect.objectContaining(failure));
  });

  test.each([
    ['sum(for i in 1..50000 return i * 0.01)', 12500250],
    ['count(distinct values(for i in 1..5000 return {id: i}))', 5000],
    ['{f: function(x) if x = 0 then 0 else 1 + f(x - 1)}.f(150)', 150],
    [`matches("${'a'.repeat(5000)}!", "^(a+)+$")`, false],
  ])('large but reasonable work is done (%#)', (source, expected) => {
    expect(evaluate(source)).toBe(expected);
  });

  test('one budget is used up across expressions', () => {
    const expression = compileExpression('for i in 1..n return i');
    const env = environment({ n: 200 }, new Budget(1000));
    expect(expression(env)).toHaveLength(200);
    expect(() => expression(env)).toThrow(FeelError);
  });

  test.each([
    ['long', `"${'a'.repeat(50_000)}"`],
    ['deep in parentheses', `${'('.repeat(20_000)}1${')'.repeat(20_000)}`],
    ['deep in operators', `1${'+1'.repeat(20_000)}`],
    ['deep in loop variables', `for ${'a in b,'.repeat(7000)}a in b return 1`],
  ])('a source that is too %s is refused', (_, source) => {
    expect(() => compileExpression(source)).toThrow(FeelSyntaxError);
  });
});

describe('the host is out of reach', () => {
  test.each(examples`
    [process, globalThis, constructor, __proto__, toString] => [null, null, null, null, null]
    [form.constructor, form.__proto__, form.hasOwnProperty] => [null, null, null]
    ["a".length, [1].length, (1 / 3).d, today().rank, [1..2].start] => [null, [null], null, null, null]
    [(function() 1).invoke, (function() 1).constructor, form.toString()] => [null, null, null]
    [get value(form, "constructor"), get value(form, ["__proto__", "toString"])] => [null, null]
    [get entries(today()), get entries(1 / 3), context put(now(), "a", 1)] => [null, null, null]
    [form][constructor != null] => []
    {constructor: 1, toString: constructor + 1} = from json("{\"constructor\":1,\"toString\":2}") => true
    {s: 1, e: 0, d: [1], toStringTag: "[object Decimal]"} + 1 => null`)('%s', (source, result) => {
    expect(evaluate(source, { form: { a: 1 } })).toEqual(result);
  });

  test.each([
    '{__proto__: {admin: 1 / 4}}',
    'context put({}, ["__proto__", "admin"], 0.25)',
    'context merge({}, from json("{\\"__proto__\\": {\\"admin\\": 0.25}}"))',
    'context([{key: "__proto__", value: {admin: 0.25 + 1e-20}}])',
  ])('__proto__ is an ordinary key in %s', (source) => {
    const result = evaluate(source);
    expect(JSON.stringify(result)).toBe('{"__proto__":{"admin":0.25}}');
    expect([result.admin, {}.admin]).toEqual([undefined, undefined]);
  });

  test.each(['constructor()', 'eval("1")', 'function(x) external {java: {class: "a"}}'])(
    '%s is refused',
    (source) => {
      expect(() => compileExpression(source)).toThrow(FeelSyntaxError);
    },
  );
});
