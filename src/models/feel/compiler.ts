import { Budget } from './budget.js';
import { overloadsOf } from './builtins/catalog.js';
import {
  callBuiltin,
  callValue,
  defineFunction,
  localFunction,
  runAll,
  unknownFunction,
} from './calls.js';
import { checkCellTypes, compare, equals, passes } from './comparison.js';
import type { Environment } from './environment.js';
import { FeelError, FeelSyntaxError } from './errors.js';
import { type Source, filter, forLoop, quantifier } from './loops.js';
import { plainSpaces } from './masking.js';
import { negate, type Operation, type Operator, operators, propertyOf } from './operators.js';
import { parseTemporal } from './parse-temporal.js';
import { type Code, type Run, Scope, combine, constant, findLocal } from './scope.js';
import { type Call, INPUT, type Loop, type Syntax } from './syntax.js';
import { textForNumber } from './text-for-number.js';
import { type FeelContext, FeelRange, conforms, setEntry } from './values.js';

const FOLDING_UNITS_PER_CHARACTER = 30;
const MAX_HEIGHT = 600;

/** Three-valued `or` when the deciding value is true, `and` when it is false. */
function junction(parts: readonly Code[], deciding: boolean): Code {
  return combine(parts, (env, frame) => {
    let result: boolean | null = !deciding;
    for (const part of parts) {
      const value = part.run(env, frame);
      if (value === deciding) return deciding;
      if (typeof value !== 'boolean') result = null;
    }
    return result;
  });
}

/** Turns one expression's syntax into closures, working out at once what needs no variables. */
export class Compiler {
  private readonly folding: Environment;

  constructor(
    sourceLength: number,
    private readonly isCell = false,
  ) {
    // The budget is strict, so text used as a number is not folded: its result depends on the run.
    const budget = new Budget(sourceLength * FOLDING_UNITS_PER_CHARACTER, undefined, true);
    this.folding = { lookup: () => undefined, now: 0, budget };
  }

  compile(syntax: Syntax, scope: Scope): Code {
    const code = this.translate(syntax, scope);
    if (code.height > MAX_HEIGHT) throw new FeelSyntaxError(0, 'nested too deeply');
    return code;
  }

  /** Code that says whether any test passes. It must run with the input as its innermost frame. */
  compileTests(tests: readonly Syntax[], scope: Scope): Code {
    const parts = tests.map((test) => this.compileTest(test, scope));
    return parts.length === 1 && parts[0] ? parts[0] : junction(parts, true);
  }

  private compileTest(test: Syntax, outer: Scope): Code {
    const scope = new Scope(outer, new Set([INPUT]));
    const code = this.compile(this.withRangesAsTests(test), scope);
    const { run } = code;
    if (scope.isRead(INPUT)) return junction([code], true);
    const judge = test.kind === 'literal' ? equals : passes;
    const isRange = test.kind === 'range';
    const { isCell } = this;
    return combine([code], (env, frame) => {
      const input = frame?.value ?? null;
      const value = run(env, frame);
      // A range whose ends cannot be compared is null, which must not match a null input.
      if (value === null && isRange) return null;
      if (isCell) checkCellTypes(input, value, env.budget);
      return judge(input, value, env.budget);
    });
  }

  /** In the test `[1..5] or [8..9]`, each range is asked about the input. */
  private withRangesAsTests(test: Syntax): Syntax {
    if (test.kind !== 'and' && test.kind !== 'or') return test;
    const input: Syntax = { kind: 'name', name: INPUT, position: 0 };
    const operands = test.operands.map((operand): Syntax =>
      operand.kind === 'range'
        ? { kind: 'in', input, tests: [operand] }
        : this.withRangesAsTests(operand),
    );
    return { kind: test.kind, operands };
  }

  private fold(parts: readonly Code[], code: Code): Code {
    if (!parts.every((part) => part.constant)) return code;
    try {
      return constant(code.run(this.folding, null));
    } catch (error) {
      // The code fails or is too costly to work out now, so it is left for run time.
      if (error instanceof FeelError) return code;
      throw error;
    }
  }

  private pure(parts: readonly Code[], run: Run, cost?: number): Code {
    return this.fold(parts, combine(parts, run, cost));
  }

