import type { ReactNode } from 'react';
import { amount } from '../../src/policies/wording.js';
import { Chart } from '../charts/chart.js';
import { count, counted } from '../ui/format.js';

interface BandsChartProps {
  unit: string | undefined;
  bands: { from: number; to: number; count: number }[];
}

/** One bar for each band, from the largest gains down to the largest losses. */
export function BandsChart({ unit, bands }: BandsChartProps): ReactNode {
  const ordered = bands.toSorted((a, b) => b.from - a.from);
  const shown = ordered.slice(
    ordered.findIndex((band) => band.count > 0),
    ordered.findLastIndex((band) => band.count > 0) + 1,
  );
  function labelOf({ from, to }: { from: number; to: number }): string {
    const [near, far] = from < 0 ? [-to, -from] : [from, to];
    return `${from < 0 ? 'Lose' : 'Gain'} ${near === 0 ? 'up' : amount(near, unit)} to ${amount(far, unit)}`;
  }
  const values = shown.map((band) => band.count);
  return (
    <Chart
      kind="bars"
      summary={shown.map((band) => `${labelOf(band)}: ${counted(band.count, 'award')}.`).join(' ')}
      labels={shown.map(labelOf)}
      series={[{ name: 'Awards', values, losses: shown.map(({ from }) => from < 0) }]}
      format={count}
    />
  );
}
