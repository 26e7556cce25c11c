import type { ReactNode } from 'react';
import { AwardTotalsByDayDocument } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { Chart } from '../charts/chart.js';
import { type Measure, titleOfMeasure } from '../ui/amounts.js';
import { day, dollars } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { STAGES } from './stages.js';
import { type Row, SumsTable } from './sums.js';

const DAY_MS = 86_400_000;

export function OverTime({ year, amount }: { year: string; amount: Measure }): ReactNode {
  const result = useLive(AwardTotalsByDayDocument, { year, amount: amount.path }, 'once');
  const title = `${titleOfMeasure(amount)} over time`;
  return (
    <Card title={title}>
      <Loaded result={result}>
        {({ awardTotalsByDay }) => {
          const rows = awardTotalsByDay.map((total) => ({
            label: total.day,
            cents: [total.committed, total.accepted, total.confirmed],
          }));
          const [first, last] = [rows[0], rows.at(-1)];
          if (!first || !last) return <p className="empty">No award has been made yet.</p>;
          const days = everyDay(rows);
          return (
            <>
              <Chart
                kind="steps"
                summary={`${title}, from ${day(first.label)} to ${day(last.label)}, when ${dollars(last.cents[0] ?? 0)} was committed. The table has every figure.`}
                labels={days.map(({ label }) => day(label))}
                series={STAGES.map((name, stage) => ({
                  name,
                  values: days.map(({ cents }) => cents[stage] ?? 0),
                }))}
                format={dollars}
              />
              <SumsTable
                of={{ by: 'End of day (UTC)', columns: STAGES, rows: rows.toReversed() }}
                fileName={`totals-${year}-${amount.path}-by-day`}
              />
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}

/** A quiet day keeps the totals of the day before, so that the chart's days are evenly spaced. */
function everyDay(rows: Row[]): Row[] {
  return rows.flatMap(({ label, cents }, index) => {
    const start = Date.parse(label);
    const next = rows[index + 1];
    const length = next ? (Date.parse(next.label) - start) / DAY_MS : 1;
    return Array.from({ length }, (_, later) => ({
      label: new Date(start + later * DAY_MS).toISOString(),
      cents,
    }));
  });
}
