import { reaches } from '../auth/reach.js';
import { Repeater } from '../concurrency/repeater.js';
import type { Database } from '../database/database.js';
import { outlastOutage } from '../database/outage.js';
import { TOPICS } from '../database/topics.js';
import type { WakeUps } from '../database/wake-ups.js';
import type { Log } from '../logging/log.js';
import { cursorAfter, formatCursor, isAfter, readCursor, type Cursor } from './cursor.js';
import { FanOut } from './fan-out.js';
import {
  ownersIn,
  PAGE_SIZE,
  readEvents,
  readFewEvents,
  type ChangeFilter,
  type FeedEvent,
  type Scope,
} from './read-events.js';
import { numberEntries, sequenceFeed } from './sequence-feed.js';
import type { Stream } from './streams.js';

/**
 * How many entries a filtered read searches: enough to pass many that do not match, and still
 * answer promptly.
 */
const MAX_ENTRIES_SEARCHED = 100_000;

const POLL_INTERVAL_MS = 250;
const SOON_MS = 10;
const MAX_BUFFERED = 4 * PAGE_SIZE;
// A school's events may be sparse; this bounds how much of the feed one query searches for them.
const CATCH_UP_WINDOW = 1_000;

/** The stored event log, as this node's subscribers read it. */
export class Feed {
  subscriberCount = 0;
  private readonly fanOuts: Record<Stream, FanOut>;
  private readonly reader: Repeater;
  private sequencing: Promise<unknown> = Promise.resolve();
  private soon: NodeJS.Timeout | undefined;
  private nextEnd: Promise<number> | undefined;

  constructor(
    private readonly database: Database,
    private readonly currentEra: () => string,
    wakeUps: WakeUps,
    log: Log,
  ) {
    this.fanOuts = {
      assessment_events: new FanOut(database, 'assessment_events'),
      application_events: new FanOut(database, 'application_events'),
      notifications: new FanOut(database, 'notifications'),
      award_changes: new FanOut(database, 'award_changes'),
      news: new FanOut(database, 'news'),
      task_events: new FanOut(database, 'task_events'),
    };
    this.reader = new Repeater(
      () => this.handOut(),
      (err) => log.debug({ err }, 'feed not read'),
    );
    this.reader.every(POLL_INTERVAL_MS);
    wakeUps.on(TOPICS.feed, this.reader.request);
    wakeUps.on(TOPICS.feedSoon, () => {
      this.soon ??= setTimeout(() => void this.reader.request(), SOON_MS);
    });
  }

  stop(): Promise<void> {
    return this.reader.stop();
  }

  /**
   * Returns the feed's last position, covering all that committed before the call. Concurrent
   * callers share a statement, or a thousand clients reconnecting would fill the pool with
   * connections that wait for one lock.
   */
  findEnd(): Promise<number> {
    if (!this.nextEnd) {
      this.nextEnd = this.sequencing.then(() => {
        this.nextEnd = undefined;
        return sequenceFeed(this.database);
      });
      this.sequencing = this.nextEnd.catch(() => undefined);
    }
    return this.nextEnd;
  }

  /** The text that a caller gives back to resume from this place. */
  format(cursor: Cursor): string {
    return formatCursor(cursor, this.currentEra());
  }

  /** The place that a caller's cursor names, or with none, the beginning. */
  async parse(text: string | null | undefined): Promise<Cursor> {
    return typeof text === 'string'
      ? readCursor(this.database, text, await this.findEnd())
      : cursorAfter(0);
  }

  /**
   * Returns up to `count` of everyone's events after a cursor, and the cursor to go on from. With a
   * `filter` it may return fewer although it has not reached the end.
   */
  async read<S extends Stream>(
    stream: S,
    after: Cursor,
    count: number,
    filter?: ChangeFilter,
  ): Promise<{ events: FeedEvent<S>[]; next: Cursor; isEnd: boolean }> {
    const end = await this.findEnd();
    const upTo = filter ? Math.min(end, after.position + MAX_ENTRIES_SEARCHED) : end;
    const events = await readEvents(this.database, stream, after, upTo, undefined, count, filter);
    const last = events[count - 1];
    return { events, next: last ?? cursorAfter(upTo), isEnd: !last && upTo === end };
  }

