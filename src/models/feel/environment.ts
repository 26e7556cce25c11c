import type { Budget } from './budget.js';
import type { FeelValue } from './values.js';

/** All that an expression can see of the world. */
export interface Environment {
  lookup(name: string): FeelValue | undefined;
  /** Epoch milliseconds. */
  now: number;
  budget: Budget;
}

/** An environment in which `lookUpFirst` is asked before the outer one. */
export function inside(outer: Environment, lookUpFirst: Environment['lookup']): Environment {
  const { now, budget } = outer;
  const lookup: Environment['lookup'] = (name) => {
    budget.spend(1);
    const own = lookUpFirst(name);
    return own === undefined ? outer.lookup(name) : own;
  };
  return { lookup, now, budget };
}
