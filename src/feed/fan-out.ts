import type { Sql } from '../database/connection.js';
import { type Cursor, cursorAfter } from './cursor.js';
import {
  type FeedEvent,
  type Owners,
  ownersIn,
  PAGE_SIZE,
  readEvents,
  type Scope,
} from './read-events.js';
import type { Stream } from './streams.js';

// How many feed entries are read before their events are handed out. It bounds the reader's memory.
const WINDOW = 50;
/** With more listeners, naming their owners in each read would cost more than it saves. */
const MAX_FILTERED_LISTENERS = 200;

type Listener = (event: FeedEvent) => void;

/** Some events, with the state of the reader when it asked for them. */
interface FirstPage {
  head: number;
  joinCount: number;
  owners: Owners | undefined;
  events: FeedEvent[];
}

/** Reads one stream once for the whole node, and hands each event to those whose topic it is. */
export class FanOut {
  /** Every event up to this position has been handed out. */
  head = 0;
  private readonly byTopic = new Map<string, Set<Listener>>();
  private readonly scopes = new Map<Listener, Scope>();
  private joinCount = 0;

  constructor(
    private readonly sql: Sql,
    private readonly stream: Stream,
  ) {}

  get isIdle(): boolean {
    return this.byTopic.size === 0;
  }

  /**
   * Returns the function that stops listening. An idle reader starts from `end`, a recent end of the feed.
   */
  listen(scope: Scope, end: number, listener: Listener): () => void {
    if (this.isIdle) this.head = Math.max(this.head, end);
    this.scopes.set(listener, scope);
    this.joinCount++;
    const topics = topicsOfScope(scope);
    for (const topic of topics) {
      this.byTopic.set(topic, (this.byTopic.get(topic) ?? new Set()).add(listener));
    }
    return () => {
      this.scopes.delete(listener);
      for (const topic of topics) {
        const listeners = this.byTopic.get(topic);
        if (listeners?.delete(listener) && listeners.size === 0) this.byTopic.delete(topic);
      }
    };
  }

  /**
   * Reads the first events after `head`. It does not need the feed's end, so it can share a round
   * trip with the statement that finds the end.
   */
  async readFirstPage(sql: Sql): Promise<FirstPage> {
    const { head, joinCount, scopes, stream } = this;
    // Filtering by owner pays, because nobody is listening for most of a batch's events.
    const owners = scopes.size <= MAX_FILTERED_LISTENERS ? ownersIn(scopes.values()) : undefined;
    const events = await readEvents(sql, stream, cursorAfter(head), head + WINDOW, owners);
    return { head, joinCount, owners, events };
  }

  /** `firstPage` must have been read after `end` was found. */
  async advanceTo(end: number, firstPage?: FirstPage): Promise<void> {
    for (let page = firstPage; this.head < end && !this.isIdle; page = undefined) {
      if (page?.head !== this.head) page = await this.readFirstPage(this.sql);
      const { head, joinCount, owners } = page;
      const upTo = Math.min(end, head + WINDOW);
      let events = page.events.filter(({ position }) => position <= upTo);
      events.push(...(await this.readAfter(events[PAGE_SIZE - 1], upTo, owners)));
      // A listener who joined meanwhile is owed events that the read may have passed over.
      if (owners && this.joinCount !== joinCount)
        events = await this.readAfter(cursorAfter(head), upTo);
      // The events go out and `head` moves in one tick, so a subscriber who catches up to `head` misses none.
      for (const event of events) {
        for (const topic of topicsOfEvent(event)) {
          this.byTopic.get(topic)?.forEach((listener) => listener(event));
        }
      }
      this.head = Math.max(this.head, upTo);
    }
  }

  private async readAfter(
    after: Cursor | undefined,
    upTo: number,
    owners?: Owners,
  ): Promise<FeedEvent[]> {
    const events: FeedEvent[] = [];
    while (after) {
      const page = await readEvents(this.sql, this.stream, after, upTo, owners);
      events.push(...page);
      after = page[PAGE_SIZE - 1];
    }
    return events;
  }
}

function topicsOfScope({ reach, applicationId }: Scope): string[] {
  if (applicationId !== undefined) return [`a${applicationId}`];
  if (reach === 'everything') return ['*'];
  const topics = reach.locations.map((location) => `l${location}`);
  return reach.student === undefined ? topics : [...topics, `s${reach.student}`];
}

function topicsOfEvent(event: FeedEvent): string[] {
  const topics = ['*', `l${event.locationCode}`];
  return 'applicationId' in event
    ? [...topics, `a${event.applicationId}`, `s${event.student}`]
    : topics;
}
