import { stringify } from 'csv-stringify/sync';
import type { Feed } from '../feed/feed.js';
import { amountsOf } from '../policies/amounts.js';
import type { YearAmounts } from '../policies/year-amounts.js';
import { describeChange, type ChangeEvent } from './award-changes.js';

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

/** The awards are there whole, as JSON. After the fixed columns come two for each amount of these years, in cents. */
export function csvOfChanges(
  feed: Feed,
  events: ChangeEvent[],
  years: Map<string, YearAmounts>,
  hasHeader: boolean,
): string {
  const paths = [
    ...new Set([...years.values()].flatMap((year) => year.paths.map((path) => path.join('.')))),
  ];
  const rows = events.map((event) => {
    const year = years.get(event.programYear);
    const change = describeChange(feed, event, year);
    const fixed: Record<string, unknown> = {
      ...change,
      at: change.at.toISOString(),
      totalCentsBefore: change.beforeCents,
      totalCentsAfter: change.afterCents,
      standingEndDate: change.standing?.endDate,
    };
    const before = amountsOf(event.before ?? {}, year?.schemaOf(event.versionBefore));
    const after = amountsOf(event.after ?? {}, year?.schemaOf(event.versionAfter));
    return [
      ...COLUMNS.map((name) => fixed[name]),
      ...paths.flatMap((path) => [before[path], after[path]]),
    ];
  });
  const header = [...COLUMNS, ...paths.flatMap((path) => [`before.${path}`, `after.${path}`])];
  return stringify(hasHeader ? [header, ...rows] : rows, { escape_formulas: true });
}
