import type { DmnDecision, DmnTable } from 'dmn-moddle';
import type { Environment } from '../feel/environment.js';
import { FeelError } from '../feel/errors.js';
import { type FeelValue, typeOf } from '../feel/values.js';
import { Cells } from './cells.js';
import { compileTable } from './decision-table.js';
import type { Evaluation, Logic } from './evaluation.js';
import { readDefinitions } from './read-definitions.js';

export interface Decision {
  id: string;
  name: string;
  /** Evaluates the required decisions first. Throws FeelError naming the decision that failed. */
  evaluate(env: Environment, trace?: Evaluation[]): FeelValue;
}

export interface DecisionGraph {
  id: string;
  name: string;
  decisions: Map<string, Decision>;
}

interface Compiled {
  element: DmnDecision;
  logic: Logic;
}

interface Node {
  id: string;
  /** The name under which other decisions see the result. */
  variable: string;
  logic: Logic;
  required: Node[];
  /** The length of the longest chain of requirements from here. */
  depth: number;
}

const MAX_REQUIREMENT_DEPTH = 100;
const DECISION_COST = 5;
// These document a diagram and take no part in evaluating it.
const DESCRIPTIVE = ['dmn:InputData', 'dmn:KnowledgeSource'];
const CHECKED_TYPES = new Map([
  ...['string', 'number', 'boolean', 'date', 'time'].map((name) => [name, name] as const),
  ['dateTime', 'date and time'],
  ['dayTimeDuration', 'days and time duration'],
  ['yearMonthDuration', 'years and months duration'],
]);

async function compileLogic(decision: DmnDecision, cells: Cells): Promise<Logic> {
  await cells.pause();
  const logic = decision.decisionLogic;
  const place = { description: `decision "${decision.id}"`, id: decision.id };
  if (decision.knowledgeRequirement?.length) {
    cells.refuse(decision, 'business knowledge models are not supported');
  }
  if (logic?.$type === 'dmn:DecisionTable') return compileTable(logic as DmnTable, place, cells);
  if (logic?.$type === 'dmn:LiteralExpression') return cells.expression(logic, place);
  const found = logic ? `${logic.$type} is not supported` : 'it has neither';
  return cells.refuse(decision, `a decision needs a table or a literal expression: ${found}`);
}

/** A decision's declared type converts nothing, but a result of another type is a failure. */
function checkingType(logic: Logic, typeRef = ''): Logic {
  const expected = CHECKED_TYPES.get(typeRef.replace('feel:', ''));
  if (!expected) return logic;
  return (env, evaluation) => {
    const result = logic(env, evaluation);
    if (result === null || typeOf(result) === expected) return result;
    throw new FeelError(`the result must be of type ${expected}, but is of type ${typeOf(result)}`);
  };
}

function linkDecisions(compiled: Compiled[], cells: Cells): Map<DmnDecision, Node> {
  const byReference = new Map(compiled.map((each) => [`#${each.element.id}`, each]));
  const nodes = new Map<DmnDecision, Node>();
  const tooDeep = `required decisions are nested more than ${MAX_REQUIREMENT_DEPTH} deep`;
  const link = ({ element, logic }: Compiled, path: DmnDecision[]): Node => {
    const known = nodes.get(element);
    if (known) return known;
    if (path.includes(element)) cells.refuse(element, 'the decision requires itself');
    if (path.length > MAX_REQUIREMENT_DEPTH) cells.refuse(element, tooDeep);
    const id = element.id ?? cells.refuse(element, 'a decision has no id');
    const required = (element.informationRequirement ?? []).flatMap(({ requiredDecision }) => {
      if (!requiredDecision) return [];
      const { href = '' } = requiredDecision;
      const target = byReference.get(href);
      if (!target) cells.refuse(element, `the required decision "${href}" is not in this file`);
      return [link(target, [...path, element])];
    });
    const depth = required.reduce((deepest, each) => Math.max(deepest, each.depth + 1), 0);
    if (depth > MAX_REQUIREMENT_DEPTH) cells.refuse(element, tooDeep);
    const variable = element.variable?.name ?? id;
    const node = { id, variable, logic, required, depth };
    nodes.set(element, node);
    return node;
  };
  for (const each of compiled) link(each, []);
  return nodes;
}

/** The environment with the results of a decision's requirements, each evaluated only once. */
function withRequired(
  node: Node,
  env: Environment,
  trace: Evaluation[] | undefined,
  results: Map<Node, FeelValue>,
): Environment {
  const visible = new Map<string, FeelValue>();
  for (const required of node.required) {
    if (!results.has(required)) results.set(required, evaluate(required, env, trace, results));
    visible.set(required.variable, results.get(required) ?? null);
  }
  const lookup: Environment['lookup'] = (name) =>
    visible.has(name) ? visible.get(name) : env.lookup(name);
  return { lookup, now: env.now, budget: env.budget };
}

function evaluate(
  node: Node,
  env: Environment,
  trace?: Evaluation[],
  results?: Map<Node, FeelValue>,
): FeelValue {
  const scope = node.required.length
    ? withRequired(node, env, trace, results ?? new Map<Node, FeelValue>())
    : env;
  try {
    env.budget.spend(DECISION_COST + node.required.length);
    if (!trace) return node.logic(scope);
    const evaluation: Evaluation = { id: node.id, inputs: [], ruleIds: [], output: null };
    trace.push(evaluation);
    return (evaluation.output = node.logic(scope, evaluation));
  } catch (error) {
    if (!(error instanceof FeelError)) throw error;
    throw new FeelError(`decision "${node.id}": ${error.message}`);
  }
}

/** Reads and compiles a DMN file. Throws ModelError for anything in it that cannot run. */
export async function loadDecisions(resource: {
  name: string;
  xml: string;
}): Promise<DecisionGraph> {
  const definitions = await readDefinitions(resource.name, resource.xml);
  const cells = new Cells(resource.name);
  const graphId = definitions.id ?? cells.refuse(definitions, 'the definitions have no id');
  cells.checkLanguage(definitions, definitions.expressionLanguage);
  if (definitions.import?.length) cells.refuse(definitions, 'imports are not supported');
  const elements = (definitions.drgElement ?? []).filter((e) => !DESCRIPTIVE.includes(e.$type));
  const unsupported = elements.find(({ $type }) => $type !== 'dmn:Decision');
  if (unsupported) cells.refuse(unsupported, `${unsupported.$type} is not supported`);
  if (elements.length === 0) cells.refuse(definitions, 'the file has no decision');

  const compiled: Compiled[] = [];
  for (const element of elements) {
    const logic = checkingType(await compileLogic(element, cells), element.variable?.typeRef);
    compiled.push({ element, logic });
  }
  const decisions = new Map<string, Decision>();
  for (const [{ name }, node] of linkDecisions(compiled, cells)) {
    const { id } = node;
    decisions.set(id, {
      id,
      name: name ?? id,
      evaluate: (env, trace) => evaluate(node, env, trace),
    });
  }
  return { id: graphId, name: definitions.name ?? graphId, decisions };
}
