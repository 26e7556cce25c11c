import { sql } from '@mikro-orm/core';
import type { Cause } from '../auth/cause.js';
import { checkText } from '../input/checks.js';

/** A decision of the ministry's. Its `reason` is the ministry's private note. */
export interface Ruling extends Cause {
  /** What the student or the school is told. */
  publicReason?: string | null | undefined;
}

function publicReasonOf({ publicReason }: Ruling): string | null {
  if (typeof publicReason !== 'string') return null;
  checkText('reason', publicReason);
  return publicReason;
}

/** What an appeal or an offering change keeps of its decision. */
export function recordOf(ruling: Ruling): {
  note: string | null;
  decisionReason: string | null;
  decidedBy: string;
  decidedOn: ReturnType<typeof sql.now>;
} {
  return {
    note: ruling.reason ?? null,
    decisionReason: publicReasonOf(ruling),
    decidedBy: ruling.actor,
    decidedOn: sql.now(),
  };
}

export function withReason(message: string, ruling: Ruling): string {
  const reason = publicReasonOf(ruling);
  return reason === null ? message : `${message} The reason: ${reason}`;
}
