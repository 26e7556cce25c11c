import { UseMiddleware, type MiddlewareFn } from 'type-graphql';
import { isMinistry } from '../auth/access.js';
import type { Caller } from '../auth/caller.js';
import { AnswerKind } from '../entities/answer-read.js';
import type { Context } from './context.js';

/**
 * Marks a field that reveals what a student answered. The value is returned only after the read has
 * been logged, and the field fails if it cannot be logged.
 */
export function RecordsRead(
  kind: AnswerKind,
  idIs: 'applicationId' | 'studentId' | 'messageId' = 'applicationId',
): MethodDecorator {
  const middleware: MiddlewareFn<Context> = async ({ root, context }, next) => {
    const value: unknown = await next();
    if (value === null || value === undefined || !isWatched(context.caller, kind)) return value;
    const row = root as { id: number; applicationId?: number };
    const about = { [idIs]: row.applicationId ?? row.id };
    await context.recordRead(context.read, { ...about, reader: context.caller.subject, kind });
    return value;
  };
  return UseMiddleware(middleware);
}

/**
 * Whether this caller's read is logged. Only the ministry's view of a history contains the
 * student's own words, in the reasons for appeals.
 */
function isWatched(caller: Caller, kind: AnswerKind): boolean {
  if (kind === AnswerKind.HISTORY) return isMinistry(caller);
  return caller.roles.some((role) => role !== 'student');
}
