import type { Json, JsonObject } from '../../json.js';
import { SchemaError } from '../schemas/survey.js';

/** The JSON Schema of what a Camunda form submits. Throws a SchemaError that names a component. */
export function schemaOfComponents(components: Json[]): JsonObject {
  if (components.length > 0) throw new SchemaError('has components, which are not supported');
  return { type: 'object', properties: {} };
}
