import { status } from '@grpc/grpc-js';
import { messageOf, Refusal, type RefusalCode } from '../../errors/errors.js';

const MAX_REASON_LENGTH = 2_000;

/** The gRPC statuses which mean that the command was not applied, and that a retry would not help. */
const REJECTIONS = new Map<unknown, RefusalCode>([
  [status.INVALID_ARGUMENT, 'BAD_USER_INPUT'],
  [status.NOT_FOUND, 'NOT_FOUND'],
  [status.ALREADY_EXISTS, 'CONFLICT'],
  [status.FAILED_PRECONDITION, 'INVALID_STATE'],
  [status.PERMISSION_DENIED, 'INVALID_STATE'],
  [status.UNIMPLEMENTED, 'INVALID_STATE'],
  [status.UNKNOWN, 'INVALID_STATE'],
]);
// A message that is too large has the same status as back-pressure.
const TOO_LARGE = /larger than max|exceeds maximum size|decompresses to a size larger/i;
// grpc-js reports a proxy's error page with this text. Such a reply is not from Camunda.
const FROM_A_PROXY = /^Received HTTP status code/;

/** The HTTP statuses that mean a definite rejection. */
const HTTP_REJECTIONS = new Map<unknown, RefusalCode>([
  [400, 'BAD_USER_INPUT'],
  [409, 'INVALID_STATE'],
]);

/** It is the service that lacks the permission, so its own caller is not told FORBIDDEN. */
export class PermissionRefusal extends Refusal {
  constructor(message: string) {
    super('INVALID_STATE', message);
  }
}

/** Returns a Refusal only if a REST error's body shows a definite rejection by Camunda itself. */
export function refusalInProblem(httpStatus: number, detail: unknown): Refusal | undefined {
  if (typeof detail !== 'string' || detail === '') return undefined;
  const message = `Camunda refused: ${detail.slice(0, MAX_REASON_LENGTH)}`;
  if (httpStatus === 403) return new PermissionRefusal(message);
  const rejection = HTTP_REJECTIONS.get(httpStatus);
  return rejection && new Refusal(rejection, message);
}

export function unavailable(reason: string): Refusal {
  return new Refusal('UNAVAILABLE', `Camunda is unavailable: ${reason}`);
}

/**
 * Anything but a definite rejection counts as an outage, including an unknown outcome and a failed sign-in.
 */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const { code, details } = (error ?? {}) as { code?: unknown; details?: unknown };
  // The SDK's own messages include a stack trace after their first line.
  const text =
    typeof details === 'string' && details ? details : (messageOf(error).split('\n')[0] ?? '');
  const reason = text.slice(0, MAX_REASON_LENGTH).replace(/ Resolution note: $/, '');
  const isTooLarge = code === status.RESOURCE_EXHAUSTED && TOO_LARGE.test(reason);
  const rejection = isTooLarge ? 'LIMIT_EXCEEDED' : REJECTIONS.get(code);
  if (!rejection || FROM_A_PROXY.test(reason)) return unavailable(reason);
  const message = `Camunda refused: ${reason}`;
  if (code === status.PERMISSION_DENIED) return new PermissionRefusal(message);
  return new Refusal(rejection, message);
}

/** For `catch`: lets these rejections pass, and throws any other error again. */
export function ignoring(...codes: RefusalCode[]): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof Refusal && codes.includes(error.code)) return undefined;
    throw error;
  };
}
