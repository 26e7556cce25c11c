import type { ReactNode } from 'react';
import { POLL_MS } from '../api/changes.js';
import {
  ActivityDocument,
  type ActivityQuery,
  type OverviewQuery,
} from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { useFilter } from '../ui/address.js';
import { Choice } from '../ui/field.js';
import { count, duration, moment } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { Trend } from './trend.js';

const SPANS: [string, string][] = [
  ['5', '5 minutes'],
  ['60', 'Hour'],
  ['1440', 'Day'],
  ['10080', 'Week'],
];

export function Activity({ overview }: OverviewQuery): ReactNode {
  const [minutes, setMinutes] = useFilter<string>('minutes', '5');
  const result = useLive(ActivityDocument, { minutes: Number(minutes) }, { pollMs: POLL_MS });
  return (
    <Card
      title="Activity"
      actions={<Choice label="In the last" options={SPANS} value={minutes} onChange={setMinutes} />}
    >
      <Loaded result={result}>
        {({ activity }) => (
          <Charts overview={overview} activity={activity} spanMs={Number(minutes) * 60_000} />
        )}
      </Loaded>
    </Card>
  );
}

function Charts({
  overview,
  activity,
  spanMs,
}: OverviewQuery & ActivityQuery & { spanMs: number }): ReactNode {
  const { backlog, oldestWaitingSince } = overview;
  const completed = activity.reduce((sum, sample) => sum + sample.completed, 0);
  const waitedMs = activity.reduce(
    (sum, sample) => sum + sample.completed * (sample.meanLatencyMs ?? 0),
    0,
  );
  const perMinute = 60_000 / (spanMs / activity.length);
  return (
    <div className="charts">
      <Trend
        title="Backlog"
        figure={count(backlog)}
        about={
          oldestWaitingSince
            ? `oldest waiting since ${moment(oldestWaitingSince)}`
            : 'still to complete'
        }
        values={activity.map((sample) => sample.backlog)}
        format={count}
        spanMs={spanMs}
      />
      <Trend
        title="Throughput"
        figure={count(completed)}
        about="completed"
        values={activity.map((sample) => sample.completed * perMinute)}
        format={(rate) => `${count(Number(rate.toPrecision(3)))} a minute`}
        spanMs={spanMs}
      />
      <Trend
        title="Latency"
        figure={completed > 0 ? duration(waitedMs / completed) : '–'}
        about="on average, from creation to completion"
        values={activity.map((sample) => sample.meanLatencyMs ?? 0)}
        format={duration}
        spanMs={spanMs}
      />
    </div>
  );
}
