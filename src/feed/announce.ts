import { TOPICS } from '../database/topics.js';
import type { Transaction } from '../database/transaction.js';
import type { NewsKind } from '../entities/news.js';
import { nextEventId } from './streams.js';

/** SQL that announces each row of `source`, which has the columns `about_id` and `locations`. */
export function announcing(kind: NewsKind, source: string): string {
  // The ministry's copy has no location, and each school's has its own.
  return `insert into aq.news (id, kind, about_id, location_code)
          select ${nextEventId('news')}, '${kind}', about_id, location
          from ${source}, unnest(array[null::text] || locations) as location`;
}

/** Tells the ministry, and the staff of these locations. */
export function announce(
  tx: Transaction,
  kind: NewsKind,
  aboutId: number | null = null,
  locations: string[] = [],
): void {
  const given = '(select $1::bigint as about_id, $2::text[] as locations) as given';
  tx.send(announcing(kind, given), [aboutId, locations]);
  tx.wake(TOPICS.feed);
}
