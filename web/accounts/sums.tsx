import { type ReactNode, useState } from 'react';
import { DownloadCsv } from '../batches/download-csv.js';
import { Chart } from '../charts/chart.js';
import { signedAmount } from '../ui/amounts.js';
import { count, dollars } from '../ui/format.js';
import { Table } from '../ui/table.js';

export interface Row {
  label: string;
  /** How many awards it covers. */
  count?: number;
  /** One sum for each column. */
  cents: number[];
}

/** Sums of money, which are shown as a chart, as a table and as a file. */
export interface Sums {
  /** The heading of the rows' labels. */
  by: string;
  columns: string[];
  rows: Row[];
  areChanges?: boolean;
}

const MOST_BARS = 12;
const FIRST_ROWS = 12;

const formatOf = ({ areChanges }: Sums): ((cents: number) => string) =>
  areChanges ? (cents) => signedAmount(cents, 'cents') : dollars;

/** The bars are those of the first rows. `title` begins the chart's text alternative. */
export function SumsChart({ of, title }: { of: Sums; title: string }): ReactNode {
  const rows = of.rows.slice(0, MOST_BARS);
  const figures = rows.map(({ label, cents }) => `${label}: ${formatOf(of)(cents[0] ?? 0)}.`);
  return (
    <>
      <Chart
        kind="bars"
        summary={`${title}. ${of.columns[0]}: ${figures.join(' ')} The table has every figure.`}
        labels={rows.map(({ label }) => label)}
        series={of.columns.map((name, column) => {
          const values = rows.map(({ cents }) => cents[column] ?? 0);
          return { name, values, losses: values.map((value) => value < 0) };
        })}
        format={dollars}
      />
      {rows.length < of.rows.length && (
        <small>
          The chart shows {rows.length} of {count(of.rows.length)}.
        </small>
      )}
    </>
  );
}

export function SumsTable({ of, fileName }: { of: Sums; fileName: string }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const rows = showsAll ? of.rows : of.rows.slice(0, FIRST_ROWS);
  const sums = of.columns.map((name, column): [string, (row: Row) => string] => [
    name,
    ({ cents }) => formatOf(of)(cents[column] ?? 0),
  ]);
  return (
    <>
      <div className="sums">
        <Table<Row & { place: number }>
          rows={rows.map((row, place) => ({ ...row, place }))}
          keyOf={({ place }) => place}
          columns={{
            // The space keeps a question that is titled like another column from replacing it.
            [`${of.by} `]: ({ label }) => label,
            ...(hasCounts(of) && { Awards: (row) => count(row.count ?? 0) }),
            ...Object.fromEntries(sums),
          }}
        />
      </div>
      <div className="buttons">
        <DownloadCsv
          name={fileName}
          readPart={async () => ({ text: await csvOf(of), next: null })}
        />
        {rows.length < of.rows.length && (
          <button onClick={() => setShowsAll(true)}>Show all {count(of.rows.length)}</button>
        )}
      </div>
    </>
  );
}

const hasCounts = ({ rows }: Sums): boolean => rows.some((row) => row.count !== undefined);

/** Sums are plain numbers of dollars, and a label that looks like a formula stays text. */
async function csvOf(sums: Sums): Promise<string> {
  const { stringify } = await import('csv-stringify/browser/esm/sync');
  const ifCounted = <Cell,>(cell: Cell): Cell[] => (hasCounts(sums) ? [cell] : []);
  const header = [sums.by, ...ifCounted('Awards'), ...sums.columns.map((name) => `${name} ($)`)];
  const lines = sums.rows.map((row) => [
    row.label,
    ...ifCounted(row.count),
    ...row.cents.map((cents) => cents / 100),
  ]);
  return stringify([header, ...lines], { escape_formulas: true });
}
