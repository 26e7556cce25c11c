import { RunAgain } from '../database/database.js';
import { DEFAULT_TENANT, type Requests } from '../engine/camunda/protocol.js';
import type { Catalog, Definition } from '../engine/embedded/catalog.js';
import { type CompiledFile, compileFiles, deployFiles } from '../engine/embedded/deploy.js';
import { selectDefinition } from '../engine/embedded/external-starts.js';
import { invalid } from '../errors.js';
import type { Resource } from '../models/bpmn/protocol.js';
import type { Decision } from '../models/dmn/load-decisions.js';
import { Budget } from '../models/feel/budget.js';
import { FeelError } from '../models/feel/errors.js';
import { toJson } from '../models/feel/values.js';
import type { Backend } from './backend.js';
import { checkTenant, parseVariables } from './requests.js';

const tenantId = DEFAULT_TENANT;
const utf8 = new TextDecoder('utf-8', { fatal: true });

/** No name is reserved here: the service's own instances keep to the versions that it shipped. */
export async function deployResource(
  { runtime }: Backend,
  request: Requests['deployResource'],
): Promise<object> {
  checkTenant(request.tenantId);
  const files = await compileFiles(request.resources.map(decode));
  const deployed = await deployFiles(runtime, files, (tx) =>
    runtime.onDeployed(tx, runtime.catalog, { actor: 'gateway' }),
  );
  const deployments = files.flatMap((file, index) => describe(file, deployed[index] ?? []));
  return {
    key: Math.max(0, ...deployed.flat().map(({ resourceId }) => resourceId)),
    deployments,
    tenantId,
  };
}

function decode({ name, content }: { name: string; content: Buffer }): Resource {
  try {
    return { name, xml: utf8.decode(content) };
  } catch {
    throw invalid(`${name}: the file is not UTF-8.`);
  }
}

function describe(
  { file: resourceName, loaded }: CompiledFile,
  definitions: Definition[],
): object[] {
  const graph = loaded.decisions;
  if (!graph) {
    return definitions.map(({ id, version, key }) => ({
      process: { bpmnProcessId: id, version, processDefinitionKey: key, resourceName, tenantId },
    }));
  }
  const inGraph = {
    dmnDecisionRequirementsId: graph.id,
    decisionRequirementsKey: definitions[0]?.resourceId,
    tenantId,
  };
  const decisions = definitions.map(({ id, version, key }) => ({
    decision: {
      ...inGraph,
      dmnDecisionId: id,
      dmnDecisionName: graph.decisions.get(id)?.name,
      version,
      decisionKey: key,
    },
  }));
  const version = Math.max(1, ...definitions.map((definition) => definition.version));
  return [
    ...decisions,
    {
      decisionRequirements: {
        ...inGraph,
        dmnDecisionRequirementsName: graph.name,
        version,
        resourceName,
      },
    },
  ];
}

/** A decision that fails is an ordinary reply, as on Zeebe. */
export async function evaluateDecision(
  { runtime }: Backend,
  request: Requests['evaluateDecision'],
): Promise<object> {
  checkTenant(request.tenantId);
  const variables = new Map(Object.entries(parseVariables(request.variables)));
  await runtime.catalog.refresh();
  const selector = { key: Number(request.decisionKey), id: request.decisionId, version: 0 };
  const definition = selectDefinition(runtime.catalog, 'decision', selector);
  const decision = await compiled(runtime.catalog, definition);
  const { key: decisionKey, id: decisionId, version: decisionVersion, resourceId } = definition;
  const reply = {
    decisionKey,
    decisionId,
    decisionVersion,
    decisionName: decision.name,
    decisionRequirementsKey: resourceId,
    tenantId,
  };
  try {
    const budget = new Budget();
    const output = decision.evaluate({
      lookup: (name) => variables.get(name),
      now: runtime.now(),
      budget,
    });
    return { ...reply, decisionOutput: JSON.stringify(toJson(output, budget)) };
  } catch (error) {
    if (!(error instanceof FeelError)) throw error;
    return {
      ...reply,
      decisionOutput: 'null',
      failedDecisionId: decisionId,
      failureMessage: error.message,
    };
  }
}

async function compiled(catalog: Catalog, definition: Definition): Promise<Decision> {
  try {
    const decision = catalog.decision(definition);
    if (!decision)
      throw new Error(`Resource ${definition.resourceId} has no decision ${definition.id}.`);
    return decision;
  } catch (error) {
    if (!(error instanceof RunAgain)) throw error;
    await error.ready();
    return compiled(catalog, definition);
  }
}
