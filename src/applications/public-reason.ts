import { sql } from '@mikro-orm/core';
import type { Cause } from '../auth/cause.js';
import { checkText } from '../input/checks.js';

/** The reason for a decision that the student or the school is told, as against the private note. */
export interface PublicReason {
  reason?: string | null | undefined;
}

export function checkPublicReason({ reason }: PublicReason): void {
  if (typeof reason === 'string') checkText('reason', reason);
}

export function withReason(message: string, { reason }: PublicReason): string {
  return typeof reason === 'string' ? `${message} The reason: ${reason}` : message;
}

/** The columns in which an appeal or an offering change stores its decision. */
export function decisionOf(
  { actor, reason: note = null }: Cause,
  { reason = null }: PublicReason,
): {
  note: string | null;
  decisionReason: string | null;
  decidedBy: string;
  decidedOn: ReturnType<typeof sql.now>;
} {
  return { note, decisionReason: reason, decidedBy: actor, decidedOn: sql.now() };
}
