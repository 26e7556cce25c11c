import type { DmnBox, DmnElement, DmnTable } from 'dmn-moddle';
import { inside } from '../feel/environment.js';
import { type FeelContext, type FeelValue, getEntry, setEntry } from '../feel/values.js';
import { type Cells, type Place, seeing, within } from './cells.js';
import { compileTable } from './decision-table.js';
import type { Logic } from './evaluation.js';
import { BoxedFunction } from './functions.js';

const BOX_COST = 5;
const BOX_STACK_LEVELS = 4;

type Entry = [name: string, value: Logic];

function contextOf(entries: Entry[]): Logic {
  return (env, evaluation) => {
    env.budget.spend(BOX_COST + entries.length * 2);
    const context: FeelContext = {};
    for (const [name, value] of entries) setEntry(context, name, value(env, evaluation));
    return context;
  };
}

function listOf(items: Logic[]): Logic {
  return (env, evaluation) => {
    env.budget.spend(items.length);
    return items.map((item) => item(env, evaluation));
  };
}

/** Compiles the boxed expressions of one DMN file, which may be nested in one another. */
export class Boxes {
  constructor(
    private readonly cells: Cells,
    private readonly knowledge: ReadonlyMap<string, BoxedFunction>,
  ) {}

  async compile(element: DmnElement | undefined, place: Place): Promise<Logic> {
    await this.cells.pause();
    if (!element) this.refuse(place, 'needs a table or a literal expression, or another box');
    if (element.$type === 'dmn:LiteralExpression') return this.cells.expression(element, place);
    const logic = await this.box(element, { ...place, id: element.id ?? place.id });
    return (env, evaluation) => {
      env.budget.spend(BOX_COST);
      return env.budget.nest(BOX_STACK_LEVELS, () => logic(env, evaluation));
    };
  }

  /** The body of a knowledge model or a boxed function. */
  body(definition: DmnBox, place: Place): Promise<Logic> {
    const { kind = 'FEEL', formalParameter = [], body } = definition;
    if (kind !== 'FEEL') this.refuse(place, `${kind} functions are not supported`);
    return this.compile(body, seeing(place, this.namesOf(formalParameter, 'parameter', place)));
  }

  private refuse(place: Place, cause: string): never {
    return this.cells.refuse(place, `${place.description}: ${cause}`);
  }

  private namesOf(named: ({ name?: string } | undefined)[], part: string, place: Place): string[] {
    const names = named.map((each) => each?.name ?? '');
    if (names.includes('') || new Set(names).size < names.length) {
      this.refuse(place, `each ${part} needs a name of its own`);
    }
    return names;
  }

  private async box(box: DmnBox, place: Place): Promise<Logic> {
    switch (box.$type) {
      case 'dmn:DecisionTable':
        return compileTable(box as DmnTable, place, this.cells);
      case 'dmn:Context':
        return this.context(box, place);
      case 'dmn:List':
        return this.list(box, place);
      case 'dmn:Relation':
        return this.relation(box, place);
      case 'dmn:Invocation':
        return this.invocation(box, place);
      case 'dmn:FunctionDefinition': {
        const defined = new BoxedFunction(box);
        defined.body = await this.body(box, place);
        return (env, evaluation) => defined.toValue(env, evaluation);
      }
      default:
        return this.refuse(place, `${box.$type} is not supported`);
    }
  }

  private async entries(
    names: string[],
    values: (DmnElement | undefined)[],
    place: Place,
  ): Promise<Entry[]> {
    const entries: Entry[] = [];
    for (const [index, name] of names.entries()) {
      entries.push([name, await this.compile(values[index], within(place, `"${name}"`))]);
    }
    return entries;
  }

  /** Each entry sees those before it. A last entry without a name is the context's result. */
  private async context({ contextEntry: all = [] }: DmnBox, outer: Place): Promise<Logic> {
    const named = all.at(-1)?.variable ? all : all.slice(0, -1);
    const names = this.namesOf(
      named.map(({ variable }) => variable),
      'entry',
      outer,
    );
    const place = seeing(outer, names);
    const entries = await this.entries(
      names,
      named.map(({ value }) => value),
      place,
    );
    const last = all[named.length];
    const result = last && (await this.compile(last.value, within(place, 'result')));
    return (env, evaluation) => {
      env.budget.spend(entries.length * 2);
      const context: FeelContext = {};
      const scope = inside(env, (name) => getEntry(context, name));
      for (const [name, value] of entries) setEntry(context, name, value(scope, evaluation));
      return result ? result(scope, evaluation) : context;
    };
  }

  private async list({ elements = [] }: DmnBox, place: Place): Promise<Logic> {
    const items: Logic[] = [];
    for (const [index, element] of elements.entries()) {
      items.push(await this.compile(element, within(place, `item ${index + 1}`)));
    }
    return listOf(items);
  }

  private async relation({ column = [], row = [] }: DmnBox, place: Place): Promise<Logic> {
    const names = this.namesOf(column, 'column', place);
    const rows: Logic[] = [];
    for (const [index, { elements = [] }] of row.entries()) {
      const at = within(place, `row ${index + 1}`);
      if (elements.length !== names.length) this.refuse(at, `needs ${names.length} cells`);
      rows.push(contextOf(await this.entries(names, elements, at)));
    }
    return listOf(rows);
  }

  /** As in Camunda, a parameter that is not bound takes the variable of its name. */
  private async invocation({ calledFunction, binding = [] }: DmnBox, place: Place): Promise<Logic> {
    const name = calledFunction?.text?.trim() ?? '';
    const called = this.knowledge.get(name);
    if (!called) this.refuse(place, `no knowledge model is named "${name}"`);
    const names = this.namesOf(
      binding.map(({ parameter }) => parameter),
      'parameter',
      place,
    );
    const formulas = binding.map(({ bindingFormula }) => bindingFormula);
    const bindings = await this.entries(names, formulas, place);
    return (env, evaluation) => {
      env.budget.spend(bindings.length * 2);
      const bound = new Map<string, FeelValue>();
      for (const [parameter, value] of bindings) bound.set(parameter, value(env, evaluation));
      const scope = inside(env, (each) => bound.get(each));
      return called.call(
        called.parameters.map((each) => scope.lookup(each)),
        scope,
        evaluation,
      );
    };
  }
}
