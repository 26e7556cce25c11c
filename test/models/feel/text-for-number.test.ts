import { expect, test } from '@jest/globals';
import { Budget } from '../../../src/models/feel/budget.js';
import { compileExpression, compileUnaryTests } from '../../../src/models/feel/compile.js';
import { toJson } from '../../../src/models/feel/values.js';
import { environment, evaluate } from './evaluate.js';

const variables = { x: '15000' };
const strict = () => environment(variables, new Budget(undefined, undefined, true));
const CAUSE = /^text is used as a number in \D+$/;

test.each([
  ...['x + 1', '1 - x', 'x - x', 'x * 2', '2 / x', 'x ** 2', '-x', '@"P1D" * x', '"1" + 1'],
  ...['x < 1', '1 >= x', 'x between 1 and 2', 'x in [1..2]', '[0..x]', 'before(x, 1)'],
  ...['sum([1, x])', 'mean(x)', 'min(x, 1)', 'max([0, x])', 'floor(x)', 'decimal(1, x)', 'abs(x)'],
  ...['sort([1, x], function(a, b) a < b)', 'for i in 1..x return i'],
])('%s fails in a strict step, without the value, and is null in any other', (source) => {
  expect(() => compileExpression(source)(strict())).toThrow(CAUSE);
  expect(evaluate(source, variables)).toBeNull();
});

test.each([
  ...['x + "!"', 'x < "2"', 'x = 1', 'x in (1, 2)', 'number(x) + 1', 'missing + 1', 'x + missing'],
  ...['max(x, "2")', 'list contains([1], x)', 'distinct values([1, x])', 'substring(x, missing)'],
])('%s is the same in a strict step', (source) => {
  expect(toJson(compileExpression(source)(strict()))).toEqual(evaluate(source, variables));
});

test.each(['15000', '1, 2', 'not(1)', '[1, 2]', '? = 1', '? != 1', '< 1', '[1..2]'])(
  "the table's cell %s refuses text only in a strict step",
  (source) => {
    const cell = compileUnaryTests(source);
    expect(() => cell('15000', strict())).toThrow(CAUSE);
    expect(() => cell('15000', environment())).not.toThrow();
    expect(() => cell(null, strict())).not.toThrow();
  },
);
