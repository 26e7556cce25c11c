import { describe, expect, test } from '@jest/globals';
import { compileExpression, compileUnaryTests } from '../../../src/models/feel/compile.js';
import { FeelSyntaxError } from '../../../src/models/feel/errors.js';
import { toJson } from '../../../src/models/feel/values.js';
import { environment, evaluate, examples } from './evaluate.js';

const variables = {
  n: 3,
  yes: true,
  no: false,
  nothing: null,
  external: 7,
  'net income': 900,
  form: { in: 1, return: 2, 'post-code': 'V8W', address: { city: 'Nelson' } },
  kids: [
    { name: 'Ada', age: 4 },
    { name: 'Bo', age: 13 },
    { name: 'Cy', age: null },
  ],
};

describe.each(
  Object.entries({
    arithmetic: examples`
      0.1 + 0.2 => 0.3
      floor(1.15 * 100) => 115
      1 + 2 * n ** 2 => 19
      10 - n - 2 => 5
      n -1 => 2
      -n ** 2 => 9
      2 ** -2 => 0.25
      9 ** 0.5 => 3
      0 * -1 => 0
      string(2 / n) => "0.6666666666666666666666666666666667"
      1 / n * n = 1 => false
      string(9007199254740992 + 1) => "9007199254740993"
      string(1000000000000000000000000000000001 + 0.5) => "1000000000000000000000000000000002"
      string(1000000000000000000000000000000002 + 0.5) => "1000000000000000000000000000000002"
      n / 0 => null
      "aid" + "!" => "aid!"`,
    'strict types': examples`
      "1" < 2 => null
      "1" = 1 => null
      "1" != 1 => null
      "1" + 1 => null
      true + 1 => null
      missing + 1 => null
      missing < 1 => null
      missing = null => true
      0 = null => false
      "" != null => true
      [1] = 1 => null
      true < false => null
      -"1" => null
      if 1 then "a" else "b" => "b"
      if missing then "a" else "b" => "b"
      @"2030-01-01" = "2030-01-01" => null
      @"2030-01-01" < @"2030-01-02T00:00:00" => null
      @"2030-01-01T00:00:00Z" = @"2030-01-01T00:00:00" => null
      @"P1Y" > @"P1D" => null`,
    logic: examples`
      yes and nothing => null
      nothing and no => false
      nothing or yes => true
      no or "x" => null
      yes or no and no => true
      (yes or no) and no => false
      no and assert(1, false) => false
      "a" < "b" => true
      [1, {a: 2}] = [1.0, {a: 2}] => true
      {a: 1, b: 2} = {b: 2, a: 1} => true
      {a: null} = {b: null} => false
      [1] = ["1"] => false`,
    'in and between': examples`
      n in [1..3] => true
      n in [1..3) => false
      n in ]3..5[ => false
      n in (1, 2, > 2) => true
      n in [2, 4] => false
      n in (? * 2 = 6) => true
      n in [3, 4] and yes => true
      n in [3, 4] and no => false
      n in < 2 or yes => true
      no and n in [1] or yes => true
      n in (> 1 and < 5) => true
      n in ([0..1] or [3..4]) => true
      "a" in [1..2] => null
      n between 3 and 4 => true
      n between 1 + 1 and 1 + 1 => false
      n between 1 and 5 and yes and no => false
      n between 1 and 5 and yes and n = 3 => true
      no and n between 1 and 5 or yes => true
      n between 4 and 5 or n between 2 and 3 => true
      nothing between 1 and 2 => null`,
    'a range with a null or mistyped end': examples`
      [5 in [1..cap], 0 in (1..cap), 5 in ]cap..9[, 5 in [cap..cap]] => [null, null, null, null]
      [not(5 in [1..cap]), nothing in [1..cap]] => [null, null]
      [5 in [1..yes], 5 in [1..today()], 5 in [1.."9"], 5 in [[1]..[9]]] => [null, null, null, null]
      now() in [@"2030-01-01T00:00:00"..now()] => null
      [5 in ([1..cap], 7), 7 in ([1..cap], 7), 5 in ([1..cap] or [8..9])] => [null, true, null]
      [5 in (< cap), 5 between 1 and cap, 0 between 1 and cap] => [null, null, false]
      [includes([1..cap], 5), before(0, [1..cap]), overlaps([1..cap], [1..2])] => [null, null, null]
      [1, 5][not(item in [2..cap])] => []
      "b" in ["a".."c"] => true`,
    'instance of': examples`
      n + 1 instance of number => true
      n instance of string or no => false
      nothing instance of Any => false
      [form instance of tStudent, form instance of aid.Student, n instance of Number] => [false, false, false]
      form instance of tStudent or yes => true
      kids instance of list => true
      form instance of context and yes => true
      (function(x) x) instance of function => true
      now() instance of date and time => true
      now() instance of date time => true
      today() instance of date and yes => true
      @"P1D" instance of days and time duration => true
      @"P1M" instance of year-month-duration => true`,
    'names, lists and contexts': examples`
      form.address.city => "Nelson"
      form.address.street.number => null
      form.in + form.return + external => 10
      kids.name => ["Ada", "Bo", "Cy"]
      kids[1].name => "Ada"
      kids[-1].name => "Cy"
      kids[n - 1].name => "Bo"
      kids[count(kids)].name => "Cy"
      kids[0] => null
      kids[9] => null
      [][1] => null
      n[1] => null
      kids[age < 12].name => ["Ada"]
      kids[item.age > n][2].name => "Bo"
      [{n: null}, {}][n = 3] => [{}]
      [1, 2, 3][item in [2..9]] => [2, 3]
      {a: 1, b: a + n, "c d": b} => {"a": 1, "b": 4, "c d": 4}
      {first name: "x"} => {"first name": "x"}
      { first   name : "x", first name: "y"} => {"first   name": "x", "first name": "y"}
      {add  one: function(x) x + 1, r: add  one(string  length("a"))}.r => 2
      {add one: function(x) x + 1, r: add  one(1)}.r => 2
      {n: n + 1, m: n}.m => 4
      {count: count(kids), twice: count * 2}.twice => 6
      "a\"b\\c\n\u00e9\d" => "a\"b\\c\né\\d"
      1 /* one */ + /* "two */ 2 // three => 3
      "// external" => "// external"`,
    'loops and functions': examples`
      for i in 1..n return i * i => [1, 4, 9]
      for i in n..1 return i => [3, 2, 1]
      for a in [1, 2], b in [10, 20] return a + b => [11, 21, 12, 22]
      for a in [[1], [2, 3]], b in a return b => [1, 2, 3]
      for i in 1..4 return if i = 1 then 1 else partial[-1] * i => [1, 2, 6, 24]
      for i in 1..2 return partial => [[], [[]]]
      for i in n return i => null
      some kid in kids satisfies kid.age > 12 => true
      some kid in kids satisfies kid.age > 20 => null
      every kid in kids satisfies kid.age > 12 => false
      every x in [] satisfies false => true
      {less: function(a, b) a - b, r: less(b: 1, a: 5)}.r => 4
      {f: function(x) if x = 0 then 1 else x * f(x - 1)}.f(5) => 120
      {f: function(x) x, r: f(1, 2)}.r => null
      (for i in [1, 2] return function() i)[1]() => 1
      substring(length: 2, string: "award", start position: 2) => "wa"`,
    temporals: examples`
      @"2032-01-31" + @"P1M" => "2032-02-29"
      @"2032-02-29" - @"P1Y" => "2031-02-28"
      @"P1D" + @"1969-12-31" => "1970-01-01"
      @"2030-03-01" - @"PT1H" => "2030-02-28"
      @"2030-03-01" - @"2030-01-01" => "P59D"
      (@"2030-01-01" - @"2030-03-01").days => -59
      @"23:30:15" + @"PT1H" => "00:30:15"
      @"10:00:00+02:00" - @"07:30:00Z" => "PT30M"
      @"2030-01-01T12:00:00+01:00" = @"2030-01-01T11:00:00Z" => true
      @"2030-01-01T00:00:00.000000001Z" - @"PT1S" => "2029-12-31T23:59:59.000000001Z"
      @"2024-03-30T12:00:00@Europe/Paris" + @"P1D" => "2024-03-31T13:00:00+02:00[Europe/Paris]"
      @"2024-03-15T12:00:00@Europe/Paris" + @"P1M" => "2024-04-15T12:00:00+02:00[Europe/Paris]"
      @"99999-12-31" + @"P1D" => "+100000-01-01"
      @"999999996-02-28" + @"P1D" => "+999999996-02-29"
      [@"999999999-12-31" + @"P1D", @"-999999999-01-01" - @"P1M"] => [null, null]
      [@"999999999-12-31".weekday, (@"400002000-01-01" - @"2000-01-01").days] => [5, 146097000000]
      @"P1Y" - @"P14M" => "-P2M"
      -@"PT90.5S" => "-PT1M30.5S"
      @"PT8H" * 4 => "P1DT8H"
      @"P1D" / 4 => "PT6H"
      @"P15D" / @"P7D" => 2
      @"P1Y" / @"P0M" => null
      [@"2030-06-02".year, @"2030-06-02".month, @"2030-06-02".weekday] => [2030, 6, 7]
      [now().day, now().hour, now().minute, now().second] => [9, 22, 15, 30]
      @"08:00:00-07:00".time offset => "-PT7H"
      @"2030-01-01T00:00:00@Asia/Tokyo".timezone => "Asia/Tokyo"
      [@"P26M".years, @"P26M".months, @"PT49H5M".hours, @"PT49H5M".minutes] => [2, 2, 1, 5]`,
  }),
)('%s', (_, table) => {
  test.each(table)('%s gives %j', (source, expected) => {
    expect(evaluate(source, variables)).toEqual(expected);
  });
});

