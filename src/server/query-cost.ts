import {
  type FieldNode,
  getArgumentValues,
  getNamedType,
  getNullableType,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  isInterfaceType,
  isListType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { LIMITS } from '../limits.js';
import type { Fragments } from './query-shape.js';

type Variables = Record<string, unknown>;
type Field = GraphQLField<unknown, unknown>;
/** type-graphql's `complexity` option: a field's own cost, or a function that gives its total. */
type Complexity = number | ((field: { args: Variables; childComplexity: number }) => number);

/** A number, unless the cost depends on the request's variables. */
export type Cost = number | ((variables: Variables) => number);

const UNPAGED_LIST_LENGTH = 5;
const INTROSPECTION_COST = 10_000;

/** Estimates how many values an operation can return. The document must be valid. */
export function planCost(
  schema: GraphQLSchema,
  operation: OperationDefinitionNode,
  fragments: Fragments,
): Cost {
  function ofSelections(set: SelectionSetNode, type: GraphQLNamedType, above: Field[]): Cost {
    const costs = set.selections.map((selection): Cost => {
      if (selection.kind === Kind.FIELD) return ofField(selection, type, above);
      const isSpread = selection.kind === Kind.FRAGMENT_SPREAD;
      const fragment = isSpread ? fragments.get(selection.name.value)! : selection;
      const condition = fragment.typeCondition && schema.getType(fragment.typeCondition.name.value);
      return ofSelections(fragment.selectionSet, condition ?? type, above);
    });
    const total = (variables: Variables): number =>
      costs.reduce<number>((sum, cost) => sum + costWith(cost, variables), 0);
    return costs.every((cost) => typeof cost === 'number') ? total({}) : total;
  }

  function ofField(node: FieldNode, parent: GraphQLNamedType, above: Field[]): Cost {
    const hasFields = isObjectType(parent) || isInterfaceType(parent);
    const field = hasFields ? parent.getFields()[node.name.value] : undefined;
    if (!field) return node.selectionSet ? INTROSPECTION_COST : 1;
    const children = node.selectionSet
      ? ofSelections(node.selectionSet, getNamedType(field.type), [...above, field])
      : 0;
    const own = (field.extensions.complexity as Complexity | undefined) ?? 1;
    if (typeof own === 'function') {
      return (variables) =>
        own({
          args: getArgumentValues(field, node, variables),
          childComplexity: costWith(children, variables),
        });
    }
    if (isPaged(field)) {
      return (variables) => {
        const { first } = getArgumentValues(field, node, variables);
        const rows = typeof first === 'number' ? first : LIMITS.pageSize;
        return own + Math.max(1, Math.min(rows, LIMITS.pageSize)) * costWith(children, variables);
      };
    }
    const rows = assumedRows(field, above);
    if (typeof children === 'number') return own + rows * children;
    return (variables) => own + rows * children(variables);
  }

  return ofSelections(operation.selectionSet, schema.getRootType(operation.operation)!, []);
}

export function costWith(cost: Cost, variables: Variables): number {
  return typeof cost === 'number' ? cost : cost(variables);
}

function assumedRows(field: Field, above: Field[]): number {
  if (!isList(field)) return 1;
  const parent = above.at(-1);
  // A connection's `edges` or `nodes`: the page size is already counted.
  if (parent && isPaged(parent) && !isList(parent)) return 1;
  // A list inside itself grows as a power of its true length, so it is priced as a full page.
  return above.includes(field) ? LIMITS.pageSize : UNPAGED_LIST_LENGTH;
}

function isPaged(field: Field): boolean {
  return field.args.some(({ name }) => name === 'first');
}

function isList(field: Field): boolean {
  return isListType(getNullableType(field.type));
}
