import type { DmnElement, DmnText } from 'dmn-moddle';
import {
  type Expression,
  type UnaryTests,
  compileExpression,
  compileUnaryTests,
} from '../feel/compile.js';
import { FeelSyntaxError } from '../feel/errors.js';
import { ModelError } from './model-error.js';

/** Compiles the FEEL in one DMN file. Tables repeat their cells, so each text is compiled once. */
export class Cells {
  private readonly expressions = new Map<string, Expression>([['', () => null]]);
  private readonly tests = new Map<string, UnaryTests>();

  constructor(private readonly file: string) {}

  refuse(element: DmnElement | undefined, cause: string): never {
    throw new ModelError(this.file, element?.id, cause);
  }

  checkLanguage(element: DmnElement, language: string | undefined): void {
    if (language && !/feel/i.test(language)) {
      this.refuse(element, `the expression language "${language}" is not supported; use FEEL`);
    }
  }

  /** `place` tells a reader where to look, because Camunda Modeler does not show a cell's id. */
  expression(cell: DmnText, place: string): Expression {
    return this.compile(cell, place, this.expressions, compileExpression);
  }

  unaryTests(cell: DmnText, place: string): UnaryTests {
    return this.compile(cell, place, this.tests, compileUnaryTests);
  }

  private compile<Compiled>(
    cell: DmnText,
    place: string,
    cache: Map<string, Compiled>,
    compile: (source: string) => Compiled,
  ): Compiled {
    this.checkLanguage(cell, cell.expressionLanguage);
    if (cell.importedValues) this.refuse(cell, `${place}: imported values are not supported`);
    const source = cell.text?.trim() ?? '';
    try {
      const compiled = cache.get(source) ?? compile(source);
      cache.set(source, compiled);
      return compiled;
    } catch (error) {
      if (error instanceof FeelSyntaxError) this.refuse(cell, `${place}: ${error.message}`);
      throw error;
    }
  }
}
