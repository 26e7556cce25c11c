import type { ReactNode } from 'react';
import { Wording } from '../../src/policies/wording.js';
import type { OfferingChangeQuery } from '../api/operations.generated.js';
import { FactValue } from '../ui/facts.js';
import { period } from '../ui/format.js';
import { Table } from '../ui/table.js';

type Change = NonNullable<OfferingChangeQuery['offeringChange']>;

/** What a school asked for, beside the terms that the offering had then. */
export function ChangedTerms({ change }: { change: Change }): ReactNode {
  const before = change.termsBefore;
  const [terms, data] = [Wording.of(), Wording.of(change.offering.offeringSchema)];
  const dataNames = data.inOrder(Object.keys({ ...before?.data, ...change.data }));
  const rows: [Wording, unknown, unknown][] = [
    [terms.at('name'), before?.name, change.name],
    [terms.at('studies'), before && period(before), period(change)],
    [terms.at('tuitionCents'), before?.tuitionCents, change.tuitionCents],
    ...dataNames.map((name): [Wording, unknown, unknown] => [
      data.at(name),
      before?.data?.[name],
      change.data?.[name],
    ]),
  ];
  return (
    <Table<(typeof rows)[number]>
      rows={rows}
      keyOf={(row) => rows.indexOf(row)}
      columns={{
        Term: ([{ title }]) => title,
        [change.status === 'PENDING' ? 'Now' : 'Before']: ([wording, was]) =>
          before ? <FactValue wording={wording} value={was} /> : 'Not on record',
        [change.status === 'APPROVED' ? 'After' : 'Asked for']: ([wording, was, asked]) =>
          JSON.stringify(asked) === JSON.stringify(was) ? (
            'The same'
          ) : (
            <strong>
              <FactValue wording={wording} value={asked} />
            </strong>
          ),
      }}
    />
  );
}
