import { stringify } from 'csv-stringify/sync';
import type { Ownership } from '../auth/reach.js';
import { numberOf } from '../entities/application-number.js';
import { ApplicationStatus } from '../entities/application.js';
import type { AwardChangeKind, StoredAwardChange } from '../entities/award-change.js';
import type { Feed } from '../feed/feed.js';
import type { FeedEvent } from '../feed/read-events.js';
import type { Json } from '../values/json.js';

/** As the API and the webhook give it. */
export interface AwardChange
  extends
    Pick<StoredAwardChange, 'kind' | 'at' | 'before' | 'after'>,
    Required<Omit<Ownership, 'signIns'>> {
  id: string;
  cursor: string;
  applicationId: string;
  applicationNumber: string;
  applicationStatus: keyof typeof ApplicationStatus;
  assessmentId: string | null;
  cause: string;
}

const STATUS_NAMES = Object.fromEntries(
  Object.entries(ApplicationStatus).map(([name, status]) => [status, name]),
) as Record<ApplicationStatus, keyof typeof ApplicationStatus>;

const CAUSES = { ACCEPTED: 'ACCEPTANCE', CONFIRMED: 'CONFIRMATION', CHANGED: undefined };

export function describeChange(feed: Feed, event: FeedEvent<'award_changes'>): AwardChange {
  const { kind, at, student, locationCode, assessmentId, before, after } = event;
  return {
    id: String(event.id),
    cursor: feed.format(event),
    kind,
    at,
    applicationId: String(event.applicationId),
    applicationNumber: numberOf(event.applicationId),
    applicationStatus: STATUS_NAMES[event.applicationStatus],
    student,
    locationCode,
    assessmentId: assessmentId === null ? null : String(assessmentId),
    cause: CAUSES[kind] ?? event.trigger ?? 'CANCELLATION',
    before,
    after,
  };
}

/** Up to `count` changes, oldest first. `next` is where to go on, and is undefined at the end. */
export async function readAwardChanges(
  feed: Feed,
  after: string | null | undefined,
  kinds: AwardChangeKind[],
  count: number,
): Promise<{ changes: AwardChange[]; next: string | undefined }> {
  const start = await feed.parse(after);
  const { events, next, isEnd } = await feed.read('award_changes', start, count + 1, kinds);
  const changes = events.slice(0, count).map((event) => describeChange(feed, event));
  if (events.length > count) return { changes, next: changes.at(-1)?.cursor ?? feed.format(start) };
  return { changes, next: isEnd ? undefined : feed.format(next) };
}

const COLUMNS = [
  'id',
  'kind',
  'at',
  'applicationNumber',
  'applicationStatus',
  'student',
  'locationCode',
  'cause',
  'totalCentsBefore',
  'totalCentsAfter',
  'before',
  'after',
  'cursor',
];

/** The awards are whole, as JSON, because each policy has amounts of its own. */
export function csvOfChanges(changes: AwardChange[], hasHeader: boolean): string {
  const totalOf = (award: AwardChange['after']): Json => award?.totalCents ?? null;
  const rows = changes.map((change) => ({
    ...change,
    at: change.at.toISOString(),
    totalCentsBefore: totalOf(change.before),
    totalCentsAfter: totalOf(change.after),
  }));
  return stringify(rows, { columns: COLUMNS, header: hasHeader, escape_formulas: true });
}
