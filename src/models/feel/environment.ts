import type { Budget } from './budget.js';
import type { FeelValue } from './values.js';

/** All that an expression can see of the world. */
export interface Environment {
  lookup(name: string): FeelValue | undefined;
  /** Epoch milliseconds. */
  now: number;
  budget: Budget;
}
