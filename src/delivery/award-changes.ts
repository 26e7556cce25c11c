import { RESULTS } from '../assessments/standing-award.js';
import type { Sql } from '../database/connection.js';
import { numberOf } from '../entities/application-number.js';
import { ApplicationStatus } from '../entities/application.js';
import type { AwardChangeKind, StoredAwardChange } from '../entities/award-change.js';
import { readByKeys, rowOf } from '../entities/portions.js';
import { cursorAfter } from '../feed/cursor.js';
import type { Feed } from '../feed/feed.js';
import type { ChangeFilter, FeedEvent } from '../feed/read-events.js';
import { mainAmountOf } from '../policies/amounts.js';
import type { YearAmounts } from '../policies/year-amounts.js';
import type { JsonObject } from '../values/json.js';

/** An entry of the record of awards as callers get it, without the results before and after. */
export interface AwardEntry extends Pick<
  StoredAwardChange,
  'kind' | 'at' | 'programYear' | 'standing'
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
}

export interface AwardChange extends AwardEntry {
  before: JsonObject | null;
  after: JsonObject | null;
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

/**
 * How many events the first read of results covers. Each later read doubles it, as the caller may stop early.
 */
const FIRST_READ = 4;

export function describeEntry(feed: Feed, event: ChangeEvent): AwardEntry {
  const { kind, at, student, locationCode, programYear, assessmentId, standing } = event;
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
  };
}

/** The events with their awards, in order, with one portion of results in memory at a time. */
export async function* eachChange(
  { database, feed }: { database: Sql; feed: Feed },
  events: ChangeEvent[],
  years: Map<string, YearAmounts>,
): AsyncGenerator<{ event: ChangeEvent; change: AwardChange }> {
  for (let start = 0, count = FIRST_READ; start < events.length; start += count, count *= 2) {
    const some = events.slice(start, start + count);
    const ids = some
      .flatMap(({ beforeId, assessmentId }) => [beforeId, assessmentId])
      .filter((id) => id !== null);
    const results = await readByKeys<{ result: JsonObject }>(database, RESULTS, [ids]);
    const resultOf = async (id: number | null): Promise<JsonObject | null> =>
      (await rowOf(results.get(id ?? 0)))?.result ?? null;
    for (const event of some) {
      const [before, after] = [await resultOf(event.beforeId), await resultOf(event.assessmentId)];
      const year = years.get(event.programYear);
      const beforeCents = mainAmountOf(before, year?.schemaOf(event.versionBefore));
      const afterCents = mainAmountOf(after, year?.schemaOf(event.versionAfter));
      yield {
        event,
        change: { ...describeEntry(feed, event), before, after, beforeCents, afterCents },
      };
    }
  }
}

/** Reads up to `count` entries. `next` is the cursor of the next page, and is undefined at the end. */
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
