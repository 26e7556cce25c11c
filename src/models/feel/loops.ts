import type { Environment } from './environment.js';
import { add, compareNumbers, isNumber } from './numbers.js';
import { indexAt } from './operators.js';
import { type Code, type Frame, type Run, combine } from './scope.js';
import { isTextAndNumber, textForNumber } from './text-for-number.js';
import type { FeelValue } from './values.js';

export interface Source {
  name: string;
  from: Code;
  to?: Code;
}

/** Called for each combination of items; returns whether to go on. */
type Visit = (frame: Frame | null) => boolean;

function itemsOf({ from, to }: Source, env: Environment, frame: Frame | null): FeelValue[] | null {
  env.budget.spend(from.cost + (to?.cost ?? 0));
  const first = from.run(env, frame);
  if (!to) return Array.isArray(first) ? first : null;
  const last = to.run(env, frame);
  const { budget } = env;
  if (isTextAndNumber(first, last)) return textForNumber("a loop's range", budget);
  if (!isNumber(first) || !isNumber(last)) return null;
  const step = compareNumbers(first, last, budget) <= 0 ? 1 : -1;
  const items = [];
  for (let at = first; compareNumbers(at, last, budget) * step <= 0; at = add(at, step, budget)) {
    budget.spend(1);
    items.push(at);
  }
  return items;
}

/** Whether the walk reached its end; null if a source is not a list. Later sources see earlier names. */
function walk(
  sources: readonly Source[],
  level: number,
  env: Environment,
  parent: Frame | null,
  visit: Visit,
): boolean | null {
  const source = sources[level];
  if (!source) return visit(parent);
  const items = itemsOf(source, env, parent);
  if (!items) return null;
  for (const value of items) {
    env.budget.spend(1);
    const outcome = walk(sources, level + 1, env, { name: source.name, value, parent }, visit);
    if (outcome !== true) return outcome;
  }
  return true;
}

function loop(sources: readonly Source[], body: Code, run: Run): Code {
  const bounds = sources.flatMap(({ from, to }) => (to ? [from, to] : [from]));
  const { height } = combine([...bounds, body], run);
  return { run, cost: 2, height: height + sources.length };
}

export function forLoop(sources: readonly Source[], body: Code, readsPartial: boolean): Code {
  return loop(sources, body, (env, outer) => {
    const results: FeelValue[] = [];
    const finished = walk(sources, 0, env, outer, (parent) => {
      env.budget.spend(body.cost + (readsPartial ? results.length >> 1 : 0));
      const frame = readsPartial ? { name: 'partial', value: results.slice(), parent } : parent;
      results.push(body.run(env, frame));
      return true;
    });
    return finished ? results : null;
  });
}

/** `some` when the deciding value is true, `every` when it is false. */
export function quantifier(sources: readonly Source[], body: Code, deciding: boolean): Code {
  return loop(sources, body, (env, outer) => {
    let result: boolean | null = !deciding;
    const finished = walk(sources, 0, env, outer, (frame) => {
      env.budget.spend(body.cost);
      const value = body.run(env, frame);
      if (typeof value !== 'boolean') result = null;
      return value !== deciding;
    });
    return finished === null ? null : finished ? result : deciding;
  });
}

/** `list[condition]`: a number picks one item, anything else keeps the items it is true for. */
export function filter(target: Code, condition: Code, mayBeIndexVariable: boolean): Code {
  return combine([target, condition], (env, outer) => {
    const list = target.run(env, outer);
    if (!Array.isArray(list)) return null;
    if (mayBeIndexVariable) {
      const position = condition.run(env, outer);
      if (isNumber(position)) return list[indexAt(position, list.length)] ?? null;
    }
    const kept = [];
    for (const [index, value] of list.entries()) {
      env.budget.spend(condition.cost + 1);
      const parent = { name: 'item', value, parent: outer };
      const verdict = condition.run(env, { name: null, value, parent });
      if (verdict === true) kept.push(value);
      else if (index === 0 && isNumber(verdict)) return list[indexAt(verdict, list.length)] ?? null;
    }
    return kept;
  });
}