test('a key keeps whichever spaces it is written with', () => {
  expect(evaluate('{a\tb: 1, a\u00a0b: 2}')).toEqual({ 'a\tb': 1, 'a\u00a0b': 2 });
});

test('backticks make any text a name', () => {
  const source = '{`a-b`: `net income`, c: [`a-b`, form.`post-code`]}.c';
  expect(evaluate(source, variables)).toEqual([900, 'V8W']);
});

test.each(['\n', '\r\n'])('an expression may run over lines that end in %j', (end) => {
  const lines = [
    'if yes // why',
    'and n > 1',
    'then n',
    '+ count(kids',
    '[age > 5])',
    'else 0',
    '',
  ];
  expect(evaluate(lines.join(end), variables)).toBe(4);
});

test('a failed assertion fails the evaluation with its cause, but only when it is reached', () => {
  expect(() => evaluate('assert(n, n > 5, "n is too small")', variables)).toThrow('n is too small');
  expect(evaluate('if yes then 1 else assert(1, false)', variables)).toBe(1);
});

test('a value that is JSON already is stored without a copy', () => {
  expect(toJson(variables)).toBe(variables);
});

test.each([
  ['-', null, true],
  ['', 4, true],
  ['"a", "b"', 'b', true],
  ['"1"', 1, false],
  ['not("a", "b")', 'c', true],
  ['not("a", "b")', 'a', false],
  ['not("a")', null, true],
  ['not(< 3)', null, false],
  ['< n', 2, true],
  ['>= n + 1', 3, false],
  ['> 1 and < 5', 5, false],
  ['-5', -5, true],
  ['[1..5), > 9', 5, false],
  ['[1..5]', null, false],
  ['[1..cap]', null, false],
  ['not([1..cap])', 5, false],
  ['not(]cap..9), 7)', 5, false],
  ['not([1..yes])', 5, false],
  ['not(? in [1..cap])', 5, false],
  ['not(> cap)', 5, false],
  ['[1..cap], 5', 5, true],
  ['not([1..n])', 5, true],
  ['true', false, false],
  ['false', false, true],
  ['null', null, true],
  ['not(null)', 0, true],
  ['n', 3, true],
  ['n > 1', 'anything', true],
  ['kids.name', 'Bo', true],
  ['starts with(?, "V")', 'V8W', true],
  ['? > 3', false, false],
  ['not(?)', false, true],
])('the unary test %j, given %j, says %j', (source, input, expected) => {
  expect(compileUnaryTests(source)(input, environment(variables))).toBe(expected);
});

