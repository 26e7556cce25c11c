import { FieldsRefusal } from '../errors/errors.js';
import { faultsUnder } from '../models/schemas/checkers.js';
import { isJsonObject, type Json, type JsonObject } from '../values/json.js';
import type { PolicyFiles } from './policy-files.js';

/** Any other case is for a model that the policy calls, which has inputs of its own. */
function isForPolicy(variables: JsonObject): boolean {
  return 'data' in variables || 'offering' in variables;
}

/** A case's variables, with what the service gives a policy when there is nothing to tell. */
export function withDefaults(variables: JsonObject): JsonObject {
  if (!isForPolicy(variables)) return variables;
  const { offering = {} } = variables;
  return {
    data: {},
    facts: {},
    earlierAwards: [],
    ...variables,
    offering: isJsonObject(offering) ? { data: {}, ...offering } : offering,
  };
}

/** What the service would say to these answers and this offering, if it would refuse them. */
export function refusalOf(
  variables: JsonObject,
  settings: PolicyFiles['settings'],
): string | undefined {
  if (!isForPolicy(variables)) return undefined;
  const { data, offering } = variables;
  const sentences = [
    faultsIn('data', data, settings.answersSchema),
    faultsIn(
      'offering.data',
      isJsonObject(offering) ? offering.data : null,
      settings.offeringSchema,
    ),
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}

function faultsIn(
  name: string,
  value: Json | undefined,
  schema: JsonObject | null | undefined,
): string {
  if (!schema) return '';
  if (!isJsonObject(value)) return `${name} must be an object.`;
  const faults = faultsUnder(schema, value);
  return faults.length > 0 ? new FieldsRefusal(name, faults).message : '';
}
