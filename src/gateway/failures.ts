import { isContention, isOutage } from '../database/outage.js';
import { isDataException, Refusal, type RefusalCode } from '../errors/errors.js';
import type { Log } from '../logging/log.js';

/** Why a call failed, in words that are safe to show to the caller. */
export interface CallFailure {
  code: RefusalCode | 'BUSY' | 'TIMED_OUT' | 'UNIMPLEMENTED' | 'INTERNAL';
  message: string;
}

/** A failure that only Zeebe's protocol has a name for. */
export class ProtocolError extends Error implements CallFailure {
  constructor(
    readonly code: CallFailure['code'],
    message: string,
  ) {
    super(message);
  }
}

export function describeFailure(error: unknown, log: Log): CallFailure {
  if (error instanceof Refusal || error instanceof ProtocolError) return error;
  if (isOutage(error)) return { code: 'UNAVAILABLE', message: 'The database is unavailable.' };
  if (isContention(error))
    return { code: 'BUSY', message: 'Too many calls change this at once. Try again.' };
  if (isDataException(error)) {
    return {
      code: 'BAD_USER_INPUT',
      message: 'The request has a value that cannot be stored, such as a NUL character.',
    };
  }
  log.error({ err: error }, 'a gateway call failed');
  return { code: 'INTERNAL', message: 'Something went wrong. The log has the cause.' };
}

/** Zeebe's names for the ways in which its engine rejects a command. Clients look for these names. */
export const REJECTIONS: Partial<Record<CallFailure['code'], string>> = {
  BAD_USER_INPUT: 'INVALID_ARGUMENT',
  LIMIT_EXCEEDED: 'INVALID_ARGUMENT',
  NOT_FOUND: 'NOT_FOUND',
  CONFLICT: 'ALREADY_EXISTS',
  INVALID_STATE: 'INVALID_STATE',
};
