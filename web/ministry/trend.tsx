import type { ReactNode } from 'react';
import { Chart } from '../charts/chart.js';
import { duration } from '../ui/format.js';

interface TrendProps {
  title: string;
  figure: string;
  about: string;
  /** Equal periods, oldest first. */
  values: number[];
  format: (value: number) => string;
  spanMs: number;
}

export function Trend({ title, figure, about, values, format, spanMs }: TrendProps): ReactNode {
  const peak = Math.max(0, ...values);
  const summary = peak > 0 ? `Peak ${format(peak)}` : 'Nothing recorded';
  return (
    <div>
      <h3>{title}</h3>
      <p className="figure">{figure}</p>
      <small>{about}</small>
      <Chart
        kind="columns"
        summary={`${title} over time. ${summary}.`}
        labels={values.map((_, index) => `${duration(spanMs * (1 - index / values.length))} ago`)}
        series={[{ name: title, values }]}
        format={format}
        heightInRem={9}
      />
    </div>
  );
}
