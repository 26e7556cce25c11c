import { stringify } from 'csv-stringify/sync';
import type { Sql } from '../database/connection.js';
import { PORTION_BYTES } from '../entities/portions.js';
import type { Feed } from '../feed/feed.js';
import { amountsOf } from '../policies/amounts.js';
import type { YearAmounts } from '../policies/year-amounts.js';
import { eachChange, type ChangeEvent } from './award-changes.js';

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
  'programYear',
  'offeringId',
  'standingEndDate',
  'oldNumber',
];

/**
 * Writes changes as CSV. The fixed columns include the whole awards as JSON, and are followed by a
 * column before and a column after for each amount of these years, in cents. Writing stops once the
 * text is as large as a portion, and `next` is then the cursor to continue from.
 */
export async function csvOfChanges(
  sources: { database: Sql; feed: Feed },
  events: ChangeEvent[],
  years: Map<string, YearAmounts>,
  hasHeader: boolean,
): Promise<{ text: string; next?: string }> {
  const paths = [
    ...new Set([...years.values()].flatMap((year) => year.paths.map((path) => path.join('.')))),
  ];
  const header = [...COLUMNS, ...paths.flatMap((path) => [`before.${path}`, `after.${path}`])];
  const lineOf = (row: unknown[]): string => stringify([row], { escape_formulas: true });
  let text = hasHeader ? lineOf(header) : '';
  for await (const { event, change } of eachChange(sources, events, years)) {
    const year = years.get(event.programYear);
    const fixed: Record<string, unknown> = {
      ...change,
      at: change.at.toISOString(),
      totalCentsBefore: change.beforeCents,
      totalCentsAfter: change.afterCents,
      standingEndDate: change.standing?.endDate,
    };
    const before = amountsOf(change.before ?? {}, year?.schemaOf(event.versionBefore));
    const after = amountsOf(change.after ?? {}, year?.schemaOf(event.versionAfter));
    text += lineOf([
      ...COLUMNS.map((name) => fixed[name]),
      ...paths.flatMap((path) => [before[path], after[path]]),
    ]);
    if (text.length > PORTION_BYTES) return { text, next: change.cursor };
  }
  return { text };
}
