import type { ReactNode } from 'react';
import {
  TasksDocument,
  type TasksQuery,
  type TasksQueryVariables,
} from '../api/operations.generated.js';
import { ApplicantLink } from '../applications/applicant-link.js';
import { Badge } from '../ui/badge.js';
import { moment } from '../ui/format.js';
import { Paged } from '../ui/paged.js';
import { Table } from '../ui/table.js';

/** No event says that a task has become overdue. */
export const OVERDUE_POLL_MS = 30_000;
const USUAL_PRIORITY = 50;

interface TaskListProps {
  area: string;
  filter: TasksQueryVariables;
  empty: string;
}

export function TaskList({ area, filter, empty }: TaskListProps): ReactNode {
  return (
    <Paged
      query={TasksDocument}
      variables={filter}
      watch={{ tasksOnly: true, pollMs: OVERDUE_POLL_MS }}
      list={(data) => data.tasks}
      empty={empty}
    >
      {(tasks) => (
        <Table<TasksQuery['tasks']['nodes'][number]>
          rows={tasks}
          keyOf={({ id }) => id}
          columns={{
            Task: ({ id, name, priority }) => (
              <>
                <a href={`#/${area}/inbox/${id}`}>{name}</a>{' '}
                {priority > USUAL_PRIORITY && <Badge tone="waiting">High priority</Badge>}
              </>
            ),
            Application: ({ application }) => <ApplicantLink to={application} area={area} />,
            Since: ({ openedOn }) => moment(openedOn),
            Due: ({ dueOn, overdue }) =>
              dueOn && (
                <>
                  {moment(dueOn)} {overdue && <Badge tone="bad">Overdue</Badge>}
                </>
              ),
            ...(area !== 'student' && { 'Claimed by': ({ assignee }) => assignee }),
          }}
        />
      )}
    </Paged>
  );
}
