import type { Sql } from '../database/connection.js';
import { outlastOutage } from '../database/outage.js';
import type { WakeUps } from '../database/wake-ups.js';
import type { Log } from '../log.js';
import { Repeater } from '../repeater.js';
import { TOPICS } from '../topics.js';
import { type Cursor, cursorAfter, isAfter, parseCursor } from './cursor.js';
import { FanOut } from './fan-out.js';
import { type FeedEvent, PAGE_SIZE, readEvents, readFewEvents, type Scope } from './read-events.js';
import type { Stream } from './streams.js';

const POLL_INTERVAL_MS = 250;
const MAX_BUFFERED = 4 * PAGE_SIZE;
// A school's events may be sparse; this bounds how much of the feed one query searches for them.
const CATCH_UP_WINDOW = 1_000;

/** Numbers the committed events, and returns the last position. */
export async function sequenceFeed(sql: Sql): Promise<number> {
  const [row] = await sql.query<{ last: number }>('select aq.sequence_feed() as last');
  return row?.last ?? 0;
}

/** The stored event log, as this node's subscribers read it. */
export class Feed {
  subscriberCount = 0;
  private readonly fanOuts: Record<Stream, FanOut>;
  private readonly reader: Repeater;
  private sequencing: Promise<unknown> = Promise.resolve();
  private nextEnd: Promise<number> | undefined;

  constructor(
    private readonly sql: Sql,
    wakeUps: WakeUps,
    log: Log,
  ) {
    this.fanOuts = {
      assessment_events: new FanOut(sql, 'assessment_events'),
      application_events: new FanOut(sql, 'application_events'),
      notifications: new FanOut(sql, 'notifications'),
    };
    this.reader = new Repeater(
      () => this.read(),
      (err) => log.debug({ err }, 'feed not read'),
    );
    this.reader.every(POLL_INTERVAL_MS);
    wakeUps.on(TOPICS.feed, this.reader.request);
  }

  stop(): Promise<void> {
    return this.reader.stop();
  }

  /**
   * The last position, covering all that committed before the call. Callers share a statement, or
   * a thousand clients reconnecting would fill the pool with connections that wait for one lock.
   */
  findEnd(): Promise<number> {
    if (!this.nextEnd) {
      this.nextEnd = this.sequencing.then(() => {
        this.nextEnd = undefined;
        return sequenceFeed(this.sql);
      });
      this.sequencing = this.nextEnd.catch(() => undefined);
    }
    return this.nextEnd;
  }

  /** Pages of every event after the cursor, or from now, at the pace at which they are taken. */
  async subscribe<S extends Stream>(
    stream: S,
    scope: Scope,
    after: string | null | undefined,
    signal: AbortSignal,
  ): Promise<AsyncIterable<FeedEvent<S>[]>> {
    const end = await this.findEnd();
    const cursor = typeof after === 'string' ? parseCursor(after, end) : cursorAfter(end);
    return this.pages(stream, scope, cursor, end, signal) as AsyncIterable<FeedEvent<S>[]>;
  }

  private async read(): Promise<void> {
    const active = Object.values(this.fanOuts).filter((fanOut) => !fanOut.isIdle);
    if (active.length === 0) return;
    const end = await this.findEnd();
    await Promise.all(active.map((fanOut) => fanOut.advanceTo(end)));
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
    const own = scope.kind === 'own' ? scope : undefined;
    const student = own?.locations.length === 0 ? own.student : undefined;
    const whose = scope.kind === 'application' ? scope.id : student;
    for (let cursor = start; cursor.position <= last && !signal.aborted;) {
      const upTo = whose === undefined ? Math.min(last, cursor.position + CATCH_UP_WINDOW) : last;
      const page: FeedEvent[] = await outlastOutage(signal, () =>
        whose === undefined
          ? readEvents(this.sql, stream, cursor, upTo, own)
          : readFewEvents(this.sql, stream, cursor, upTo, whose),
      );
      cursor = page[PAGE_SIZE - 1] ?? cursorAfter(upTo);
      yield page;
    }
  }
}
