import { setImmediate } from 'node:timers/promises';
import type { DmnElement, DmnText } from 'dmn-moddle';
import {
  type Expression,
  type UnaryTests,
  compileExpression,
  compileUnaryTests,
} from '../feel/compile.js';
import { FeelSyntaxError } from '../feel/errors.js';
import { ModelError } from './model-error.js';

const CHARACTERS_BETWEEN_PAUSES = 10_000;

/** Where a cell is, in words, because Camunda Modeler does not show a cell's id. */
export interface Place {
  description: string;
  /** The nearest id, for a cell that has none. */
  id: string | undefined;
}

export function within(place: Place, part: string, element?: DmnElement): Place {
  return { description: `${place.description}, ${part}`, id: element?.id ?? place.id };
}

/** Compiles the FEEL in one DMN file. Tables repeat their cells, so each text is compiled once. */
export class Cells {
  private readonly expressions = new Map<string, Expression>([['', () => null]]);
  private readonly tests = new Map<string, UnaryTests>();
  private sincePause = 0;

  constructor(private readonly file: string) {}

  /** Lets the node's other work run now and then, because a large file takes seconds to compile. */
  async pause(): Promise<void> {
    if (this.sincePause < CHARACTERS_BETWEEN_PAUSES) return;
    this.sincePause = 0;
    await setImmediate();
  }

  refuse(element: { id?: string }, cause: string): never {
    throw new ModelError(this.file, element.id, cause);
  }

  checkLanguage(element: { id?: string }, language: string | undefined): void {
    if (language && !/feel/i.test(language)) {
      this.refuse(element, `the expression language "${language}" is not supported; use FEEL`);
    }
  }

  expression(cell: DmnText, place: Place): Expression {
    return this.compile(cell, place, this.expressions, compileExpression);
  }

  unaryTests(cell: DmnText, place: Place): UnaryTests {
    return this.compile(cell, place, this.tests, compileUnaryTests);
  }

  private compile<Compiled>(
    cell: DmnText,
    place: Place,
    cache: Map<string, Compiled>,
    compile: (source: string) => Compiled,
  ): Compiled {
    const element = { id: cell.id ?? place.id };
    this.checkLanguage(element, cell.expressionLanguage);
    if (cell.importedValues)
      this.refuse(element, `${place.description}: imported values are not supported`);
    const source = cell.text?.trim() ?? '';
    this.sincePause += source.length;
    try {
      const compiled = cache.get(source) ?? compile(source);
      cache.set(source, compiled);
      return compiled;
    } catch (error) {
      if (error instanceof FeelSyntaxError)
        this.refuse(element, `${place.description}: ${error.message}`);
      throw error;
    }
  }
}
