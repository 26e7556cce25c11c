import type { Json, JsonObject } from '../../values/json.js';

/** One deployed version of a process, a decision or a form. */
export interface DefinitionRef {
  key: number;
  id: string;
  version: number;
}

/** How much a step reports: its path, its path and every value that it worked out, or nothing. */
export type Recording = 'path' | 'values' | undefined;

export interface Place {
  process: DefinitionRef;
  id: string;
  /** Its index, from 0, in each multi-instance activity around it. Set only when values are recorded. */
  loop?: number[];
}

export interface EvaluatedDecision {
  id: string;
  ruleIds: string[];
  /** The inputs and the output are set only when values are recorded. */
  inputs?: { label: string; value: Json }[];
  output?: Json;
}

/** One thing that a step did. A step reports these in the order in which they happened. */
export type StepRecord =
  | { kind: 'process'; process: DefinitionRef; isCalledByRoot: boolean }
  | ({ kind: 'element' } & Place)
  /** A flow is reported only if its source has several outgoing flows. */
  | ({ kind: 'flow' } & Place)
  /** The decisions that the called one requires come first. */
  | ({ kind: 'decision'; called: DefinitionRef; evaluated: EvaluatedDecision[] } & Place)
  | ({ kind: 'form'; called: DefinitionRef } & Place)
  | ({ kind: 'inputs' | 'wrote'; variables: JsonObject } & Place);
