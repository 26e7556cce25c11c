import { assessedAnswers, checkAppeal } from '../applications/assessed-answers.js';
import { faultsInFacts } from '../assessments/facts/scopes.js';
import { FieldsRefusal, type Fault } from '../errors/errors.js';
import { faultsInEntry } from '../models/schemas/checkers.js';
import { faultsInOwnAnswers } from '../policies/appeal-only.js';
import { isJsonObject, type Json, type JsonObject } from '../values/json.js';
import type { PolicyCase } from './policy-cases.js';
import type { PolicyFiles } from './policy-files.js';

type Settings = PolicyFiles['settings'];

/**
 * Whether the case runs the policy itself. Other cases run a model that the policy calls, with any inputs.
 */
export function isForPolicy({ variables, appealed }: PolicyCase): boolean {
  return 'data' in variables || 'offering' in variables || appealed !== undefined;
}

/** A case's variables as the service would give them: with its defaults, and with the appeal applied. */
export function startVariablesOf(policyCase: PolicyCase, settings: Settings): JsonObject {
  const { variables, appealed } = policyCase;
  if (!isForPolicy(policyCase)) return variables;
  const { data: own = {}, offering = {} } = variables;
  const schema = settings.answersSchema;
  return {
    facts: {},
    earlierAwards: [],
    ...variables,
    data: appealed && isJsonObject(own) ? assessedAnswers({ own, appealed, schema }) : own,
    offering: isJsonObject(offering) ? { data: {}, ...offering } : offering,
  };
}

/** What the service would say to these answers, offering, facts and appeal, if it would refuse them. */
export function refusalOf(policyCase: PolicyCase, settings: Settings): string | undefined {
  if (!isForPolicy(policyCase)) return undefined;
  const { data = {}, offering = {}, facts = {} } = policyCase.variables;
  const { data: ofSchool = {} } = isJsonObject(offering) ? offering : { data: null };
  const sentences = [
    refusalOfInput('data', data, settings.answersSchema, faultsInOwnAnswers),
    refusalOfInput('offering.data', ofSchool, settings.offeringSchema, faultsInEntry),
    refusalOfInput('facts', facts, settings.factsSchema, faultsInFacts),
  ];
  return sentences.filter(Boolean).join(' ') || refusalOfAppeal(data, policyCase, settings);
}

function refusalOfInput(
  name: string,
  value: Json,
  schema: JsonObject | null | undefined,
  findFaults: (schema: JsonObject, value: JsonObject) => Fault[],
): string | undefined {
  if (!schema) return undefined;
  if (!isJsonObject(value)) return `${name} must be an object.`;
  const faults = findFaults(schema, value);
  return faults.length > 0 ? new FieldsRefusal(name, faults).message : undefined;
}

function refusalOfAppeal(
  own: Json,
  { appealed }: PolicyCase,
  settings: Settings,
): string | undefined {
  if (!appealed || !isJsonObject(own)) return undefined;
  try {
    checkAppeal({ own, appealed: {}, schema: settings.answersSchema }, appealed);
    return undefined;
  } catch (error) {
    if (error instanceof FieldsRefusal) return error.message;
    throw error;
  }
}
