import { actsFor, isMinistry, isOwn } from '../auth/access.js';
import type { Actor } from '../auth/caller.js';
import type { Ownership } from '../auth/reach.js';
import { Party, type ActionRecord, type HistoryKind } from '../entities/action-record.js';

const { STUDENT, SCHOOL } = Party;
const BOTH = [STUDENT, SCHOOL];

/** For each kind of entry, who besides the ministry sees it, and which of them also see its reason. */
const READERS: Record<HistoryKind, { entry: Party[]; reason?: Party[] | 'its party' }> = {
  SUBMITTED: { entry: BOTH },
  IMPORTED: { entry: BOTH },
  EDITED: { entry: [STUDENT] },
  ASSESSED: { entry: BOTH },
  REASSESSED: { entry: BOTH, reason: [STUDENT] },
  ASSESSMENT_CANCELLED: { entry: [STUDENT] },
  ACCEPTED: { entry: BOTH },
  CONFIRMED: { entry: BOTH },
  APPEALED: { entry: [STUDENT], reason: [STUDENT] },
  APPEAL_APPROVED: { entry: [STUDENT], reason: [STUDENT] },
  APPEAL_DECLINED: { entry: [STUDENT], reason: [STUDENT] },
  APPEAL_CLOSED: { entry: [STUDENT] },
  APPEAL_REVERSED: { entry: [STUDENT] },
  WITHDRAWN: { entry: BOTH, reason: BOTH },
  STANDING_REPORTED: { entry: BOTH, reason: BOTH },
  STANDING_REVERSED: { entry: BOTH },
  FACTS_SET: { entry: [] },
  RELEASED: { entry: [] },
  OVERLAP_ALLOWED: { entry: [] },
  TASK_ANSWERED: { entry: BOTH, reason: 'its party' },
  ANSWER_NOT_USED: { entry: BOTH },
  CANCELLED: { entry: BOTH, reason: [STUDENT] },
  ENROLMENT_DECLINED: { entry: BOTH, reason: BOTH },
  VOIDED: { entry: BOTH, reason: [STUDENT] },
  ERASED: { entry: BOTH },
};

export type HistoryEntry = Pick<
  ActionRecord,
  'at' | 'party' | 'actor' | 'reason' | 'note' | 'assessmentId'
> & { kind: HistoryKind; isFromOfferingChange: boolean };

/** A student or a school sees no notes, and sees who acted only in the entries of their own party. */
export function historyAsSeen(
  reader: Actor,
  application: Ownership,
  history: HistoryEntry[],
): HistoryEntry[] {
  if (isMinistry(reader, application)) return history;
  const side = isOwn(reader, application) ? STUDENT : SCHOOL;
  if (side === SCHOOL && !actsFor(reader, ['institution'], application)) return [];
  return history.flatMap((entry) => {
    const { entry: readers, reason = [] } = READERS[entry.kind];
    if (!readers.includes(side)) return [];
    const isOwnSide = entry.party === side;
    const readsReason = reason === 'its party' ? isOwnSide : reason.includes(side);
    return {
      ...entry,
      actor: isOwnSide ? entry.actor : null,
      reason: readsReason ? entry.reason : null,
      note: null,
    };
  });
}

/**
 * A condition for the rows of the audit. The caller must still leave out those about the
 * reader's own applications.
 */
export const IN_AUDIT = { action: { $ne: null } };
