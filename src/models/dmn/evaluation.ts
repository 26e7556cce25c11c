import type { Environment } from '../feel/environment.js';
import type { FeelValue } from '../feel/values.js';

export interface MatchedRule {
  id: string;
  index: number;
  outputs: { id: string; name: string; value: FeelValue }[];
}

/**
 * How one decision came to its result, through every table in it or in a knowledge model that it
 * called. A table that ran several times shows its first inputs, and each matched rule once.
 * When a decision fails, its evaluation is the last in the trace.
 */
export interface Evaluation {
  id: string;
  /** The kind of the decision's outermost box, in Zeebe's words, such as DECISION_TABLE. */
  type: string;
  inputs: { id: string; label: string; value: FeelValue }[];
  ruleIds: string[];
  /** The rules of `ruleIds`, each with its row number (from 1) and the outputs of its first match. */
  rules: MatchedRule[];
  output: FeelValue;
  /** The tables and rules that are already listed, so that each is listed once. */
  noted: Set<object>;
}

/** A table or another boxed expression. Each table in it fills in the evaluation, if it is given one. */
export type Logic = (env: Environment, evaluation?: Evaluation) => FeelValue;
