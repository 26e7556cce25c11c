import type { Key, ReactNode } from 'react';

interface TableProps<Row> {
  rows: Row[];
  keyOf: (row: Row) => Key;
  /** Each heading, with what goes under it. */
  columns: Record<string, (row: Row) => ReactNode>;
}

/** On a phone, each row becomes a block with its headings beside the values. */
export function Table<Row>({ rows, keyOf, columns }: TableProps<Row>): ReactNode {
  const entries = Object.entries(columns);
  return (
    <table>
      <thead>
        <tr>
          {entries.map(([heading]) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)} data-key={keyOf(row)}>
            {entries.map(([heading, cell]) => (
              <td key={heading} data-heading={heading}>
                <div>{cell(row)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
