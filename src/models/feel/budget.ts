import { FeelError } from './errors.js';

const DEFAULT_UNITS = 2_000_000;
const CHARACTERS_PER_UNIT = 8;
const MAX_STACK_LEVELS = 1500;

/** Abandons a step that outgrew its allowance. Unlike a FeelError, it is no fault of the model. */
export class AllowanceUsed extends Error {}

/**
 * Limits the work of one engine step. A unit stands for up to about 100 ns of CPU. Counting work
 * instead of time makes a model stop at the same place on every node, however busy the node is.
 */
export class Budget {
  private left: number;
  private stackLevels = 0;
  private readonly floor: number;

  /**
   * An `allowance` is a lower limit that throws AllowanceUsed, and changes nothing until it is reached.
   * `isStrict` makes it an error to use text as a number. That flag is here because every operation
   * gets the budget.
   */
  constructor(
    units = DEFAULT_UNITS,
    allowance = units,
    readonly isStrict = false,
  ) {
    this.left = units;
    this.floor = units - allowance;
  }

  get remaining(): number {
    return Math.max(this.left, 0);
  }

  spend(units: number): void {
    if ((this.left -= units) < this.floor) {
      if (this.floor > 0) throw new AllowanceUsed();
      throw new FeelError(
        'the work limit for one step is used up: the model loops too long or builds too large a value',
      );
    }
  }

  spendOnText(characters: number): void {
    this.spend(Math.floor(characters / CHARACTERS_PER_UNIT));
  }

  /** Runs a function body whose syntax is `levels` deep, so that recursion cannot exhaust the stack. */
  nest<Result>(levels: number, run: () => Result): Result {
    if (this.stackLevels + levels > MAX_STACK_LEVELS) {
      throw new FeelError('function calls are nested too deeply');
    }
    this.stackLevels += levels;
    try {
      return run();
    } finally {
      this.stackLevels -= levels;
    }
  }
}
