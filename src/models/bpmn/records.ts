import type { Json, JsonObject } from '../../values/json.js';

/** One deployed version of a process, a decision or a form. */
export interface DefinitionRef {
  key: number;
  id: string;
  version: number;
}

/** What a step reports: nothing, where it went, or that and every value that it worked out. */
export type Recording = 'path' | 'values' | undefined;

export interface Place {
  process: DefinitionRef;
  id: string;
  /** With values: which instance it is of each multi-instance activity around it, from 0. */
  loop?: number[];
}

export interface EvaluatedDecision {
  id: string;
  ruleIds: string[];
  /** With values. */
  inputs?: { label: string; value: Json }[];
  output?: Json;
}

/** One thing that a step did, in the order in which it did them. */
export type StepRecord =
  | { kind: 'process'; process: DefinitionRef; isCalledByRoot: boolean }
  | ({ kind: 'element' } & Place)
  /** A flow is reported only where its source has several. */
  | ({ kind: 'flow' } & Place)
  /** The decisions that the called one requires come first. */
  | ({ kind: 'decision'; called: DefinitionRef; evaluated: EvaluatedDecision[] } & Place)
  | ({ kind: 'form'; called: DefinitionRef } & Place)
  | ({ kind: 'inputs' | 'wrote'; variables: JsonObject } & Place);
