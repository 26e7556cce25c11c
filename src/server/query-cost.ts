import {
  getNamedType,
  getNullableType,
  isListType,
  isObjectType,
  type DocumentNode,
  type GraphQLSchema,
} from 'graphql';
import {
  fieldExtensionsEstimator,
  getComplexity,
  type ComplexityEstimator,
} from 'graphql-query-complexity';
import { LIMITS } from '../input/limits.js';
import { isPaged } from '../resolvers/response-size.js';

const UNPAGED_LIST_LENGTH = 5;
const INTROSPECTION_COST = 10_000;

/** Estimates how many values an operation can return. The document must be valid. */
export type CostEstimator = (
  query: DocumentNode,
  operationName: string | undefined,
  variables: Record<string, unknown>,
) => number;

export function createCostEstimator(schema: GraphQLSchema): CostEstimator {
  const pageTypes = new Set<unknown>(
    Object.values(schema.getTypeMap())
      .filter(isObjectType)
      .flatMap((type) => Object.values(type.getFields()).filter(isPaged))
      .map((field) => getNullableType(field.type)),
  );
  const byRows: ComplexityEstimator = ({ type, field, args, childComplexity }) => {
    if (['__Schema', '__Type'].includes(getNamedType(field.type).name)) return INTROSPECTION_COST;
    if (isPaged(field)) {
      const rows = typeof args.first === 'number' ? args.first : LIMITS.pageSize;
      return 1 + Math.max(1, Math.min(rows, LIMITS.pageSize)) * childComplexity;
    }
    // The rows of a page's `edges` or `nodes` are counted by the field that leads to the page.
    const isUnpagedList = isListType(getNullableType(field.type)) && !pageTypes.has(type);
    return 1 + (isUnpagedList ? UNPAGED_LIST_LENGTH : 1) * childComplexity;
  };
  const estimators = [fieldExtensionsEstimator(), byRows];
  return (query, operationName, variables) =>
    getComplexity({ schema, query, operationName, variables, estimators });
}
