import {
  type DocumentNode,
  Kind,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { fragmentsOf, type Fragments } from './query-shape.js';

/**
 * What an operation is called in logs, metrics and traces. It is made of the schema's own words,
 * because the names and aliases that a caller writes are unbounded, and could be personal data.
 */
export interface OperationName {
  type?: string;
  /** Its one top-level field, or "several". */
  name: string;
  /** Given only if there are several. */
  fields?: string[];
}

/** The document must have been validated, so that its fields are the schema's, and few. */
export function nameOf(document: DocumentNode, operation: OperationDefinitionNode): OperationName {
  const type = operation.operation;
  const names = new Set(fieldNames(operation.selectionSet, fragmentsOf(document)));
  // Some clients add this to every selection.
  names.delete('__typename');
  const fields = [...names].sort();
  if (fields.length > 1) return { type, name: 'several', fields };
  return { type, name: fields[0] ?? '__typename' };
}

function fieldNames({ selections }: SelectionSetNode, fragments: Fragments): string[] {
  return selections.flatMap((node) => {
    if (node.kind === Kind.FIELD) return node.name.value;
    const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value)!;
    return fieldNames(fragment.selectionSet, fragments);
  });
}
