import type { ReactNode } from 'react';
import { amount, count } from '../ui/format.js';

interface BandsChartProps {
  name: string;
  bands: { from: number; to: number; count: number }[];
}

/** One bar for each band, from the largest gains down to the largest losses. */
export function BandsChart({ name, bands }: BandsChartProps): ReactNode {
  const peak = Math.max(1, ...bands.map((band) => band.count));
  const ordered = bands.toSorted((a, b) => b.from - a.from);
  const shown = ordered.slice(
    ordered.findIndex((band) => band.count > 0),
    ordered.findLastIndex((band) => band.count > 0) + 1,
  );
  return (
    <dl className="bands">
      {shown.map(({ from, to, count: awards }) => {
        const [near, far] = from < 0 ? [-to, -from] : [from, to];
        return (
          <div key={from} className={from < 0 ? 'loss' : 'gain'}>
            <dt>
              {from < 0 ? 'Lose' : 'Gain'} {near === 0 ? 'up' : amount(name, near)} to{' '}
              {amount(name, far)}
            </dt>
            <dd>
              <span style={{ width: `${(80 * awards) / peak}%` }} /> {count(awards)}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
