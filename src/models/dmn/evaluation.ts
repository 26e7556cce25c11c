import type { Environment } from '../feel/environment.js';
import type { FeelValue } from '../feel/values.js';

/** How one decision came to its result. A literal expression has no inputs and no rules. */
export interface Evaluation {
  id: string;
  inputs: { label: string; value: FeelValue }[];
  ruleIds: string[];
  output: FeelValue;
}

/** A decision's table or expression. A table fills in the evaluation, if it is given one. */
export type Logic = (env: Environment, evaluation?: Evaluation) => FeelValue;
