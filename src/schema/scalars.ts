import { GraphQLError, GraphQLScalarType, Kind, type ValueNode } from 'graphql';
import { GraphQLDateTimeISO, GraphQLJSON, GraphQLJSONObject } from 'graphql-scalars';
import { z } from 'zod';
import { invalid } from '../errors/errors.js';
import { describeChange, wouldChange, type Path } from '../input/exact-numbers.js';

const isoDate = z.iso.date().refine((day) => day >= '1900');

function parseDay(value: unknown): string {
  if (isoDate.safeParse(value).success) return value as string;
  throw invalid('A Date is a real day from 1900 on, written YYYY-MM-DD.');
}

/** A calendar day stays text throughout, so that no time zone can move it. */
export const Day = new GraphQLScalarType({
  name: 'Date',
  description: 'A calendar day, as YYYY-MM-DD.',
  parseValue: parseDay,
  parseLiteral: (node) => parseDay(node.kind === Kind.STRING ? node.value : undefined),
});

export const Moment = new GraphQLScalarType({
  ...GraphQLDateTimeISO.toConfig(),
  description: 'A moment in UTC, such as 2027-01-31T17:05:00.000Z.',
});

function refuseChangingLiterals(node: ValueNode, path: Path): void {
  if (node.kind === Kind.OBJECT) {
    for (const { name, value } of node.fields) refuseChangingLiterals(value, [...path, name.value]);
  } else if (node.kind === Kind.LIST) {
    node.values.forEach((value, index) => refuseChangingLiterals(value, [...path, index]));
  } else if ((node.kind === Kind.INT || node.kind === Kind.FLOAT) && wouldChange(node.value)) {
    // GraphQL would add the whole literal to the message of any other kind of error.
    throw new GraphQLError(describeChange(path), { nodes: node });
  }
}

export const JsonObjectScalar = new GraphQLScalarType({
  ...GraphQLJSONObject.toConfig(),
  description: 'Any JSON object.',
  specifiedByURL: undefined,
  parseLiteral(node, variables) {
    refuseChangingLiterals(node, []);
    return GraphQLJSONObject.parseLiteral(node, variables);
  },
});

export const JsonScalar = new GraphQLScalarType({
  ...GraphQLJSON.toConfig(),
  description: 'Any JSON value.',
  specifiedByURL: undefined,
});
