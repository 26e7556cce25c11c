import type { DmnDecision, DmnTable } from 'dmn-moddle';
import { type Environment, inside } from '../feel/environment.js';
import { FeelError } from '../feel/errors.js';
import type { FeelValue } from '../feel/values.js';
import { Cells } from './cells.js';
import { type Compiled, compileLogic, variableOf } from './compile-logic.js';
import { ruleIdOf } from './decision-table.js';
import type { Evaluation, Logic } from './evaluation.js';
import { readDefinitions } from './read-definitions.js';

export interface Decision {
  id: string;
  name: string;
  /** The ids of the rules in the decision's table, in row order. It is empty if the decision is no table. */
  ruleIds: string[];
  /** Evaluates the required decisions first. Throws FeelError naming the decision that failed. */
  evaluate(env: Environment, trace?: Evaluation[]): FeelValue;
}

export interface DecisionGraph {
  id: string;
  name: string;
  decisions: Map<string, Decision>;
}

interface Node {
  id: string;
  type: string;
  variable: string;
  logic: Logic;
  required: Node[];
  /** The length of the longest chain of requirements from here. */
  depth: number;
}

const MAX_REQUIREMENT_DEPTH = 100;
const DECISION_COST = 5;

/** `dmn:DecisionTable` gives DECISION_TABLE. */
function typeOfLogic({ decisionLogic }: DmnDecision): string {
  const name = decisionLogic?.$type.replace('dmn:', '') ?? '';
  return name.replace(/\B(?=[A-Z])/g, '_').toUpperCase();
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
    const node = {
      id,
      type: typeOfLogic(element),
      variable: variableOf(element),
      logic,
      required,
      depth,
    };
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
  return inside(env, (name) => visible.get(name));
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
    const { id, type } = node;
    const evaluation: Evaluation | undefined = trace && {
      id,
      type,
      inputs: [],
      ruleIds: [],
      rules: [],
      output: null,
      noted: new Set(),
    };
    if (evaluation) trace?.push(evaluation);
    env.budget.spend(DECISION_COST + node.required.length);
    if (!evaluation) return node.logic(scope);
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
  const compiled = await compileLogic(definitions.drgElement ?? [], cells);
  if (compiled.length === 0) cells.refuse(definitions, 'the file has no decision');

  const decisions = new Map<string, Decision>();
  for (const [{ name, decisionLogic }, node] of linkDecisions(compiled, cells)) {
    const { id } = node;
    decisions.set(id, {
      id,
      name: name ?? id,
      ruleIds: (decisionLogic as DmnTable).rule?.map(ruleIdOf) ?? [],
      evaluate: (env, trace) => evaluate(node, env, trace),
    });
  }
  return { id: graphId, name: definitions.name ?? graphId, decisions };
}
