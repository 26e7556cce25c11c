import { randomInt } from 'node:crypto';
import { DEFAULT_TENANT, type Requests } from '../engine/camunda/protocol.js';
import { requirementsKeyOf } from '../engine/embedded/external-deletions.js';
import { selectDefinition } from '../engine/embedded/external-starts.js';
import type { Evaluation } from '../models/dmn/evaluation.js';
import { Budget } from '../models/feel/budget.js';
import { FeelError } from '../models/feel/errors.js';
import { type FeelValue, toJson } from '../models/feel/values.js';
import type { Backend } from './backend.js';
import { checkTenant, parseVariables } from './requests.js';

/** The output is JSON text, as are the input and output values of an `EvaluatedDecision`. */
export interface DecisionResult {
  decisionKey: string;
  decisionId: string;
  decisionName: string;
  decisionVersion: number;
  decisionOutput: string;
  tenantId: string;
}

interface EvaluatedDecision extends DecisionResult {
  decisionType: string;
  evaluatedInputs: { inputId: string; inputName: string; inputValue: string }[];
  matchedRules: {
    ruleId: string;
    ruleIndex: number;
    evaluatedOutputs: { outputId: string; outputName: string; outputValue: string }[];
  }[];
}

export interface DecisionReply extends DecisionResult {
  decisionRequirementsId: string;
  decisionRequirementsKey: string;
  decisionInstanceKey: string;
  evaluatedDecisions: EvaluatedDecision[];
  failedDecisionId: string;
  failureMessage: string;
}

/** A decision that fails is an ordinary reply, as on Zeebe. */
export async function evaluateDecision(
  { runtime: { catalog, now } }: Backend,
  request: Requests['evaluateDecision'],
): Promise<DecisionReply> {
  checkTenant(request.tenantId);
  const variables = new Map(Object.entries(parseVariables(request.variables)));
  await catalog.refresh();
  const selector = { key: Number(request.decisionKey), id: request.decisionId, version: 0 };
  const called = selectDefinition(catalog, 'decision', selector);
  const graph = (await catalog.resources.load(called.resourceId)).decisions;
  const decision = graph?.decisions.get(called.id);
  if (!graph || !decision) throw new Error(`Resource ${called.resourceId} lacks ${called.id}.`);

  const inFile = [...catalog.all].filter(({ resourceId }) => resourceId === called.resourceId);
  const describe = (id: string, decisionOutput: string): DecisionResult => {
    const { key, version } = inFile.find((each) => each.id === id) ?? called;
    return {
      decisionKey: String(key),
      decisionId: id,
      decisionName: graph.decisions.get(id)?.name ?? id,
      decisionVersion: version,
      decisionOutput,
      tenantId: DEFAULT_TENANT,
    };
  };
  const trace: Evaluation[] = [];
  const outcome = { output: 'null', failedDecisionId: '', failureMessage: '' };
  try {
    const budget = new Budget();
    const env = { lookup: (name: string) => variables.get(name), now: now(), budget };
    outcome.output = JSON.stringify(toJson(decision.evaluate(env, trace), budget));
  } catch (error) {
    if (!(error instanceof FeelError)) throw error;
    outcome.failedDecisionId = trace.at(-1)?.id ?? called.id;
    outcome.failureMessage = error.message;
  }
  const { output, ...failure } = outcome;
  const show = detailWriter();
  return {
    ...describe(called.id, output),
    ...failure,
    decisionRequirementsId: graph.id,
    decisionRequirementsKey: requirementsKeyOf(inFile),
    // Evaluations are not kept, so this key only tells one from another.
    decisionInstanceKey: String(randomInt(1, 2 ** 48)),
    evaluatedDecisions: trace.map(({ id, type, inputs, rules, output: value }) => ({
      ...describe(id, show(value)),
      decisionType: type,
      evaluatedInputs: inputs.map((input) => ({
        inputId: input.id,
        inputName: input.label,
        inputValue: show(input.value),
      })),
      matchedRules: rules.map((rule) => ({
        ruleId: rule.id,
        ruleIndex: rule.index,
        evaluatedOutputs: rule.outputs.map((each) => ({
          outputId: each.id,
          outputName: each.name,
          outputValue: show(each.value),
        })),
      })),
    })),
  };
}

/**
 * Writes the trace's values as JSON, on a budget of their own. A value that is too large for it shows
 * as null, so that it does not fail the call.
 */
function detailWriter(): (value: FeelValue) => string {
  const budget = new Budget();
  return (value) => {
    try {
      return JSON.stringify(toJson(value, budget));
    } catch (error) {
      if (error instanceof FeelError) return 'null';
      throw error;
    }
  };
}
