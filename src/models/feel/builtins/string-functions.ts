import { randomUUID } from 'node:crypto';
import type { Budget } from '../budget.js';
import { toWhole } from '../numbers.js';
import { indexAt } from '../operators.js';
import type { FeelValue } from '../values.js';
import { type Builtin, builtin, list, number, optional, string, stringOrNull } from './builtin.js';

const SURROGATE = /[\ud800-\udfff]/;
const BASE64 = /^[A-Za-z\d+/]*={0,2}$/;
// This is Java's set of white space, which leaves out the non-breaking spaces.
// eslint-disable-next-line no-control-regex
const BLANK = /^[\t-\r\x1c-\x20\u1680\u2000-\u2006\u2008-\u200a\u2028\u2029\u205f\u3000]*$/;

/** As in Java, only the plain space and the control characters below it are removed. */
function trim(text: string): string {
  let [from, to] = [0, text.length];
  while (from < to && text.charAt(from) <= ' ') from++;
  while (from < to && text.charAt(to - 1) <= ' ') to--;
  return text.slice(from, to);
}

/** Positions count code points; only text with surrogate pairs needs taking apart for that. */
function characters(text: string, budget: Budget): string | string[] {
  if (!SURROGATE.test(text)) return text;
  budget.spend(text.length);
  return [...text];
}

function search(
  name: string,
  answer: (text: string, match: string, at: number) => FeelValue,
): Builtin {
  return builtin(name, [string('string'), string('match')], ([text, match], { budget }) => {
    // A search for a long and repetitive string can compare it at nearly every position.
    budget.spend(Math.floor((text.length * match.length) / 128));
    return answer(text, match, text.indexOf(match));
  });
}

function changeCase(name: string, change: (text: string) => string): Builtin {
  return builtin(name, [string('string')], ([text], { budget }) => {
    // Outside Latin-1 this is several times slower than a copy.
    budget.spendOnText(text.length * 2);
    return change(text);
  });
}

function join(
  [items, delimiter, prefix, suffix]: [FeelValue[], ...(string | null | undefined)[]],
  { budget }: { budget: Budget },
): FeelValue {
  const parts = items.filter((item) => item !== null);
  if (!parts.every((part) => typeof part === 'string')) return null;
  const gap = delimiter ?? '';
  budget.spendOnText(parts.reduce((length, part) => length + part.length + gap.length, 0));
  return (prefix ?? '') + parts.join(gap) + (suffix ?? '');
}

export const stringFunctions = [
  builtin(
    'substring',
    [string('string'), number('start position'), optional(number('length'))],
    ([text, start, length], { budget }) => {
      const all = characters(text, budget);
      const from = indexAt(start, all.length);
      const count = length === undefined ? all.length : toWhole(length);
      if (from < 0 || from > all.length || count < 0) return null;
      const part = all.slice(from, from + count);
      return typeof part === 'string' ? part : part.join('');
    },
  ),
  builtin(
    'string length',
    [string('string')],
    ([text], env) => characters(text, env.budget).length,
  ),
  changeCase('upper case', (text) => text.toUpperCase()),
  changeCase('lower case', (text) => text.toLowerCase()),
  search('substring before', (text, _, at) => (at < 0 ? '' : text.slice(0, at))),
  search('substring after', (text, match, at) => (at < 0 ? '' : text.slice(at + match.length))),
  search('contains', (_text, _match, at) => at >= 0),
  builtin('starts with', [string('string'), string('match')], ([a, b]) => a.startsWith(b)),
  builtin('ends with', [string('string'), string('match')], ([a, b]) => a.endsWith(b)),
  builtin('trim', [string('string')], ([text]) => trim(text)),
  builtin('is blank', [string('string')], ([text]) => BLANK.test(text)),
  builtin('uuid', [], () => randomUUID(), { volatile: true, cost: 10 }),
  builtin('to base64', [string('value')], ([text]) => Buffer.from(text).toString('base64'), {
    cost: 10,
  }),
  builtin(
    'from base64',
    [string('value')],
    ([text]) => (BASE64.test(text) ? Buffer.from(text, 'base64').toString() : null),
    { cost: 10 },
  ),
  builtin('string join', [list('list'), optional(stringOrNull('delimiter'))], join),
  builtin(
    'string join',
    [list('list'), stringOrNull('delimiter'), stringOrNull('prefix'), stringOrNull('suffix')],
    join,
  ),
];
