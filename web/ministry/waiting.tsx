import type { ReactNode } from 'react';
import { POLL_MS } from '../api/changes.js';
import {
  type TaskAudience,
  OverdueCountsDocument,
  WaitingAtDocument,
  type WaitKind,
  WaitingStepsDocument,
} from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { ApplicantLink } from '../applications/applicant-link.js';
import { OVERDUE_POLL_MS, TaskList } from '../tasks/task-list.js';
import { Awaited } from '../tasks/waits.js';
import { count, counted, moment } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { Card, Page } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { Table } from '../ui/table.js';
import { ExpiredMessages } from './expired-messages.js';

const KINDS: Record<WaitKind, string> = {
  TASK: 'A person',
  MESSAGE: 'A message',
  SIGNAL: 'A signal',
  JOB: 'A worker',
  TIMER: 'A timer',
};
const AUDIENCES: [TaskAudience, string][] = [
  ['MINISTRY', 'the ministry'],
  ['INSTITUTION', 'schools'],
  ['STUDENT', 'students'],
];
const OVERDUE_WATCH = { tasksOnly: true, pollMs: OVERDUE_POLL_MS };

export function Waiting(): ReactNode {
  return (
    <Page title="Waiting" about="The people and systems that assessments wait for.">
      <Overdue />
      <Steps />
      <ExpiredMessages />
    </Page>
  );
}

export function OverdueNotice(): ReactNode {
  const { data } = useLive(OverdueCountsDocument, {}, OVERDUE_WATCH);
  const total = data ? data.MINISTRY + data.INSTITUTION + data.STUDENT : 0;
  if (total === 0) return null;
  return (
    <p className="notice">
      <a href="#/ministry/waiting">{counted(total, 'overdue task')}</a>
    </p>
  );
}

function Overdue(): ReactNode {
  return (
    <Card title="Overdue tasks">
      <Loaded result={useLive(OverdueCountsDocument, {}, OVERDUE_WATCH)}>
        {(counts) => {
          const late = AUDIENCES.filter(([audience]) => counts[audience] > 0);
          if (late.length === 0) return <p className="empty">No task is overdue.</p>;
          return late.map(([audience, name]) => (
            <div key={audience}>
              <h3>
                For {name} ({count(counts[audience])})
              </h3>
              <TaskList area="ministry" filter={{ audience, overdue: true }} empty="None." />
            </div>
          ));
        }}
      </Loaded>
    </Card>
  );
}

function Steps(): ReactNode {
  return (
    <Card title="Where assessments wait">
      <Loaded result={useLive(WaitingStepsDocument, {}, { pollMs: POLL_MS })}>
        {({ waitingSteps }) =>
          waitingSteps.length === 0 ? (
            <p className="empty">No assessment waits for anything outside.</p>
          ) : (
            <Table
              rows={waitingSteps}
              keyOf={({ kind, elementId, name }) => `${kind} ${elementId} ${name}`}
              columns={{
                Step: ({ elementId }) => (
                  <a href={`#/ministry/waiting/${encodeURIComponent(elementId)}`}>{elementId}</a>
                ),
                'Waits for': ({ kind, name }) => [KINDS[kind], name].filter(Boolean).join(': '),
                Assessments: ({ assessmentCount }) => count(assessmentCount),
                'Oldest since': ({ since }) => moment(since),
              }}
            />
          )
        }
      </Loaded>
    </Card>
  );
}

export function WaitingAt({ step }: { step: string }): ReactNode {
  return (
    <Page title={`Waiting at ${step}`}>
      <Card title="Assessments">
        <Paged
          query={WaitingAtDocument}
          variables={{ step }}
          watch={{ pollMs: POLL_MS }}
          list={(data) => data.assessments}
          empty="No assessment waits here."
        >
          {(assessments) => (
            <Table
              rows={assessments.flatMap(({ application, waitsFor }) =>
                waitsFor
                  .filter(({ elementId }) => elementId === step)
                  .map((wait, index) => ({ ...application, wait, index })),
              )}
              keyOf={({ id, index }) => `${id} ${index}`}
              columns={{
                Application: (application) => <ApplicantLink to={application} area="ministry" />,
                'Waits for': ({ wait }) => <Awaited wait={wait} area="ministry" />,
                Since: ({ wait }) => moment(wait.since),
              }}
            />
          )}
        </Paged>
      </Card>
    </Page>
  );
}