test.each([
  ['', 0, 'unexpected end of expression'],
  ['1 +', 3, 'unexpected end of expression'],
  ['1 + * 2', 4, 'unexpected "* 2"'],
  ['if a then b', 11, 'unexpected end of expression'],
  ['a AND b', 2, 'a name with spaces needs backticks'],
  ['a == b', 3, 'unknown operator'],
  ['a in (=> 1)', 7, 'unknown operator'],
  ['a in (? <> 1)', 9, 'unknown operator'],
  ['2 ^ 3', 2, 'unknown operator "^"'],
  ['1 + rund(2)', 4, 'unknown function "rund"'],
  ['round half up(2.5)', 0, 'wrong arguments for round half up(n, scale)'],
  ['floor(x: 2.5)', 0, 'wrong arguments for floor(n, scale?)'],
  ['floor(n: 1, n: 2)', 6, 'given twice'],
  ['a instance of list<nubmer>', 14, 'unknown type "list<nubmer>"'],
  ['a instance of number AND b', 14, 'unknown type "number AND b"'],
  ['? > 1', 0, 'only a unary test'],
  ['a in [1] = true', 5, 'needs parentheses'],
  ['1e9999', 0, 'not a valid number'],
])('%j is refused at offset %i: %s', (source, position, cause) => {
  const compile = () => compileExpression(source);
  expect(compile).toThrow(FeelSyntaxError);
  expect(compile).toThrow(cause);
  expect(compile).toThrow(`at character ${position + 1}`);
});
