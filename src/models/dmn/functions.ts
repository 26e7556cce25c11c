import type { DmnBox } from 'dmn-moddle';
import { type Environment, inside } from '../feel/environment.js';
import { FeelError } from '../feel/errors.js';
import { FeelFunction, type FeelValue } from '../feel/values.js';
import { typeCheck } from './declared-types.js';
import type { Evaluation, Logic } from './evaluation.js';

const CALL_COST = 10;
const CALL_STACK_LEVELS = 6;

/** A knowledge model or a boxed function. */
export class BoxedFunction {
  readonly parameters: string[];
  body: Logic = () => null;
  private readonly checks: ((value: FeelValue) => FeelValue)[];

  constructor(definition: DmnBox | undefined) {
    const declared = definition?.formalParameter ?? [];
    this.parameters = declared.map(({ name = '' }) => name);
    this.checks = declared.map(({ name, typeRef }) =>
      typeCheck(`the parameter "${name}"`, typeRef),
    );
  }

  call(values: (FeelValue | undefined)[], env: Environment, evaluation?: Evaluation): FeelValue {
    env.budget.spend(CALL_COST + this.parameters.length * 2);
    const given = new Map<string, FeelValue>();
    for (const [index, name] of this.parameters.entries()) {
      const value = values[index];
      if (value === undefined) throw new FeelError(`the parameter "${name}" is not given`);
      this.checks[index]?.(value);
      given.set(name, value);
    }
    const scope = inside(env, (name) => given.get(name));
    return env.budget.nest(CALL_STACK_LEVELS, () => this.body(scope, evaluation));
  }

  toValue(env: Environment, evaluation?: Evaluation): FeelFunction {
    return new FeelFunction(this.parameters, (values) => this.call(values, env, evaluation));
  }
}

/** Lets logic call the knowledge models that it requires, by their names. */
export function withKnowledge(logic: Logic, required: Map<string, BoxedFunction>): Logic {
  if (required.size === 0) return logic;
  return (env, evaluation) =>
    logic(
      inside(env, (name) => required.get(name)?.toValue(env, evaluation)),
      evaluation,
    );
}
