import type { JsonObject } from '../../values/json.js';
import { mapSubschemas } from './subschemas.js';

const DRAFT =
  /^https?:\/\/json-schema\.org\/(?:draft-0([467])\/|draft\/(2019-09|2020-12)\/)?schema#?$/;
const BOUNDS = { exclusiveMinimum: 'minimum', exclusiveMaximum: 'maximum' };

/** The draft that a schema declares, such as "7" or "2020-12", or undefined for one that we do not read. */
export function draftOf({ $schema }: JsonObject): string | undefined {
  if ($schema === undefined) return '2019-09';
  const match = typeof $schema === 'string' ? DRAFT.exec($schema) : null;
  return match ? (match[1] ?? match[2] ?? '2019-09') : undefined;
}

/** A schema with the spellings of drafts 4 to 7 brought up to 2019-09, and without its `$schema`. */
export function modernised(root: JsonObject): JsonObject {
  const isDraft4 = draftOf(root) === '4';
  function modernise(given: JsonObject): JsonObject {
    const schema = mapSubschemas(given, (part) =>
      typeof part === 'boolean' ? part : modernise(part),
    );
    delete schema.$schema;
    for (const [exclusive, bound] of isDraft4 ? Object.entries(BOUNDS) : []) {
      const limit = schema[bound];
      if (schema[exclusive] === false) delete schema[exclusive];
      if (schema[exclusive] !== true || limit === undefined) continue;
      schema[exclusive] = limit;
      delete schema[bound];
    }
    const idKeyword = isDraft4 && 'id' in schema ? 'id' : '$id';
    const id = schema[idKeyword];
    if (typeof id !== 'string') return schema;
    delete schema[idKeyword];
    // An id such as "#money" is an anchor. One such as "#/properties/a" only says where it stands.
    if (/^#[^/]/.test(id)) schema.$anchor = id.slice(1);
    else if (given !== root && !id.startsWith('#')) schema.$id = id;
    return schema;
  }
  return modernise(root);
}
