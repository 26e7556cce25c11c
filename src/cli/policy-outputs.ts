import {
  asOne,
  declaredScopes,
  noFacts,
  placePolicyFacts,
  withChanges,
} from '../assessments/facts/scopes.js';
import { FactScope } from '../entities/facts.js';
import { BadEnding, checkEnding } from '../policies/policy-ending.js';
import { isJsonObject, type JsonObject } from '../values/json.js';
import type { PolicyCase } from './policy-cases.js';
import type { PolicyFiles } from './policy-files.js';
import { isForPolicy } from './policy-inputs.js';

type Settings = PolicyFiles['settings'];

/** The problem that the service would make of a completed case's final variables, if any. */
export function problemOf(
  policyCase: PolicyCase,
  settings: Settings,
  { result, facts: factsAfter }: JsonObject,
): string | undefined {
  // A model that the policy calls need not set a result.
  if (!policyCase.checkSchemas || !isJsonObject(result)) return undefined;
  try {
    const ending = { result, factsBefore: factsOf(policyCase), factsAfter };
    checkEnding(ending, isForPolicy(policyCase) ? settings : {});
    return undefined;
  } catch (error) {
    if (error instanceof BadEnding) return error.message;
    throw error;
  }
}

/** A case's final variables, with `facts` replaced by the facts that the service would store. */
export function withStoredFacts(
  policyCase: PolicyCase,
  { factsSchema }: Settings,
  variables: JsonObject,
): JsonObject {
  if (!isForPolicy(policyCase) || !isJsonObject(variables.facts)) return variables;
  const given = factsOf(policyCase);
  const scopes = new Map([
    ...declaredScopes(factsSchema),
    ...Object.entries(policyCase.factScopes),
  ]);
  const stored = noFacts();
  for (const [name, value] of Object.entries(given)) {
    const scope = scopes.get(name) ?? FactScope.APPLICATION;
    stored[scope] = { ...stored[scope], [name]: value };
  }
  const changes = placePolicyFacts(factsSchema, stored, given, variables.facts);
  for (const scope of Object.values(FactScope))
    stored[scope] = withChanges(stored[scope], changes[scope]);
  return { ...variables, facts: asOne(stored) };
}

function factsOf({ variables: { facts } }: PolicyCase): JsonObject {
  return isJsonObject(facts) ? facts : {};
}
