import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Plot } from './draw-chart.js';

interface ChartProps extends Plot {
  /** What it shows, for someone who cannot see it. */
  summary: string;
  heightInRem?: number;
}

export function Chart({ summary, heightInRem, ...plot }: ChartProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    let erase: (() => void) | undefined;
    let isWanted = true;
    // Chart.js is fetched when first needed, so that students and schools never load it.
    import('./draw-chart.js')
      .then(({ draw }) => (erase = isWanted ? draw(element, plot) : undefined))
      .catch(() => setFailed(true));
    return () => {
      isWanted = false;
      erase?.();
    };
  }, [JSON.stringify(plot)]);

  if (hasFailed) return <p className="muted">{summary}</p>;
  const heightOfBars = 4.5 + plot.labels.length * (1.5 + 0.5 * plot.series.length);
  const height = heightInRem ?? (plot.kind === 'bars' ? heightOfBars : 18);
  return (
    <div className="chart" style={{ height: `${height}rem` }}>
      <canvas ref={canvas} role="img" aria-label={summary} />
    </div>
  );
}