  private translate(syntax: Syntax, scope: Scope): Code {
    const compile = (part: Syntax): Code => this.compile(part, scope);
    switch (syntax.kind) {
      case 'literal':
        return constant(syntax.value);
      case 'temporal':
        return this.pure([], (env) => parseTemporal(syntax.text, env.budget), 40);
      case 'name':
        return this.variable(syntax.name, syntax.position, scope);
      case 'path': {
        const [target, name] = [compile(syntax.target), syntax.name];
        const { run } = target;
        return this.pure([target], (env, frame) => propertyOf(run(env, frame), name, env.budget));
      }
      case 'filter': {
        const { kind } = syntax.condition;
        const condition = this.compile(syntax.condition, new Scope(scope, new Set(['item']), 2));
        const arithmetic = kind === 'binary' && /[-+*/]/.test(syntax.condition.operator);
        const mayBeIndex = arithmetic || ['literal', 'name', 'path', 'negate', 'if'].includes(kind);
        return filter(compile(syntax.target), condition, mayBeIndex);
      }
      case 'negate': {
        const operand = compile(syntax.operand);
        const run: Run = (env, frame) => {
          const value = operand.run(env, frame);
          return typeof value === 'string'
            ? textForNumber('arithmetic (-)', env.budget)
            : negate(value);
        };
        return this.pure([operand], run, 2);
      }
      case 'binary': {
        const [left, right] = [compile(syntax.left), compile(syntax.right)];
        const [a, b, operate] = [left.run, right.run, this.operation(syntax.operator)];
        const run: Run = (env, frame) => operate(a(env, frame), b(env, frame), env.budget);
        return this.pure([left, right], run);
      }
      case 'and':
      case 'or':
        return junction(syntax.operands.map(compile), syntax.kind === 'or');
      case 'in': {
        const [input, tests] = [compile(syntax.input), this.compileTests(syntax.tests, scope)];
        return combine([input, tests], (env, parent) =>
          tests.run(env, { name: INPUT, value: input.run(env, parent), parent }),
        );
      }
      case 'between': {
        const parts = [syntax.input, syntax.low, syntax.high].map(compile);
        return this.pure(parts, (env, frame) => {
          const [input = null, low = null, high = null] = runAll(parts, env, frame);
          const above = operators['>='](input, low, env.budget);
          const below = operators['<='](input, high, env.budget);
          return above === false || below === false ? false : above && below;
        });
      }
      case 'instanceOf': {
        const [operand, { type, listDepth }] = [compile(syntax.operand), syntax];
        return this.pure([operand], (env, frame) => {
          const value = operand.run(env, frame);
          return value !== null && conforms(value, type, listDepth, env.budget);
        });
      }
      case 'if': {
        const condition = compile(syntax.condition);
        const [whenTrue, otherwise] = [compile(syntax.whenTrue), compile(syntax.otherwise)];
        const [test, yes, no] = [condition.run, whenTrue.run, otherwise.run];
        return combine([condition, whenTrue, otherwise], (env, frame) =>
          test(env, frame) === true ? yes(env, frame) : no(env, frame),
        );
      }
      case 'range': {
        const parts = [syntax.start, syntax.end].map(compile);
        const { includesStart, includesEnd } = syntax;
        return this.pure(parts, (env, frame) => {
          const [start = null, end = null] = runAll(parts, env, frame);
          if (compare(start, end, env.budget) === null) return null;
          return new FeelRange(start, end, includesStart, includesEnd);
        });
      }
      case 'list': {
        const items = syntax.items.map(compile);
        return this.pure(items, (env, frame) => runAll(items, env, frame), 3);
      }
      case 'context':
        return this.context(syntax.entries, scope);
      case 'function': {
        const { parameters, body } = syntax;
        const inner = new Scope(scope, new Set(parameters), parameters.length);
        return defineFunction(parameters, this.compile(body, inner));
      }
      case 'call':
        return this.call(syntax, scope);
      case 'for':
      case 'some':
      case 'every':
        return this.loop(syntax, scope);
    }
  }

  private operation(operator: Operator): Operation {
    const operate = operators[operator];
    if (!this.isCell || (operator !== '=' && operator !== '!=')) return operate;
    return (a, b, budget) => {
      checkCellTypes(a, b, budget);
      return operate(a, b, budget);
    };
  }

  private variable(name: string, position: number, scope: Scope): Code {
    if (!scope.resolve(name) && name === INPUT) {
      throw new FeelSyntaxError(position, 'only a unary test has an input to compare with');
    }
    if (scope.frames === 0) return combine([], (env) => env.lookup(name) ?? null);
    const run: Run = (env, frame) => {
      const local = findLocal(frame, name);
      return local === undefined ? (env.lookup(name) ?? null) : local;
    };
    return combine([], run, 1 + (scope.frames >> 2));
  }

  private context(entries: readonly { key: string; value: Syntax }[], outer: Scope): Code {
    const scope = new Scope(outer, new Set(entries.map(({ key }) => key)), 1);
    const compiled = entries.map(({ key, value }) => ({ key, code: this.compile(value, scope) }));
    const run: Run = (env, parent) => {
      const context: FeelContext = {};
      const frame = { name: null, value: context, parent };
      for (const { key, code } of compiled) setEntry(context, key, code.run(env, frame));
      return context;
    };
    const parts = compiled.map(({ code }) => code);
    return this.pure(parts, run, 1 + parts.length * 2);
  }

  private call(call: Call, scope: Scope): Code {
    const parts = call.values.map((value) => this.compile(value, scope));
    if (call.callee.kind !== 'name')
      return callValue(this.compile(call.callee, scope), call, parts);
    // A context's key keeps its spaces, but a call may be spaced freely.
    const written = call.callee.name;
    const name = scope.resolve(written) ? written : plainSpaces(written).replace(/\s+/g, ' ');
    const builtin = callBuiltin(name, call, parts);
    if (scope.resolve(name)) {
      const callee = localFunction(name, 1 + (scope.frames >> 2));
      return callValue(callee, call, parts, builtin ?? undefined);
    }
    if (!builtin) throw unknownFunction(name, call);
    return overloadsOf(name).some(({ volatile }) => volatile) ? builtin : this.fold(parts, builtin);
  }

  private loop({ kind, iterations, body }: Loop, outer: Scope): Code {
    if (iterations.length > MAX_HEIGHT) throw new FeelSyntaxError(0, 'nested too deeply');
    let scope = outer;
    const sources = iterations.map(({ name, from, to }): Source => {
      const source = { name, from: this.compile(from, scope), to: to && this.compile(to, scope) };
      scope = new Scope(scope, new Set([name]));
      return source;
    });
    if (kind !== 'for') return quantifier(sources, this.compile(body, scope), kind === 'some');
    scope = new Scope(scope, new Set(['partial']));
    return forLoop(sources, this.compile(body, scope), scope.isRead('partial'));
  }
}
