import type { ReactNode } from 'react';
import type { OfferingChangeQuery } from '../api/operations.generated.js';
import { labelOf } from '../ui/amounts.js';
import { FactValue } from '../ui/facts.js';
import { dollars, period } from '../ui/format.js';
import { Table } from '../ui/table.js';

type Change = NonNullable<OfferingChangeQuery['offeringChange']>;

/** What a school asked for, beside the terms that the offering had then. */
export function ChangedTerms({ change }: { change: Change }): ReactNode {
  const before = change.termsBefore;
  const dataNames = Object.keys({ ...before?.data, ...change.data });
  const rows: [string, unknown, unknown][] = [
    ['name', before?.name, change.name],
    ['studies', before && period(before), period(change)],
    ['tuition', before && dollars(before.tuitionCents), dollars(change.tuitionCents)],
    ...dataNames.map((name): [string, unknown, unknown] => [
      name,
      before?.data?.[name],
      change.data?.[name],
    ]),
  ];
  return (
    <Table<(typeof rows)[number]>
      rows={rows}
      keyOf={(row) => rows.indexOf(row)}
      columns={{
        Term: ([name]) => labelOf(name),
        [change.status === 'PENDING' ? 'Now' : 'Before']: ([name, was]) =>
          before ? <FactValue name={name} value={was} /> : 'Not on record',
        [change.status === 'APPROVED' ? 'After' : 'Asked for']: ([name, was, asked]) =>
          JSON.stringify(asked) === JSON.stringify(was) ? (
            'The same'
          ) : (
            <strong>
              <FactValue name={name} value={asked} />
            </strong>
          ),
      }}
    />
  );
}
