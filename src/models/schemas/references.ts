import type { Json, JsonObject } from '../../values/json.js';
import { mapSubschemas } from './subschemas.js';

const anchorsByRoot = new WeakMap<JsonObject, Map<Json | undefined, JsonObject | undefined>>();

/** The part of a schema that a `$ref` names, by a pointer or by an anchor that only one part has. */
export function targetOf(reference: string, root: JsonObject): Json | undefined {
  if (reference === '#') return root;
  if (!reference.startsWith('#')) return undefined;
  if (!reference.startsWith('#/')) return anchorsIn(root).get(reference);
  return namesInPointer(decodeURIComponent(reference)).reduce<Json | undefined>(
    (part, name) =>
      typeof part === 'object' && part !== null && Object.hasOwn(part, name)
        ? (part as JsonObject)[name]
        : undefined,
    root,
  );
}

function anchorsIn(root: JsonObject): Map<Json | undefined, JsonObject | undefined> {
  const known = anchorsByRoot.get(root);
  if (known) return known;
  const anchors = new Map<Json | undefined, JsonObject | undefined>();
  function note(schema: JsonObject | boolean): Json {
    if (typeof schema === 'boolean') return schema;
    // Drafts 4 to 7 spell an anchor as an id.
    const { $anchor, $id, id } = schema;
    const name = typeof $anchor === 'string' ? `#${$anchor}` : ($id ?? id);
    anchors.set(name, anchors.has(name) ? undefined : schema);
    return mapSubschemas(schema, note);
  }
  note(root);
  anchorsByRoot.set(root, anchors);
  return anchors;
}

/** The names in a JSON Pointer, such as /children/0/age. */
export function namesInPointer(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((name) => name.replaceAll('~1', '/').replaceAll('~0', '~'));
}