  /** Reads the record of awards as `read` does, but newest first, from just before a cursor. */
  async readBack(
    before: Cursor,
    count: number,
    filter: ChangeFilter,
  ): Promise<{ events: FeedEvent<'award_changes'>[]; next: Cursor; isEnd: boolean }> {
    const { position, id } = before;
    const downTo = { position: Math.max(0, position - MAX_ENTRIES_SEARCHED), id: 0 };
    const stream = 'award_changes';
    const events = await readEvents(
      this.database,
      stream,
      downTo,
      position,
      undefined,
      count,
      filter,
      id,
    );
    const last = events[count - 1];
    return { events, next: last ?? downTo, isEnd: !last && downTo.position === 0 };
  }

  /**
   * Yields pages of every event after the cursor, or from now on if there is none, at the subscriber's pace.
   */
  async subscribe<S extends Stream>(
    stream: S,
    scope: Scope,
    after: string | null | undefined,
    signal: AbortSignal,
  ): Promise<AsyncIterable<FeedEvent<S>[]>> {
    const end = await this.findEnd();
    const cursor =
      typeof after === 'string' ? await readCursor(this.database, after, end) : cursorAfter(end);
    const pages = this.pages(stream, scope, cursor, end, signal);
    return withinReach(scope, pages) as AsyncIterable<FeedEvent<S>[]>;
  }

  private async handOut(): Promise<void> {
    clearTimeout(this.soon);
    this.soon = undefined;
    const active = Object.values(this.fanOuts).filter((fanOut) => !fanOut.isIdle);
    if (active.length === 0) return;
    const [{ last, firstLeft }, ...firstPages] = await this.database.inOneRoundTrip((sql) =>
      Promise.all([numberEntries(sql), ...active.map((fanOut) => fanOut.readFirstPage(sql))]),
    );
    await Promise.all(active.map((fanOut, index) => fanOut.advanceTo(last, firstPages[index])));
    if (firstLeft !== null) void this.reader.request();
  }

  private async *pages(
    stream: Stream,
    scope: Scope,
    start: Cursor,
    end: number,
    signal: AbortSignal,
  ): AsyncGenerator<FeedEvent[]> {
    const fanOut = this.fanOuts[stream];
    let cursor = start;
    // Undefined while the subscriber is behind: it then reads the log itself.
    let buffer: FeedEvent[] | undefined;
    let wake: (() => void) | undefined;
    const stopListening = fanOut.listen(scope, end, (event) => {
      // A caller who is both student and school hears some events on two topics.
      if (buffer?.at(-1) !== event) buffer?.push(event);
      if (buffer && buffer.length > MAX_BUFFERED) buffer = undefined;
      wake?.();
    });
    signal.addEventListener('abort', () => wake?.());
    this.subscriberCount++;
    void this.reader.request();
    try {
      while (!signal.aborted) {
        if (!buffer) {
          buffer = [];
          const { head } = fanOut;
          yield* this.catchUp(stream, scope, cursor, head, signal);
          if (isAfter(cursorAfter(head), cursor)) cursor = cursorAfter(head);
        } else if (buffer.length > 0) {
          const page = buffer.splice(0, PAGE_SIZE).filter((event) => isAfter(event, cursor));
          cursor = page.at(-1) ?? cursor;
          yield page;
        } else {
          await new Promise<void>((resolve) => (wake = resolve));
        }
      }
    } finally {
      this.subscriberCount--;
      stopListening();
    }
  }

  private async *catchUp(
    stream: Stream,
    scope: Scope,
    start: Cursor,
    last: number,
    signal: AbortSignal,
  ): AsyncGenerator<FeedEvent[]> {
    const { reach, applicationId } = scope;
    const isStudentOnly = reach !== 'everything' && reach.locations.length === 0;
    const whose = applicationId ?? (isStudentOnly ? reach.student : undefined);
    for (let cursor = start; cursor.position <= last && !signal.aborted;) {
      const upTo = whose === undefined ? Math.min(last, cursor.position + CATCH_UP_WINDOW) : last;
      const page: FeedEvent[] = await outlastOutage(signal, () =>
        whose === undefined
          ? readEvents(this.database, stream, cursor, upTo, ownersIn([scope]))
          : readFewEvents(this.database, stream, cursor, upTo, whose),
      );
      cursor = page[PAGE_SIZE - 1] ?? cursorAfter(upTo);
      yield page;
    }
  }
}

/** Checks every event against what the subscriber may see, whichever query or topic supplied it. */
async function* withinReach(
  { reach }: Scope,
  pages: AsyncIterable<FeedEvent[]>,
): AsyncGenerator<FeedEvent[]> {
  for await (const page of pages) yield page.filter((event) => reaches(reach, event));
}
