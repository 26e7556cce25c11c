import type { JsonObject } from '../values/json.js';

/** What a fact belongs to, narrowest first. */
export enum FactScope {
  APPLICATION = 'APPLICATION',
  YEAR = 'YEAR',
  STUDENT = 'STUDENT',
}

/** The facts that reach one application, by where each is kept. */
export type ScopedFacts = Record<FactScope, JsonObject>;

/** The facts that one action set, and the values that they replaced. Null stands for no value. */
export interface FactsChange {
  before: ScopedFacts;
  after: ScopedFacts;
}
