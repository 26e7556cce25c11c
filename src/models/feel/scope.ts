import type { Environment } from './environment.js';
import { type FeelValue, getEntry, isContext } from './values.js';

/** A local variable at run time. A frame with no name has a context, whose entries are all visible. */
export interface Frame {
  name: string | null;
  value: FeelValue;
  parent: Frame | null;
}

export type Run = (env: Environment, frame: Frame | null) => FeelValue;

/** A compiled piece of syntax. */
export interface Code {
  run: Run;
  /** Units for one run. Whoever runs the code repeatedly charges this each time. */
  cost: number;
  /** How many levels of the stack a run can take. */
  height: number;
  /** Set when the value is known at compile time. */
  constant?: { value: FeelValue };
}

/** The local names at a place in the source. */
export class Scope {
  /** How many frames a lookup from here may have to pass. */
  readonly frames: number;
  private readonly read = new Set<string>();

  constructor(
    private readonly parent: Scope | null = null,
    private readonly names: ReadonlySet<string> = new Set(),
    frames = names.size,
  ) {
    this.frames = (parent?.frames ?? 0) + frames;
  }

  /** Whether the name is a local one; notes that it is read. */
  resolve(name: string): boolean {
    if (!this.names.has(name)) return this.parent?.resolve(name) ?? false;
    this.read.add(name);
    return true;
  }

  isRead(name: string): boolean {
    return this.read.has(name);
  }
}

/** The innermost local value with that name, among those that `wanted` accepts. */
export function findLocal(
  innermost: Frame | null,
  name: string,
  wanted?: (value: FeelValue) => boolean,
): FeelValue | undefined {
  for (let frame = innermost; frame; frame = frame.parent) {
    let value: FeelValue | undefined;
    if (frame.name === name) value = frame.value;
    else if (frame.name === null && isContext(frame.value)) value = getEntry(frame.value, name);
    if (value !== undefined && (!wanted || wanted(value))) return value;
  }
  return undefined;
}

export function combine(parts: readonly Code[], run: Run, ownCost = 1): Code {
  let [cost, height] = [ownCost, 0];
  for (const part of parts) {
    cost += part.cost;
    height = Math.max(height, part.height);
  }
  return { run, cost, height: height + 1 };
}

export function constant(value: FeelValue): Code {
  return { run: () => value, cost: 1, height: 1, constant: { value } };
}
