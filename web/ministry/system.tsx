import type { ReactNode } from 'react';
import { POLL_MS } from '../api/changes.js';
import {
  RunSchedulerDocument,
  SystemDocument,
  type SystemQuery,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { MINISTRY } from '../api/roles.js';
import { useLive } from '../api/use-live.js';
import { Badge } from '../ui/badge.js';
import { Form } from '../ui/form.js';
import { count, duration, moment } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { Card, Page } from '../ui/page.js';
import { Table } from '../ui/table.js';
import { Only } from './only.js';
import { PauseNotice } from './pause.js';

/** A tick is often due for a moment before a node takes it. */
const LATE_SECONDS = 10;

export function System(): ReactNode {
  const result = useLive(SystemDocument, {}, { pollMs: POLL_MS });
  return (
    <Page title="System">
      <PauseNotice />
      <Loaded result={result}>
        {(system) => (
          <>
            <Nodes {...system} />
            <Schedulers {...system} />
            <Queues {...system} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Nodes({ nodes }: SystemQuery): ReactNode {
  return (
    <Card title="Nodes">
      <Table
        rows={nodes}
        keyOf={({ id }) => id}
        columns={{
          Node: ({ id }) => <code>{id}</code>,
          State: ({ alive }) => (
            <Badge tone={alive ? 'good' : 'bad'}>{alive ? 'Alive' : 'Silent'}</Badge>
          ),
          Roles: ({ roles }) => roles.join(', '),
          Started: ({ startedAt }) => moment(startedAt),
          'Last heard': ({ heartbeatAt }) => moment(heartbeatAt),
        }}
      />
    </Card>
  );
}

function Schedulers({ schedulers }: SystemQuery): ReactNode {
  return (
    <Card title="Schedulers">
      <Table
        rows={schedulers}
        keyOf={({ name }) => name}
        columns={{
          Scheduler: ({ name, schedule }) => (
            <>
              <code>{name}</code>
              <small>{schedule}</small>
            </>
          ),
          State: ({ overdueSeconds, runs: [last] }) => {
            if (last?.error) return <Badge tone="bad">Failed</Badge>;
            if (overdueSeconds < LATE_SECONDS) return <Badge tone="good">On time</Badge>;
            return <Badge tone="bad">{`${duration(overdueSeconds * 1000)} late`}</Badge>;
          },
          'Last run': ({ runs: [last] }) =>
            last ? (
              <>
                {moment(last.startedAt)}
                <small>
                  {last.error ?? `${count(last.handled)} handled in ${duration(last.durationMs)}`}
                </small>
              </>
            ) : (
              'None yet'
            ),
          Run: ({ name }) => (
            <Only roles={MINISTRY}>
              <Form
                submit="Run now"
                tone="plain"
                done="The scheduler has been asked to run."
                onSubmit={() => request(RunSchedulerDocument, { name })}
              />
            </Only>
          ),
        }}
      />
    </Card>
  );
}

function Queues({ queues }: SystemQuery): ReactNode {
  return (
    <Card title="Queues">
      <Table
        rows={queues}
        keyOf={({ name }) => name}
        columns={{
          Queue: ({ name }) => <code>{name}</code>,
          Waiting: ({ waiting }) => count(waiting),
          Running: ({ running }) => count(running),
          Delayed: ({ delayed }) => count(delayed),
          'Out of attempts': ({ parked }) => count(parked),
        }}
      />
    </Card>
  );
}
