import { GraphQLScalarType, Kind } from 'graphql';
import { GraphQLDateTimeISO, GraphQLJSONObject } from 'graphql-scalars';
import { z } from 'zod';
import { invalid } from '../errors.js';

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

export const JsonObjectScalar = new GraphQLScalarType({
  ...GraphQLJSONObject.toConfig(),
  description: 'Any JSON object.',
  specifiedByURL: undefined,
});
