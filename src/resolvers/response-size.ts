import {
  defaultFieldResolver,
  getNamedType,
  type GraphQLField,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isIntrospectionType,
  isNonNullType,
  isObjectType,
} from 'graphql';
import { Refusal } from '../errors.js';
import { LIMITS } from '../limits.js';
import { JsonObjectScalar } from '../schema/scalars.js';

/** What the smallest value counts as, since each takes time whatever its length. */
const VALUE_BYTES = 40;
/** A student's answers are counted before they are fetched, when their size is not known yet. */
const UNFETCHED_ANSWERS_BYTES = LIMITS.answersBytes / 2;

interface Tally {
  bytes: number;
}

// Every execution, and so every event of a subscription, has an object of variables of its own.
const tallies = new WeakMap<object, Tally>();

/**
 * Stops an operation whose response grows too large. The cost that admits it is only an estimate:
 * it knows neither how long an application's lists are nor how much a JSON value holds.
 */
export function limitResponseSize(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields())) meter(field);
  }
}

function meter(field: GraphQLField<unknown, unknown>): void {
  const resolve = field.resolve ?? defaultFieldResolver;
  const isJson = getNamedType(field.type) === JsonObjectScalar;
  const advance = isJson && field.name === 'data' ? UNFETCHED_ANSWERS_BYTES : VALUE_BYTES;

  function sizeOf(value: unknown): number {
    if (typeof value === 'string') return value.length;
    if (Array.isArray(value)) return value.length * VALUE_BYTES;
    return isJson && value ? JSON.stringify(value).length : 0;
  }

  /** False once the limit is passed. One error says so, and other fields are null where they can be. */
  function spend(tally: Tally, bytes: number): boolean {
    const wasWithin = tally.bytes <= LIMITS.responseBytes;
    tally.bytes += bytes;
    if (tally.bytes <= LIMITS.responseBytes) return true;
    if (!wasWithin && !isNonNullType(field.type)) return false;
    throw new Refusal(
      'LIMIT_EXCEEDED',
      `The response is larger than ${LIMITS.responseBytes / 2 ** 20} MB; ask for smaller pages or fewer fields.`,
    );
  }

  field.resolve = (source, args, context, info) => {
    const tally = tallyOf(info);
    if (!spend(tally, advance)) return null;
    const settle = (value: unknown): unknown => {
      const isOver = tally.bytes > LIMITS.responseBytes;
      return spend(tally, isOver ? 0 : Math.max(0, sizeOf(value) - advance)) ? value : null;
    };
    const value = resolve(source, args, context, info);
    return value instanceof Promise ? value.then(settle) : settle(value);
  };
}

function tallyOf({ variableValues }: GraphQLResolveInfo): Tally {
  let tally = tallies.get(variableValues);
  if (!tally) tallies.set(variableValues, (tally = { bytes: 0 }));
  return tally;
}
