import { expect, test } from '@jest/globals';
import { builtins } from '../../../src/models/feel/builtins/catalog.js';
import { evaluate, examples } from './evaluate.js';

const table = examples`
  [not(true), not(1)] => [false, null]
  [is defined(0), is defined(null), is defined(missing.x)] => [true, false, false]
  [get or else(false, 1), get or else(value: missing, default: 1)] => [false, 1]
  assert(4, true) => 4
  [all([]), all(true, null), all([null, false])] => [true, null, false]
  [any([]), any(false, 1), any([null, true])] => [false, null, true]
  [and(true, false), or([false, true]), and(list: []), true and (or(false, null))] => [false, true, true, null]
  fromAi(value: 3, type: "number") => 3

  [string(12.50), string(1e21), string(0.0000001), string(null)] => ["12.5", "1000000000000000000000", "0.0000001", null]
  string({a: [1, "b", null], c: [1..2)}) => "{a:[1, \"b\", null], c:[1..2)}"
  [string(@"09:00"), string(@"2030-01-01T09:00:00@Asia/Tokyo")] => ["09:00:00", "2030-01-01T09:00:00@Asia/Tokyo"]
  [number("-12.5"), number("12 dollars"), number("0x10"), number(""), number(5)] => [-12.5, null, null, null, null]
  [number("1.234,5", ".", ","), number("9 000", " "), number("1", ",", ",")] => [1234.5, 9000, null]
  [from json("{\"a\": [1]}"), from json("{"), from json("[1e999]")] => [{"a": [1]}, null, null]
  to json({a: 1 / 4, b: [@"2030-01-01"]}) => "{\"a\":0.25,\"b\":[\"2030-01-01\"]}"
  to json([@"07:20:00", 2 / 3, [1..2]]) => "[\"07:20:00\",0.6666666666666666666666666666666667,\"[1..2]\"]"
  from json(to json([@"P2DT1M", @"-PT1M0.5S", @"P0D", @"-P14M", @"P0Y"])) => ["PT48H1M", "PT-1M-0.5S", "PT0S", "P-1Y-2M", "P0D"]

  for way in ["UP", "DOWN", "CEILING", "FLOOR"] return decimal(-8.345, 2, way) => [-8.35, -8.34, -8.34, -8.35]
  for way in ["half_up", "HALF_DOWN", "HALF_EVEN"] return decimal(-8.345, 2, way) => [-8.35, -8.34, -8.34]
  [decimal(1.5, 1, "UNNECESSARY"), decimal(1.5, 0, "UNNECESSARY"), decimal(1, 0, "NEAR")] => [1.5, null, null]
  [decimal(2.5, 0), decimal(3.5, 0), decimal(2 / 3, 2), decimal(1250, -2)] => [2, 4, 0.67, 1200]
  [floor(-0.5), floor(7.99, 1), floor("7"), floor(null)] => [-1, 7.9, null, null]
  [ceiling(-0.5), ceiling(7.01, 1)] => [0, 7.1]
  [round up(-2.01, 1), round down(-2.09, 1)] => [-2.1, -2]
  [round half up(1.005, 2), round half up(-2.5, 0), round half down(2.5, 0)] => [1.01, -3, 2]
  [abs(-1.5), abs(n: -2), abs(@"-P2D")] => [1.5, 2, "P2D"]
  [modulo(-7, 3), modulo(7, -3), modulo(5.5, 0.2), modulo(1, 0)] => [2, -2, 0.1, null]
  [sqrt(6.25), sqrt(-1), log(1), log(0), exp(0)] => [2.5, null, 0, null, 1]
  [odd(-3), odd(1.5), even(0), even(7)] => [true, false, true, false]
  random number() in [0..1) and random number() != random number() => true

  [substring("bursary", 4), substring("bursary", -4, 2), substring("a😀b", 2, 1), substring("a", 5)] => ["sary", "sa", "😀", null]
  [string length("a😀"), upper case("é"), lower case("BC")] => [2, "É", "bc"]
  [substring before("a-b-c", "-"), substring after("a-b-c", "-"), substring after("a", "x")] => ["a", "b-c", ""]
  [contains("loan", "oa"), contains(null, "a"), starts with("loan", "o"), ends with("loan", "n")] => [true, null, false, true]
  [trim(" a b "), is blank(" \t"), is blank("x")] => ["a b", true, false]
  [string length(trim("\u00a0a\t")), is blank("\u00a0"), is blank("\u2003"), substring("ab", 0)] => [2, false, true, ""]
  string length(uuid()) = 36 and uuid() != uuid() => true
  [to base64("né"), from base64("bsOp"), from base64("!")] => ["bsOp", "né", null]
  [string join(["a", null, "b"]), string join(["a", "b"], "+", "(", ")"), string join([1])] => ["ab", "(a+b)", null]
  [matches("V8W 1A1", "^[A-Z]\d"), matches("Ab", "^a b$", "ix"), matches("a", "b"), matches("a", "(")] => [true, true, false, null]
  replace("2030-09", "(\d+)-(\d+)", "$2/$10 \$") => "09/20300 $"
  [replace("aAa", "a", "", "i"), replace("ab", "x*", "-"), replace("a", "a", "$3")] => ["", "-a-b-", null]
  [split("a, b,,", ",\s*"), split("", ",")] => [["a", "b", "", ""], [""]]
  extract("rooms 12 and 7", "\d+") => ["12", "7"]
  extract(input: "a1", pattern: "\d") => ["1"]

  [count([1, null]), count(null), is empty([]), is empty([null])] => [2, null, true, false]
  [list contains([1, {a: 2}], {a: 2}), list contains([1], "1"), list contains([null], null)] => [true, false, true]
  index of(["a", "b", "a"], "a") => [1, 3]
  [min(3, 1 / 4), min([]), min(1, null), min(1, "a"), max(["a", "b"]), max(4)] => [0.25, null, null, null, "b", 4]
  max(@"2030-01-01", @"2031-01-01") => "2031-01-01"
  [sum(0.1, 0.2), sum([]), sum([1, null]), product([1.5, 4]), mean(1, 2)] => [0.3, null, null, 6, 1.5]
  [median(9, 1, 4), median([10, 1, 2, 9]), stddev(1, 3, 5), stddev(1)] => [4, 5.5, 2, null]
  [mode(7, 2, 7, 2, 5), mode([])] => [[2, 7], []]
  [sublist([5, 6, 7], 2), sublist([5, 6, 7], -2, 1), sublist([5], 0)] => [[6, 7], [6], null]
  [append([1], 2, [3]), append([1], [2]), append(list: [1], items: 2)] => [[1, 2, [3]], [1, [2]], [1, 2]]
  concatenate([1], [[2]], []) => [1, [2]]
  [insert before([1, 2], -1, 9), remove([1, 2, 3], -1), remove([1], 4), reverse([1, 2])] => [[1, 9, 2], [1, 2], [1], [2, 1]]
  union([1, 2], [2, "2"]) => [1, 2, "2"]
  distinct values([{a: 1, b: 2}, {b: 2, a: 1}, {a: 2, b: 1}, null, null]) => [{"a": 1, "b": 2}, {"a": 2, "b": 1}, null]
  duplicate values([@"P1D", 1 / 3, @"PT24H", 2, 1 / 3]) => ["P1D", 0.3333333333333333]
  flatten([1, [[2], []], 3]) => [1, 2, 3]
  [sort([2, 10, 1], function(a, b) a > b), sort([1, "a"], function(a, b) a < b)] => [[10, 2, 1], null]
  [partition([1, 2, 3], 2), partition([], 1), partition([1], 0)] => [[[1, 2], [3]], [], null]

  [get value({a: 1}, "a"), get value({a: {b: 2}}, ["a", "b"]), get value({a: 1}, [])] => [1, 2, null]
  get entries({a: 1}) => [{"key": "a", "value": 1}]
  [context put({a: 1}, "a", 2), put({a: {b: 1}}, ["a", "c"], 2)] => [{"a": 2}, {"a": {"b": 1, "c": 2}}]
  [context merge([{a: 1, b: 1}, {b: 2}]), put all({a: 1}, {b: 2}), context merge({}, 1)] => [{"a": 1, "b": 2}, {"a": 1, "b": 2}, null]
  [context([{key: "a", value: null}]), context([{key: "a"}])] => [{"a": null}, null]

  [now(), today()] => ["2031-03-09T22:15:30.25Z", "2031-03-09"]
  [date("2032-02-29"), date("2031-02-29"), date("2031-2-1"), date(null)] => ["2032-02-29", null, null, null]
  [date(33, 1, 2), date(2030, 13, 1), date(now())] => ["0033-01-02", null, "2031-03-09"]
  [time("T08:30:00"), time("25:00:00"), time(now()), time(8, 5, 1.5, @"-PT8H")] => ["08:30:00", null, "22:15:30.25Z", "08:05:01.5-08:00"]
  [date and time("2030-05-06"), date and time(today(), @"01:02:03Z")] => ["2030-05-06T00:00:00", "2031-03-09T01:02:03Z"]
  date and time(now(), "Asia/Tokyo") => "2031-03-10T07:15:30.25+09:00[Asia/Tokyo]"
  date and time("2024-03-31T02:30:00@Europe/Paris") => "2024-03-31T03:30:00+02:00[Europe/Paris]"
  date and time("2024-10-27T02:30:00+01:00[Europe/Paris]") => "2024-10-27T02:30:00+01:00[Europe/Paris]"
  date and time("2030-01-01T00:00:00@Nowhere/Land") => null
  [@"2028-05-31T24:00:00", @"2028-05-31T24:00:01", time("24:00:00Z")] => ["2028-06-01T00:00:00", null, "00:00:00Z"]
  [@"09:30:00-07:00" = @"08:30:00-08:00", @"09:30:00-07:00" <= @"08:30:00-08:00"] => [false, true]
  [@"09:00:00@Australia/Sydney" = @"09:00:00+10:00", @"09:00:00@Europe/Paris" = @"09:00:00+01:00"] => [true, true]
  [duration("PT36H"), duration("P18M"), duration("P1M1D"), duration("P"), duration("P1DT")] => ["P1DT12H", "P1Y6M", null, null, null]
  [time("13:20:00+02:00@Europe/Paris"), time("13:20:00+02:00[Europe/Paris]"), @"2024-07-01T13:20:00Z@Europe/Paris"] => [null, null, null]
  [time(11, 59, 45, @"PT2H45M55S"), time(1, 0, 0, @"-PT0.5S"), @"11:59:45-02:45:55".time offset] => ["11:59:45+02:45:55", "01:00:00-00:00:01", "-PT2H45M55S"]
  date and time(now(), "+00:00:30") => "2031-03-09T22:16:00.25+00:00:30"
  @"1800-01-01T00:00:00@Europe/Paris" => "1800-01-01T00:00:00+00:09:21[Europe/Paris]"
  [date("99999-12-31"), date("+99999-12-31").year, date("01999-12-31"), date(1000000000, 1, 1), date(1e400, 1, 1)] => ["+99999-12-31", 99999, null, null, null]
  [@"99999-12-31T11:22:33", string(@"99999-12-31T11:22:33")] => ["+99999-12-31T11:22:33", "99999-12-31T11:22:33"]
  [@"999999999-07-01T12:00:00@Europe/Paris", @"-999999999-01-01T00:00:00@Etc/GMT-1".hour] => ["+999999999-07-01T12:00:00+02:00[Europe/Paris]", 0]
  [duration("P999999999M"), duration("-P2147483647Y"), duration("P2147483648Y")] => ["P83333333Y3M", "-P2147483647Y", null]
  [duration("PT9223372036854775807S").days, duration("PT9223372036854775808S")] => [106751991167300, null]
  [duration("PT0.S"), duration("PT1M2.S"), duration("PT.5S")] => ["P0D", "PT1M2S", null]
  years and months duration(@"2010-09-02", @"2029-09-01") => "P18Y11M"
  years and months duration(from: @"2029-09-01", to: @"2010-09-02") => "-P18Y11M"
  [day of week(@"1969-12-28"), day of year(@"2032-12-31"), month of year(now())] => ["Sunday", 366, "March"]
  [week of year(@"2027-01-03"), week of year(@"2029-12-31"), last day of month(@"2100-02-03")] => [53, 1, "2100-02-28"]
  [cycle(3, @"PT1H"), cycle(@"P1D"), cycle(null, @"P1D")] => ["R3/PT1H", "R/P1D", "R/P1D"]

  [before(2, 3), before(3, [3..4]), before(3, (3..4]), before([1..3), [3..4]), before(1, "a")] => [true, false, true, true, null]
  [after(range: [3..4], point: 3), after((3..4], 3), after(5, [3..4])] => [false, true, true]
  [meets([2..4], [4..6]), meets([2..4), (4..6]), met by([4..6], [2..4]), met by([4..6], [2..5])] => [true, false, true, false]
  [overlaps([2..4], [4..6]), overlaps([2..4), [4..6])] => [true, false]
  [overlaps before([2..4], [3..6]), overlaps before([2..7], [3..6])] => [true, false]
  [overlaps after([3..6], [2..4]), overlaps after([1..6], [2..4])] => [true, false]
  [overlaps after((20..60], [20..60]), overlaps after([20..60], [20..60))] => [true, false]
  [finishes(4, [2..4]), finishes(4, [2..4)), finished by([2..4], [3..4]), finished by([2..4], 3)] => [true, false, true, false]
  [includes([2..4], (2..4)), includes((2..4), 2), during(today(), [@"2031-01-01"..today()]), during(5, [2..4])] => [true, false, true, false]
  [starts([2..3], [2..4]), starts(2, (2..4]), started by([2..4], 2), started by([2..4], [2..5])] => [true, false, true, false]
  [before("a", "b"), coincides("a", "a"), includes(["a".."c"], "b"), meets(["a".."b"], ["b".."c"])] => [null, null, null, null]
  [starts(2, [2..2)), started by([4..2], 4), finishes(2, (2..2]), finished by([4..2], 2)] => [true, true, true, true]
  [includes([2..2), 2), during(2, [4..2]), during(3, [4..2])] => [true, true, false]
  [coincides(2, 2), coincides([2..4], [2..4))] => [true, false]`;

test.each(table)('%s gives %j', (source, expected) => {
  expect(evaluate(source)).toEqual(expected);
});

test('every built-in function has an example above', () => {
  const sources = table.map(([source]) => source).join('\n');
  const untried = builtins.filter(({ name }) => !new RegExp(`(^|\\W)${name}\\(`).test(sources));
  expect(untried.map(({ name }) => name)).toEqual([]);
});

test('a pattern that needs backtracking fails instead of giving a wrong answer', () => {
  expect(() => evaluate('matches("ab", "a(?=b)")')).toThrow('is not supported');
});

test.each(['@"P10D" * 0.5', '1.5 * @"P1Y"'])(
  '%s fails instead of losing its fraction',
  (source) => {
    expect(() => evaluate(source)).toThrow('a duration is multiplied by a fraction');
  },
);
