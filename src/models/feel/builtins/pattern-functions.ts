import { type Matcher, RE2JS, RE2JSException } from 're2js';
import type { Budget } from '../budget.js';
import { FeelError } from '../errors.js';
import { builtin, optional, string } from './builtin.js';

const MAX_PATTERN_LENGTH = 1000;
const MAX_REPEATS = 1000;
const FIND_COST = 20;
const FLAGS = { i: RE2JS.CASE_INSENSITIVE, m: RE2JS.MULTILINE, s: RE2JS.DOTALL };
// These constructs are valid in Camunda, but need a backtracking matcher, whose time has no bound.
const NEEDS_BACKTRACKING = /\\[1-9k]|\(\?(?:[=!>]|<[=!])|[*+?}]\+/;

// Each step has its own cache, so a loop pays once for a pattern, and the charge never depends on
// earlier steps. The maps are nested because joining flags and pattern into one key takes as long as a
// match.
const compiledIn = new WeakMap<Budget, Map<string, Map<string, RE2JS | null>>>();

// A policy uses the same few patterns in every run, so small ones are also cached across steps. Each
// step is still charged for compiling them.
const recent = new Map<string, RE2JS | null>();
const MAX_RECENT = 16;
const MAX_RECENT_COST = 20_000;

/** An upper bound on the cost of compiling. It is judged from the text, so that it can be charged first. */
function compileCost(pattern: string, flags: string): number {
  let repeats = 1;
  for (const [, least, most] of pattern.matchAll(/\{(\d+),?(\d*)\}/g)) {
    repeats = Math.min(repeats * Math.max(Number(least), Number(most), 1), MAX_REPEATS);
  }
  const unicodeClasses = pattern.match(/\\p/gi)?.length ?? 0;
  // When case is ignored, RE2 converts the case of a range one character at a time.
  const ignoresCase = flags.includes('i') || /\(\?[a-z]*i/i.test(pattern);
  const wideRanges = ignoresCase ? (pattern.match(/-(?:\\x\{|[^\0-\xff])/g)?.length ?? 0) : 0;
  return (
    1000 + pattern.length * (60 + repeats * 4) + unicodeClasses * 20_000 + wideRanges * 400_000
  );
}

function build(pattern: string, flags: string): RE2JS | null {
  const source = flags.includes('x') ? pattern.replace(/(\\[^])|\s|#.*/g, '$1') : pattern;
  const bits = Object.entries(FLAGS).reduce(
    (all, [letter, bit]) => (flags.includes(letter) ? all | bit : all),
    0,
  );
  try {
    return RE2JS.compile(source, bits);
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    if (!NEEDS_BACKTRACKING.test(source) && !/repeat count/.test(error.message)) return null;
    throw new FeelError(
      `the pattern ${JSON.stringify(pattern)} is not supported: no back-references, look-around, possessive repeats or counts above ${MAX_REPEATS}`,
    );
  }
}

function compile(pattern: string, flags: string, budget: Budget): RE2JS | null {
  if (pattern.length > MAX_PATTERN_LENGTH) {
    throw new FeelError(`a pattern is longer than ${MAX_PATTERN_LENGTH} characters`);
  }
  const known = compiledIn.get(budget)?.get(flags)?.get(pattern);
  if (known !== undefined) return known;
  const cost = compileCost(pattern, flags);
  budget.spend(cost);
  const key = `${flags.length} ${flags}${pattern}`;
  const regex = recent.get(key) ?? build(pattern, flags);
  if (cost <= MAX_RECENT_COST && !recent.has(key)) {
    if (recent.size >= MAX_RECENT) recent.clear();
    recent.set(key, regex);
  }
  const byFlags = compiledIn.get(budget) ?? new Map<string, Map<string, RE2JS | null>>();
  const byPattern = byFlags.get(flags) ?? new Map<string, RE2JS | null>();
  compiledIn.set(budget, byFlags.set(flags, byPattern.set(pattern, regex)));
  return regex;
}

function scanCost(regex: RE2JS, characters: number): number {
  return FIND_COST + (characters + 1) * regex.programSize() * (1 + (regex.groupCount() >> 3));
}

/** Steps through the matches. A pattern with an open-ended repeat may read to the end for each. */
function* matchesOf(regex: RE2JS, text: string, budget: Budget): Generator<Matcher> {
  const openEnded = /[*+]|,\}/.test(regex.pattern());
  const matcher = regex.matcher(text);
  budget.spend(scanCost(regex, text.length));
  while (matcher.find()) {
    const rest = text.length - matcher.start();
    budget.spend(scanCost(regex, openEnded ? rest : Math.min(rest, regex.programSize())));
    yield matcher;
  }
}

/** The replacement with `$1` and `${name}` filled in, or null if it names a group that is not there. */
function expand(replacement: string, match: Matcher, budget: Budget): string | null {
  let valid = true;
  budget.spend(replacement.length);
  const text = replacement.replace(
    /\\([^])|\$(?:(\d\d?)|\{(\w+)\})?/g,
    (_, escaped?: string, digits?: string, name?: string) => {
      if (escaped !== undefined) return escaped;
      // As in Java, a second digit belongs to the group's number only if there is such a group.
      const short = digits !== undefined && Number(digits) > match.groupCount();
      const named = match.pattern().namedGroups();
      const group =
        name && Object.hasOwn(named, name) ? named[name] : digits?.slice(0, short ? 1 : 2);
      valid &&= Number(group) <= match.groupCount();
      const value = valid ? (match.group(Number(group)) ?? '') : '';
      budget.spendOnText(value.length);
      return short ? value + digits.slice(1) : value;
    },
  );
  return valid ? text : null;
}

export const patternFunctions = [
  builtin(
    'matches',
    [string('input'), string('pattern'), optional(string('flags'))],
    ([text, pattern, flags = ''], { budget }) => {
      const regex = compile(pattern, flags, budget);
      if (!regex) return null;
      budget.spend(scanCost(regex, text.length));
      return regex.matcher(text).find();
    },
  ),
  builtin(
    'replace',
    [string('input'), string('pattern'), string('replacement'), optional(string('flags'))],
    ([text, pattern, replacement, flags = ''], { budget }) => {
      const regex = compile(pattern, flags, budget);
      if (!regex) return null;
      let [result, copied] = ['', 0];
      for (const match of matchesOf(regex, text, budget)) {
        const inserted = expand(replacement, match, budget);
        if (inserted === null) return null;
        result += text.slice(copied, match.start()) + inserted;
        copied = match.end();
      }
      return result + text.slice(copied);
    },
  ),
  builtin('split', [string('string'), string('delimiter')], ([text, delimiter], { budget }) => {
    const regex = compile(delimiter, '', budget);
    if (!regex) return null;
    const parts = [];
    let from = 0;
    for (const match of matchesOf(regex, text, budget)) {
      if (match.end() > 0) parts.push(text.slice(from, match.start()));
      from = match.end();
    }
    return [...parts, text.slice(from)];
  }),
  builtin(
    'extract',
    [string('string', 'input'), string('pattern')],
    ([text, pattern], { budget }) => {
      const regex = compile(pattern, '', budget);
      return regex && Array.from(matchesOf(regex, text, budget), (match) => match.group());
    },
  ),
];
