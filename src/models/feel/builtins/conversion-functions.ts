import type { Budget } from '../budget.js';
import { formatNumber, isNumber, parseNumber } from '../numbers.js';
import { isDuration } from '../operators.js';
import { FeelTemporal } from '../temporals.js';
import { FeelFunction, FeelRange, type FeelValue, deeper, isContext, keysOf } from '../values.js';
import { anything, builtin, optional, string, stringOrNull } from './builtin.js';

const FORMAT_COST = 20;

type Notation = (value: FeelValue, budget: Budget, inner: (part: FeelValue) => string) => string;

function write(value: FeelValue, notation: Notation, budget: Budget, depth = 0): string {
  budget.spend(typeof value === 'string' || Number.isInteger(value) ? 2 : FORMAT_COST);
  const text = notation(value, budget, (part) => write(part, notation, budget, deeper(depth)));
  budget.spendOnText(text.length);
  return text;
}

const asFeel: Notation = (value, budget, inner) => {
  if (value === null || typeof value === 'boolean') return String(value);
  if (typeof value === 'string') return `"${value}"`;
  if (isNumber(value)) return formatNumber(value);
  if (Array.isArray(value)) return `[${value.map(inner).join(', ')}]`;
  if (value instanceof FeelTemporal) return value.toString();
  if (value instanceof FeelFunction) return `function(${value.parameters.join(', ')})`;
  if (value instanceof FeelRange) {
    const [open, close] = [value.includesStart ? '[' : '(', value.includesEnd ? ']' : ')'];
    return `${open}${inner(value.start)}..${inner(value.end)}${close}`;
  }
  const entries = keysOf(value, budget).map((key) => `${key}:${inner(value[key] ?? null)}`);
  return `{${entries.join(', ')}}`;
};

/** Unlike a stored variable, this keeps all of a number's digits and has Java's form of a duration. */
const asJson: Notation = (value, budget, inner) => {
  if (isNumber(value)) return formatNumber(value);
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(inner).join()}]`;
  if (isContext(value)) {
    const entries = keysOf(value, budget).map(
      (key) => `${inner(key)}:${inner(value[key] ?? null)}`,
    );
    return `{${entries.join()}}`;
  }
  if (isDuration(value)) return inner(value.toJavaString());
  return inner(value instanceof FeelTemporal ? value.toIso() : write(value, asFeel, budget));
};

function readNumber(text: string, grouping?: string | null, point?: string | null): FeelValue {
  if (grouping && ![' ', ',', '.'].includes(grouping)) return null;
  if (point && (![',', '.'].includes(point) || point === grouping)) return null;
  const ungrouped = grouping ? text.replaceAll(grouping, '') : text;
  return parseNumber(point ? ungrouped.replace(point, '.') : ungrouped);
}

function readJson(text: string, budget: Budget): FeelValue {
  budget.spend(text.length);
  let value: FeelValue;
  try {
    value = JSON.parse(text) as FeelValue;
  } catch {
    // Building the exception is the slow part.
    budget.spend(200);
    return null;
  }
  return hasOnlyFiniteNumbers(value, 0) ? value : null;
}

/** JSON.parse reads 1e999 as Infinity, which FEEL does not have. */
function hasOnlyFiniteNumbers(value: unknown, depth: number): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return true;
  return Object.values(value).every((item) => hasOnlyFiniteNumbers(item, deeper(depth)));
}

export const conversionFunctions = [
  builtin('string', [anything('from')], ([from], { budget }) =>
    from === null || typeof from === 'string' ? from : write(from, asFeel, budget),
  ),
  builtin(
    'number',
    [
      string('from'),
      optional(stringOrNull('grouping separator')),
      optional(stringOrNull('decimal separator')),
    ],
    ([from, grouping, point], { budget }) => {
      budget.spend(from.length);
      return readNumber(from, grouping, point);
    },
    { cost: FORMAT_COST },
  ),
  // This function only marks a value for Camunda's AI connector, so it returns the value unchanged.
  builtin(
    'fromAi',
    [
      anything('value'),
      ...['description', 'type', 'schema', 'options'].map((name) => optional(anything(name))),
    ],
    ([value]) => value,
  ),
  builtin('from json', [string('value', 'json')], ([text], { budget }) => readJson(text, budget)),
  builtin('to json', [anything('value')], ([value], { budget }) => write(value, asJson, budget)),
];
