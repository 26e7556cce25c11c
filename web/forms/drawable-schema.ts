import { findSchemaDefinition, isObject, mergeSchemas, type RJSFSchema } from '@rjsf/utils';
import { noteConditions } from './question-order.js';

const KEYED_BY_NAME = ['properties', 'patternProperties', 'dependencies', 'dependentSchemas'];
const NOT_NEEDED = ['$schema', '$id', '$defs', 'definitions'];

/**
 * The schema in the draft that the renderer knows, with references written out so that each
 * condition can be tested alone. The service takes no schema that refers to itself.
 */
export function drawable(root: RJSFSchema): RJSFSchema {
  function rewrite(part: unknown, isKeyedByName = false): unknown {
    if (Array.isArray(part)) return part.map((item) => rewrite(item));
    if (!isObject(part)) return part;
    const entries = Object.entries(part)
      .filter(([key]) => isKeyedByName || !NOT_NEEDED.includes(key))
      .map(([key, held]) => [key, rewrite(held, !isKeyedByName && KEYED_BY_NAME.includes(key))]);
    const rewritten = Object.fromEntries(entries) as RJSFSchema;
    if (isKeyedByName) return rewritten;
    const { $ref, dependentSchemas, dependentRequired, ...schema } = rewritten;
    for (const dependencies of [dependentSchemas, dependentRequired] as unknown[]) {
      if (dependencies) Object.assign(schema, mergeSchemas(schema, { dependencies }));
    }
    noteConditions(schema);
    if (!$ref) return schema;
    return mergeSchemas(rewrite(findSchemaDefinition($ref, root)) as RJSFSchema, schema);
  }
  return { type: 'object', ...(rewrite(root) as RJSFSchema) };
}
