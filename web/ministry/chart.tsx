import type { ReactNode } from 'react';
import { duration } from '../ui/format.js';

interface ChartProps {
  title: string;
  figure: string;
  about: string;
  /** Equal periods, oldest first. */
  values: number[];
  format: (value: number) => string;
  spanMs: number;
}

export function Chart({ title, figure, about, values, format, spanMs }: ChartProps): ReactNode {
  const peak = Math.max(0, ...values);
  const summary = peak > 0 ? `Peak ${format(peak)}` : 'Nothing recorded';
  return (
    <div className="chart">
      <h3>{title}</h3>
      <p className="figure">{figure}</p>
      <small>{about}</small>
      <svg
        role="img"
        aria-label={`${title} over time. ${summary}.`}
        viewBox={`0 0 ${values.length} 1`}
        preserveAspectRatio="none"
      >
        {values.map(
          (value, index) =>
            value > 0 && (
              <rect key={index} x={index} y={1 - value / peak} width={0.75} height={value / peak}>
                <title>{format(value)}</title>
              </rect>
            ),
        )}
      </svg>
      <small className="axis">
        <span>{duration(spanMs)} ago</span>
        <span>{summary}</span>
        <span>now</span>
      </small>
    </div>
  );
}
