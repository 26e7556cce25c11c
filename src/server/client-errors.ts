import { ApolloServerErrorCode } from '@apollo/server/errors';
import { GraphQLError, Kind, type GraphQLFormattedError } from 'graphql';
import { isOutage } from '../database/outage.js';
import { invalid, Refusal } from '../errors/errors.js';
import type { Log } from '../logging/log.js';

export type ErrorFormatter = (error: unknown) => GraphQLFormattedError;

/** Formats every error that leaves by HTTP or by a socket. Only a Refusal keeps its message. */
export function createErrorFormatter(log: Log): ErrorFormatter {
  // One failed query fails every field that waited for it, but should be logged only once.
  const logged = new WeakSet<object>();

  return (error) => {
    const { locations, path, nodes } = error instanceof GraphQLError ? error : ({} as GraphQLError);
    const cause = causeOf(error);
    const refusal = refusalFor(cause);
    const code = codeFor(cause);
    if (isOurFault(code) && !logged.has(Object(cause) as object)) {
      logged.add(Object(cause) as object);
      // The path is not logged, since it contains the caller's aliases, which could be personal data.
      const field = nodes?.find((node) => node.kind === Kind.FIELD)?.name.value;
      log[refusal ? 'warn' : 'error']({ err: cause, field }, 'A request failed');
    }
    const message = refusal?.message ?? 'Internal server error';
    return { message, locations, path, extensions: { code, ...refusal?.details } };
  };
}

/** The code that the caller is given for an error. */
export function codeFor(error: unknown): string {
  return refusalFor(causeOf(error))?.code ?? 'INTERNAL_SERVER_ERROR';
}

/** Whether a code says that the service failed, and not that the request was wrong. */
export function isOurFault(code: string): boolean {
  return code === 'INTERNAL_SERVER_ERROR' || code === 'UNAVAILABLE';
}

/** What was thrown in the first place, under the errors that GraphQL wraps it in. */
export function causeOf(error: unknown): unknown {
  const inner = error instanceof GraphQLError ? error.originalError : undefined;
  return inner ? causeOf(inner) : error;
}

function refusalFor(
  cause: unknown,
): { code: string; message: string; details?: object } | undefined {
  if (cause instanceof Refusal) return cause;
  if (isOutage(cause)) return new Refusal('UNAVAILABLE', 'The service is unavailable. Try again.');
  if (!(cause instanceof GraphQLError)) return undefined;
  const { message, extensions } = cause;
  // Clients know this error by its message or by its code, and answer it with the query's text.
  const code = ApolloServerErrorCode.PERSISTED_QUERY_NOT_FOUND;
  if (extensions.code === code) return { code, message };
  // Apollo has refused the request with an HTTP status, or a null has reached a required argument.
  return extensions.http || message.startsWith('Argument "') ? invalid(message) : undefined;
}
