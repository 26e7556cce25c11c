import { numberOf } from '../entities/application-number.js';
import { ApplicationStatus } from '../entities/application.js';
import type { AwardChangeKind, StoredAwardChange } from '../entities/award-change.js';
import { cursorAfter } from '../feed/cursor.js';
import type { Feed } from '../feed/feed.js';
import type { ChangeFilter, FeedEvent } from '../feed/read-events.js';
import { mainAmountOf } from '../policies/amounts.js';
import type { YearAmounts } from '../policies/year-amounts.js';

/** As the API and the webhook give it. */
export interface AwardChange extends Pick<
  StoredAwardChange,
  'kind' | 'at' | 'programYear' | 'standing' | 'before' | 'after'
> {
  id: string;
  cursor: string;
  applicationId: string;
  applicationNumber: string;
  oldNumber: string | null;
  applicationStatus: keyof typeof ApplicationStatus;
  student: string;
  locationCode: string;
  offeringId: string;
  assessmentId: string | null;
  cause: string;
  beforeCents: number | null;
  afterCents: number | null;
}

export type ChangeEvent = FeedEvent<'award_changes'>;

const STATUS_NAMES = Object.fromEntries(
  Object.entries(ApplicationStatus).map(([name, status]) => [status, name]),
) as Record<ApplicationStatus, keyof typeof ApplicationStatus>;

const CAUSES: Partial<Record<AwardChangeKind, string>> = {
  ACCEPTED: 'ACCEPTANCE',
  CONFIRMED: 'CONFIRMATION',
};

export function describeChange(
  feed: Feed,
  event: ChangeEvent,
  year: YearAmounts | undefined,
): AwardChange {
  const { kind, at, student, locationCode, programYear, assessmentId, standing, before, after } =
    event;
  return {
    id: String(event.id),
    cursor: feed.format(event),
    kind,
    at,
    applicationId: String(event.applicationId),
    applicationNumber: numberOf(event.applicationId),
    oldNumber: event.oldNumber,
    applicationStatus: STATUS_NAMES[event.applicationStatus],
    student,
    locationCode,
    programYear,
    offeringId: String(event.offeringId),
    assessmentId: assessmentId === null ? null : String(assessmentId),
    cause: event.cause ?? CAUSES[kind] ?? event.trigger ?? 'CANCELLATION',
    standing,
    before,
    after,
    beforeCents: mainAmountOf(before, year?.schemaOf(event.versionBefore)),
    afterCents: mainAmountOf(after, year?.schemaOf(event.versionAfter)),
  };
}

/** Up to `count` entries. `next` is where to go on, and is undefined at the end. */
export async function readAwardChanges(
  feed: Feed,
  after: string | null | undefined,
  filter: ChangeFilter,
  count: number,
  newestFirst = false,
): Promise<{ events: ChangeEvent[]; next: string | undefined }> {
  const isFromEnd = newestFirst && typeof after !== 'string';
  const start = isFromEnd ? cursorAfter(await feed.findEnd()) : await feed.parse(after);
  const { events, next, isEnd } = newestFirst
    ? await feed.readBack(start, count + 1, filter)
    : await feed.read('award_changes', start, count + 1, filter);
  const page = events.slice(0, count);
  if (events.length > count) return { events: page, next: feed.format(page.at(-1) ?? start) };
  return { events: page, next: isEnd ? undefined : feed.format(next) };
}
