import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from 'chart.js';

Chart.register(BarController, BarElement, LineController, LineElement, PointElement);
Chart.register(CategoryScale, LinearScale, Legend, Tooltip);
Chart.defaults.font.family = 'system-ui, sans-serif';
Chart.defaults.color = '#56635f';

export interface Plot {
  /** Bars lie on their side. Steps are lines that keep a value until the next. */
  kind: 'bars' | 'columns' | 'steps';
  labels: string[];
  /** Each has one value for each label. */
  series: { name: string; values: number[]; losses?: boolean[] }[];
  format: (value: number) => string;
}

/** They differ in lightness, and as lines in their dashes, so that nobody needs to tell hues apart. */
const COLOURS = ['#3d8578', '#d9a13b', '#1c3f6e'];
const DASHES = [[], [8, 4], [2, 3]];
const LOSS = '#c2574c';
const MOST_POINTS = 40;
const PIXELS_FOR_EACH_LETTER = 20;

/** A bar's name takes two short lines at most, which leaves most of the width to the bars. */
function linesOf(label: string, width: number): string[] {
  const most = Math.max(1, Math.floor(width / PIXELS_FOR_EACH_LETTER));
  const lines = label.match(new RegExp(`\\S.{0,${most}}(?=\\s|$)|\\S{${most}}`, 'gu')) ?? [];
  return lines.length > 2 ? [lines[0] ?? '', `${lines[1]}…`] : lines;
}

/** Returns the function that erases it. */
export function draw(canvas: HTMLCanvasElement, plot: Plot): () => void {
  const { kind, labels, series, format } = plot;
  const [labelAxis, valueAxis] = kind === 'bars' ? (['y', 'x'] as const) : (['x', 'y'] as const);

  const isSteps = kind === 'steps';
  const chart = new Chart(canvas, {
    type: isSteps ? 'line' : 'bar',
    data: {
      labels,
      datasets: series.map(({ name, values, losses }, index) => ({
        label: name,
        data: values,
        backgroundColor:
          losses?.map((isLoss) => (isLoss ? LOSS : COLOURS[index])) ?? COLOURS[index],
        borderColor: COLOURS[index],
        borderDash: DASHES[index],
        // Where lines meet, the dashed ones lie on top.
        order: isSteps ? -index : 0,
        stepped: true,
        pointRadius: labels.length > MOST_POINTS ? 0 : 3,
      })),
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      indexAxis: labelAxis,
      interaction: { mode: 'index', axis: labelAxis, intersect: false },
      scales: {
        [labelAxis]: {
          grid: { display: false },
          offset: true,
          ticks: {
            autoSkip: kind !== 'bars',
            autoSkipPadding: 24,
            maxRotation: 0,
            callback(index) {
              const label = labels[Number(index)] ?? '';
              return kind === 'bars' ? linesOf(label, this.chart.width) : label;
            },
          },
        },
        [valueAxis]: {
          beginAtZero: true,
          ticks: {
            precision: 0,
            maxTicksLimit: 6,
            maxRotation: 0,
            autoSkipPadding: 12,
            callback: (value) => format(Number(value)).replace(/\.00$/, ''),
          },
        },
      },
      plugins: {
        legend: {
          display: series.length > 1,
          position: 'bottom',
          reverse: isSteps,
          labels: isSteps ? { boxWidth: 24, boxHeight: 0 } : { boxWidth: 12 },
        },
        tooltip: {
          callbacks: { label: ({ dataset, raw }) => `${dataset.label}: ${format(Number(raw))}` },
        },
      },
    },
  });
  return () => chart.destroy();
}
