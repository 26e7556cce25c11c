import {
  astFromValue,
  getNamedType,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLObjectType,
  isObjectType,
  print,
} from 'graphql';
import { apiSchema } from '../../src/resolvers/build-schema.js';
import type { TestClient } from '../support/client.js';

export const schema = apiSchema();

const roots = {
  query: schema.getQueryType()!,
  mutation: schema.getMutationType()!,
  subscription: schema.getSubscriptionType()!,
};

export const operations = Object.entries(roots).flatMap(([kind, root]) =>
  Object.values(root.getFields()).map((field) => ({ kind, name: field.name, field })),
);

export type Operation = (typeof operations)[number];

export const operationNamed = (name: string) => operations.find((each) => each.name === name)!;

/** The object types below the roots. */
export const objectTypes = Object.values(schema.getTypeMap()).filter(
  (type): type is GraphQLObjectType =>
    isObjectType(type) && !type.name.startsWith('__') && !Object.values(roots).includes(type),
);

const fieldsOf = (type: GraphQLObjectType) => Object.values(type.getFields());

const FIELD_ARGUMENTS = {
  first: 'first: 2',
  input: 'input: { tuitionCents: 1 }',
  groupBy: 'groupBy: []',
};

/** Selects every field that can be reached, each type in full where it is nearest. */
function everythingIn(root: GraphQLNamedType) {
  if (!isObjectType(root)) return '';
  const firstPaths = new Map<GraphQLObjectType, GraphQLField<unknown, unknown> | null>([
    [root, null],
  ]);
  for (const type of firstPaths.keys()) {
    for (const field of fieldsOf(type).toReversed()) {
      const inner = getNamedType(field.type);
      if (isObjectType(inner) && !firstPaths.has(inner)) firstPaths.set(inner, field);
    }
  }
  function select(type: GraphQLObjectType): string {
    const fields = fieldsOf(type).map((field) => {
      const inner = getNamedType(field.type);
      if (!isObjectType(inner)) return field.name;
      const given = field.args.flatMap(({ name }) => FIELD_ARGUMENTS[name] ?? []);
      const page = given.length > 0 ? `(${given})` : '';
      const idOnly = `{ __typename ${'id' in inner.getFields() ? 'id' : ''} }`;
      return `${field.name}${page} ${firstPaths.get(inner) === field ? select(inner) : idOnly}`;
    });
    return `{ __typename ${fields.join(' ')} }`;
  }
  return select(root);
}

/** The operation as `answer`, with a variable for each argument. */
function documentFor({ kind, field }: Operation, selection?: string) {
  const inBrackets = (items: string[]) => (items.length > 0 ? `(${items.join(', ')})` : '');
  const variables = field.args.map(({ name, type, defaultValue }) => {
    const preset =
      defaultValue === undefined ? '' : ` = ${print(astFromValue(defaultValue, type)!)}`;
    return `$${name}: ${type}${preset}`;
  });
  const values = field.args.map(({ name }) => `${name}: $${name}`);
  const fields = selection ?? everythingIn(getNamedType(field.type));
  return `${kind} ${inBrackets(variables)} { answer: ${field.name}${inBrackets(values)} ${fields} }`;
}

/** The answer, or the refusal. Of a subscription, its first event. */
export async function ask(
  client: TestClient,
  transport: string,
  operation: Operation,
  variables: object,
  selection?: string,
) {
  const document = documentFor(operation, selection);
  const stream = transport === 'socket' ? client.subscribe(document, variables) : undefined;
  try {
    return await (stream?.next() ?? client.request(document, variables));
  } catch (error) {
    // A socket that is refused as a whole gives its code in the reason for closing.
    return { refused: error.reason?.split(':')[0] ?? error.code, message: error.message };
  } finally {
    await stream?.close();
  }
}
