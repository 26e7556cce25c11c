import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { isOutage } from '../database/outage.js';
import { invalid, Refusal } from '../errors.js';
import type { Log } from '../log.js';

export type ErrorFormatter = (error: unknown) => GraphQLFormattedError;

const APOLLO_REQUEST_CODES: unknown[] = ['BAD_REQUEST', 'PERSISTED_QUERY_NOT_SUPPORTED'];

/** The one way out for errors, on both transports. Only a Refusal keeps its message. */
export function createErrorFormatter(log: Log): ErrorFormatter {
  // One failed query fails every field that waited for it, and is worth one line.
  const logged = new WeakSet<object>();

  return (error) => {
    const { locations, path } = error instanceof GraphQLError ? error : ({} as GraphQLError);
    const cause = causeOf(error);
    const refusal = refusalFor(cause);
    const code = refusal?.code ?? 'INTERNAL_SERVER_ERROR';
    if ((!refusal || code === 'UNAVAILABLE') && !logged.has(Object(cause) as object)) {
      logged.add(Object(cause) as object);
      log[refusal ? 'warn' : 'error']({ err: cause, path }, 'A request failed');
    }
    const message = refusal?.message ?? 'Internal server error';
    return { message, locations, path, extensions: { code, ...refusal?.details } };
  };
}

/** What was thrown in the first place, under the errors that GraphQL wraps it in. */
export function causeOf(error: unknown): unknown {
  const inner = error instanceof GraphQLError ? error.originalError : undefined;
  return inner ? causeOf(inner) : error;
}

function refusalFor(cause: unknown): Refusal | undefined {
  if (cause instanceof Refusal) return cause;
  if (isOutage(cause)) return new Refusal('UNAVAILABLE', 'The service is unavailable. Try again.');
  // Apollo's complaints about the HTTP request, and a null that reaches a required argument.
  const isCallersFault =
    cause instanceof GraphQLError &&
    (APOLLO_REQUEST_CODES.includes(cause.extensions.code) ||
      cause.message.startsWith('Argument "'));
  return isCallersFault ? invalid(cause.message) : undefined;
}
