import {
  coerceInputValue,
  getNamedType,
  GRAPHQL_MAX_INT,
  isEnumType,
  isInputObjectType,
  isNonNullType,
  typeFromAST,
  valueFromAST,
  type GraphQLError,
  type GraphQLInputType,
  type GraphQLSchema,
  type OperationDefinitionNode,
} from 'graphql';
import { invalid, Refusal } from '../errors/errors.js';
import { causeOf } from './client-errors.js';

type Path = readonly (string | number)[];

/** GraphQL's complaints about an object's fields, which name no value. */
const ABOUT_STRUCTURE =
  /^(Field "|Exactly one key|Expected non-nullable|Expected type "\w+" to be)/;

/**
 * GraphQL's own errors quote the whole variable, which may contain a SIN. These errors name only the place.
 */
export function coerceVariables(
  schema: GraphQLSchema,
  operation: OperationDefinitionNode,
  given: Record<string, unknown>,
): Record<string, unknown> {
  const coerced = Object.create(null) as Record<string, unknown>;
  for (const definition of operation.variableDefinitions ?? []) {
    const name = definition.variable.name.value;
    const type = typeFromAST(schema, definition.type) as GraphQLInputType;
    if (Object.hasOwn(given, name)) {
      coerced[name] = coerceInputValue(given[name], type, (path, value, error) => {
        throw refusalAt(name, type, path, value, error);
      });
    } else if (definition.defaultValue) {
      coerced[name] = valueFromAST(definition.defaultValue, type);
    } else if (isNonNullType(type)) {
      throw invalid(`Variable "$${name}" is required.`);
    }
  }
  return coerced;
}

function refusalAt(
  name: string,
  type: GraphQLInputType,
  path: Path,
  value: unknown,
  error: GraphQLError,
): Refusal {
  const place = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
  const cause = causeOf(error);
  const refusal = cause instanceof Refusal ? cause : undefined;
  const reason =
    refusal?.message ??
    (ABOUT_STRUCTURE.test(error.message) ? error.message : expected(type, path));
  const isTooLarge =
    error.message.startsWith('Int ') && typeof value === 'number' && value > GRAPHQL_MAX_INT;
  const fault = isTooLarge ? `must be ${GRAPHQL_MAX_INT} or less` : `is not valid. ${reason}`;
  return new Refusal(
    refusal?.code ?? 'BAD_USER_INPUT',
    `Variable "$${name}${place}" is not valid. ${reason}`,
    { details: { argument: name + place, fault: fault.replace(/\.$/, '') } },
  );
}

function expected(root: GraphQLInputType, path: Path): string {
  let type = getNamedType(root);
  for (const key of path) {
    const field = isInputObjectType(type) ? type.getFields()[key] : undefined;
    if (field) type = getNamedType(field.type);
  }
  if (!isEnumType(type)) return `Expected a valid ${type.name}.`;
  const names = type.getValues().map(({ name }) => name);
  return `Expected one of ${names.join(', ')}.`;
}
