import { setImmediate } from 'node:timers/promises';
import type { DmnElement, DmnText } from 'dmn-moddle';
import {
  type Expression,
  type UnaryTests,
  compileExpression,
  compileUnaryTests,
} from '../feel/compile.js';
import { FeelSyntaxError } from '../feel/errors.js';
import { Scope } from '../feel/scope.js';
import { ModelError } from './model-error.js';

const CHARACTERS_BETWEEN_PAUSES = 10_000;

/** Where a cell is, in words, because Camunda Modeler does not show a cell's id. */
export interface Place {
  description: string;
  /** The nearest id, for a cell that has none. */
  id: string | undefined;
  /** The names that the cell can see, and may call as functions. */
  scope?: Scope;
}

export function within(place: Place, part: string, element?: DmnElement): Place {
  return { ...place, description: `${place.description}, ${part}`, id: element?.id ?? place.id };
}

export function seeing(place: Place, names: string[]): Place {
  return names.length ? { ...place, scope: new Scope(place.scope, new Set(names), 0) } : place;
}

type Cache<Compiled> = Map<Scope | undefined, Map<string, Compiled>>;

/** Compiles the FEEL in one DMN file. Tables repeat their cells, so each text is compiled once. */
export class Cells {
  private readonly expressions: Cache<Expression> = new Map();
  private readonly tests: Cache<UnaryTests> = new Map();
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
    return this.compile(cell, place, this.expressions, (source, scope) =>
      compileExpression(source || 'null', scope),
    );
  }

  unaryTests(cell: DmnText, place: Place): UnaryTests {
    return this.compile(cell, place, this.tests, compileUnaryTests);
  }

  private compile<Compiled>(
    cell: DmnText,
    place: Place,
    caches: Cache<Compiled>,
    compile: (source: string, scope?: Scope) => Compiled,
  ): Compiled {
    const element = { id: cell.id ?? place.id };
    this.checkLanguage(element, cell.expressionLanguage);
    if (cell.importedValues)
      this.refuse(element, `${place.description}: imported values are not supported`);
    const source = cell.text?.trim() ?? '';
    this.sincePause += source.length;
    const cache = caches.get(place.scope) ?? new Map<string, Compiled>();
    caches.set(place.scope, cache);
    try {
      const compiled = cache.get(source) ?? compile(source, place.scope);
      cache.set(source, compiled);
      return compiled;
    } catch (error) {
      if (error instanceof FeelSyntaxError)
        this.refuse(element, `${place.description}: ${error.message}`);
      throw error;
    }
  }
}
