import type { Operator } from './operators.js';
import type { FeelValue } from './values.js';

/** The name under which a unary test sees its input. */
export const INPUT = '?';

/** One `name in …` of a loop: over a list, or over the numbers from `from` to `to`. */
export interface Iteration {
  name: string;
  from: Syntax;
  to?: Syntax;
}

export interface Call {
  kind: 'call';
  position: number;
  callee: Syntax;
  values: Syntax[];
  /** The parameter each value is for, when the call names them. */
  names?: string[];
}

export interface Loop {
  kind: 'for' | 'some' | 'every';
  iterations: Iteration[];
  body: Syntax;
}

export type Syntax =
  | { kind: 'literal'; value: FeelValue }
  | { kind: 'temporal'; position: number; text: string }
  | { kind: 'name'; position: number; name: string }
  | { kind: 'path'; target: Syntax; name: string }
  | { kind: 'filter'; target: Syntax; condition: Syntax }
  | { kind: 'negate'; operand: Syntax }
  | { kind: 'binary'; operator: Operator; left: Syntax; right: Syntax }
  | { kind: 'and' | 'or'; operands: Syntax[] }
  | { kind: 'in'; input: Syntax; tests: Syntax[] }
  | { kind: 'between'; input: Syntax; low: Syntax; high: Syntax }
  | { kind: 'instanceOf'; operand: Syntax; type: string; listDepth: number }
  | { kind: 'if'; condition: Syntax; whenTrue: Syntax; otherwise: Syntax }
  | { kind: 'range'; start: Syntax; end: Syntax; includesStart: boolean; includesEnd: boolean }
  | { kind: 'list'; items: Syntax[] }
  | { kind: 'context'; entries: { key: string; value: Syntax }[] }
  | { kind: 'function'; parameters: string[]; body: Syntax }
  | Call
  | Loop;
