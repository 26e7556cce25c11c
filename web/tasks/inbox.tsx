import type { ReactNode } from 'react';
import { TaskCountDocument, type TaskAudience } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import type { Section } from '../shell.js';
import { useFilter } from '../ui/address.js';
import { Choice } from '../ui/field.js';
import { count } from '../ui/format.js';
import { Card, Page } from '../ui/page.js';
import { AUDIENCES } from './audiences.js';
import { TaskList } from './task-list.js';
import { TaskPage } from './task-page.js';

type View = 'all' | 'mine' | 'unclaimed' | 'overdue';

const VIEWS: [View, string][] = [
  ['all', 'All'],
  ['mine', 'Claimed by me'],
  ['unclaimed', 'Unclaimed'],
  ['overdue', 'Overdue'],
];

/** `area` is the path of the role's pages. */
export function inboxSection(area: string): Section {
  return {
    label: 'Inbox',
    badge: <OpenCount audience={AUDIENCES[area]} />,
    page: (id, { subject }) =>
      id ? <TaskPage id={id} area={area} /> : <Inbox area={area} subject={subject} />,
  };
}

function OpenCount({ audience }: { audience?: TaskAudience }): ReactNode {
  const open = useLive(TaskCountDocument, { audience }, { tasksOnly: true }).data?.taskCount;
  return open ? <span className="count">{count(open)}</span> : null;
}

function Inbox({ area, subject }: { area: string; subject: string }): ReactNode {
  const [view, setView] = useFilter<View>('show', 'all');
  const filters = {
    all: {},
    mine: { assignee: subject },
    unclaimed: { claimed: false },
    overdue: { overdue: true },
  };
  return (
    <Page title="Inbox" about="An assessment waits for each of these.">
      <Card
        title="Most urgent first"
        actions={
          area !== 'student' && (
            <Choice label="Show" options={VIEWS} value={view} onChange={setView} />
          )
        }
      >
        <TaskList
          area={area}
          filter={{ audience: AUDIENCES[area], ...filters[view] }}
          empty={view === 'all' ? 'Nothing is waiting for you.' : 'No task matches.'}
        />
      </Card>
    </Page>
  );
}
