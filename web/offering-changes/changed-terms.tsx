import type { ReactNode } from 'react';
import type { ChangeSummaryFragment } from '../api/operations.generated.js';
import { FactValue } from '../ui/facts.js';
import { dollars, labelOf, period } from '../ui/format.js';
import { Table } from '../ui/table.js';

/** What a school asks for, beside the offering's present terms. */
export function ChangedTerms({ change }: { change: ChangeSummaryFragment }): ReactNode {
  const { offering } = change;
  const dataNames = Object.keys({ ...offering.data, ...change.data });
  const rows: [string, unknown, unknown][] = [
    ['name', offering.name, change.name],
    ['studies', period(offering), period(change)],
    ['tuition', dollars(offering.tuitionCents), dollars(change.tuitionCents)],
    ...dataNames.map((name): [string, unknown, unknown] => [
      name,
      offering.data?.[name],
      change.data?.[name],
    ]),
  ];
  return (
    <Table
      rows={rows}
      keyOf={(row) => rows.indexOf(row)}
      columns={{
        Term: ([name]) => labelOf(name),
        Now: ([name, now]) => <FactValue name={name} value={now} />,
        'Asked for': ([name, now, asked]) =>
          JSON.stringify(asked) === JSON.stringify(now) ? (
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
