import type { Caller } from '../../auth/caller.js';
import type { Application } from '../../entities/application.js';
import { actsFor, isMinistry } from '../access.js';
import { HISTORY_COLUMNS, HISTORY_SOURCES, type HistoryKind, Party } from './history-sources.js';
import type { Lookup } from './reader.js';

export interface HistoryEntry {
  at: Date;
  kind: HistoryKind;
  party: Party;
  actor: string | null;
  reason: string | null;
  note: string | null;
  assessmentId: number | null;
}

const SOURCES = HISTORY_SOURCES.map((source, rank) =>
  `(${source})`.replace('select', `select ${rank},`),
);
const READ = `
  select application.id as application_id, ${HISTORY_COLUMNS}
  from aq.applications as application,
       lateral (${SOURCES.join(' union all ')}) as entry (rank, ${HISTORY_COLUMNS})
  where application.id = any($1) order by at, rank`;

/** Everything, oldest first. Show it only through `historyAsSeen`. */
export const historyOfApplication: Lookup<HistoryEntry[]> = {
  keyedBy: 'application',
  async fetch({ sql }, ids) {
    const histories = new Map(ids.map((id): [number, HistoryEntry[]] => [id, []]));
    const rows = await sql.query<HistoryEntry & { applicationId: number }>(READ, [ids]);
    for (const row of rows) histories.get(row.applicationId)?.push(row);
    return histories;
  },
};

const { STUDENT, SCHOOL } = Party;
const BOTH = [STUDENT, SCHOOL];

/** Besides the ministry, who learns that it happened, and who of them reads the reason. */
const READERS: Record<HistoryKind, { entry: Party[]; reason?: Party[] | 'its party' }> = {
  SUBMITTED: { entry: BOTH },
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
  TASK_ANSWERED: { entry: BOTH, reason: 'its party' },
  CANCELLED: { entry: BOTH, reason: [STUDENT] },
};

/** A student and a school read no notes, and only the names of their own side. */
export function historyAsSeen(
  caller: Caller,
  application: Application,
  history: HistoryEntry[],
): HistoryEntry[] {
  if (isMinistry(caller)) return history;
  const sides = BOTH.filter((side) =>
    actsFor(caller, [side === STUDENT ? 'student' : 'institution'], application),
  );
  const isAmong = (parties: Party[]): boolean => sides.some((side) => parties.includes(side));
  return history.flatMap((entry) => {
    const { entry: readers, reason = [] } = READERS[entry.kind];
    if (!isAmong(readers)) return [];
    return {
      ...entry,
      actor: isAmong([entry.party]) ? entry.actor : null,
      reason: isAmong(reason === 'its party' ? [entry.party] : reason) ? entry.reason : null,
      note: null,
    };
  });
}
