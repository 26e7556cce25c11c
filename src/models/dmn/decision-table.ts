import type { DmnTable } from 'dmn-moddle';
import { same } from '../feel/comparison.js';
import type { Expression, UnaryTests } from '../feel/compile.js';
import type { Environment } from '../feel/environment.js';
import { intern } from '../feel/intern.js';
import { type FeelContext, type FeelValue, isContext, setEntry } from '../feel/values.js';
import { type Cells, type Place, within } from './cells.js';
import type { Evaluation, Logic } from './evaluation.js';
import { type Hit, hitPolicies, type HitPolicy } from './hit-policies.js';

interface Output {
  name: string;
  value: Expression;
}

interface Rule {
  id: string;
  row: number;
  tests: UnaryTests[];
  result: Expression;
}

export function ruleIdOf({ id }: { id?: string }, index: number): string {
  return id ?? `rule ${index + 1}`;
}

/** One output gives its value, several give a context, and no output gives null. */
function resultOf(outputs: Output[]): Expression {
  if (outputs.length <= 1) return outputs[0]?.value ?? (() => null);
  return (env) => {
    env.budget.spend(outputs.length);
    const context: FeelContext = {};
    for (const { name, value } of outputs) setEntry(context, name, value(env));
    return context;
  };
}

function readHitPolicy(table: DmnTable, cells: Cells): HitPolicy {
  const name = table.aggregation ? `${table.hitPolicy} ${table.aggregation}` : table.hitPolicy;
  const hitPolicy = hitPolicies.get(name) ?? cells.refuse(table, `unknown hit policy "${name}"`);
  if (hitPolicy.singleOutput && table.output?.length !== 1) {
    cells.refuse(table, `the hit policy ${name} needs exactly one output column`);
  }
  return hitPolicy;
}

function readOutputNames(table: DmnTable, cells: Cells): string[] {
  const names = (table.output ?? []).map(({ name }) => intern(name ?? ''));
  if (names.length === 0) cells.refuse(table, 'a decision table needs an output column');
  if (names.length > 1 && (names.includes('') || new Set(names).size < names.length)) {
    cells.refuse(table, 'with several output columns, each needs a name of its own');
  }
  return names;
}

async function readRules(
  table: DmnTable,
  names: string[],
  place: Place,
  cells: Cells,
): Promise<Rule[]> {
  const inputCount = table.input?.length ?? 0;
  const rules: Rule[] = [];
  for (const [index, rule] of (table.rule ?? []).entries()) {
    const { inputEntry = [], outputEntry = [] } = rule;
    const at = within(place, `rule ${index + 1}`, rule);
    if (inputEntry.length !== inputCount || outputEntry.length !== names.length) {
      cells.refuse(
        rule,
        `${at.description}: needs ${inputCount} input and ${names.length} output entries`,
      );
    }
    const tests = inputEntry.map((cell, n) => cells.unaryTests(cell, within(at, `input ${n + 1}`)));
    const outputs = outputEntry.map((cell, column) => ({
      name: names[column] ?? '',
      value: cells.expression(cell, within(at, `output ${column + 1}`)),
    }));
    rules.push({
      id: ruleIdOf(rule, index),
      row: index + 1,
      tests,
      result: resultOf(outputs),
    });
    await cells.pause();
  }
  return rules;
}

/** Orders hits by where their outputs stand among each column's listed values, left column first. */
function readPriorities(
  table: DmnTable,
  place: Place,
  cells: Cells,
): (hits: Hit[], env: Environment) => Hit[] {
  const outputs = table.output ?? [];
  const columns = outputs.flatMap(({ name = '', outputValues: cell }) => {
    if (!cell?.text) return [];
    const list = { $type: cell.$type, id: cell.id, text: `[${cell.text}\n]` };
    return [{ name, listed: cells.expression(list, within(place, 'output values')) }];
  });
  const rank = (result: FeelValue, env: Environment): number[] =>
    columns.map(({ name, listed }) => {
      const value = outputs.length > 1 && isContext(result) ? (result[name] ?? null) : result;
      const values = [listed(env)].flat();
      env.budget.spend(values.length);
      const index = values.findIndex((each) => same(each, value, env.budget));
      return index < 0 ? values.length : index;
    });
  return (hits, env) =>
    hits
      .map((hit) => ({ hit, ranks: rank(hit.result, env) }))
      .sort((a, b) => a.ranks.reduce((order, own, n) => order || own - (b.ranks[n] ?? 0), 0))
      .map(({ hit }) => hit);
}

function matches({ tests }: Rule, inputs: FeelValue[], env: Environment): boolean {
  env.budget.spend(1 + (tests.length >> 3));
  return tests.every((test, column) => test(inputs[column] ?? null, env));
}

type NoteMatch = (rule: Rule, result: FeelValue) => void;

/** Writes a table's inputs and matched rules into an evaluation, however often the table runs. */
function recorderOf(table: DmnTable): (evaluation: Evaluation, inputs: FeelValue[]) => NoteMatch {
  const inputs = (table.input ?? []).map(({ id = '', label, inputExpression }) => ({
    id,
    label: label || (inputExpression?.text ?? ''),
  }));
  const columns = (table.output ?? []).map(({ id = '', name = '', label }) => ({
    id,
    key: intern(name),
    name: label || name,
  }));
  return (evaluation, values) => {
    const { noted } = evaluation;
    if (!noted.has(table)) {
      noted.add(table);
      for (const [column, { id, label }] of inputs.entries())
        evaluation.inputs.push({ id, label, value: values[column] ?? null });
    }
    return (rule, result) => {
      if (noted.has(rule)) return;
      noted.add(rule);
      const byKey = columns.length > 1 && isContext(result) ? result : undefined;
      const outputs = columns.map(({ id, key, name }) => ({
        id,
        name,
        value: byKey ? (byKey[key] ?? null) : result,
      }));
      evaluation.ruleIds.push(rule.id);
      evaluation.rules.push({ id: rule.id, index: rule.row, outputs });
    };
  };
}

export async function compileTable(table: DmnTable, place: Place, cells: Cells): Promise<Logic> {
  const names = readOutputNames(table, cells);
  const hitPolicy = readHitPolicy(table, cells);
  const inputs = (table.input ?? []).map((input, column) => {
    const at = within(place, `input ${column + 1}`, input);
    return cells.expression(
      input.inputExpression ?? cells.refuse(input, `${at.description}: no expression`),
      at,
    );
  });
  const rules = await readRules(table, names, place, cells);
  const prioritize = hitPolicy.byPriority ? readPriorities(table, place, cells) : undefined;
  const defaults = resultOf(
    (table.output ?? []).flatMap(({ name = '', defaultOutputEntry: cell }) =>
      cell ? [{ name, value: cells.expression(cell, within(place, 'default output')) }] : [],
    ),
  );
  const record = recorderOf(table);
  return (env, evaluation) => {
    env.budget.spend(inputs.length);
    const values = inputs.map((input) => input(env));
    const noteMatch = evaluation && record(evaluation, values);
    const hits: Hit[] = [];
    for (const rule of rules) {
      if (!matches(rule, values, env)) continue;
      const result = rule.result(env);
      hits.push({ row: rule.row, result });
      noteMatch?.(rule, result);
      if (hitPolicy.stopsAtFirst) break;
    }
    if (hits.length === 0) return defaults(env);
    return hitPolicy.decide(prioritize?.(hits, env) ?? hits, env.budget);
  };
}
