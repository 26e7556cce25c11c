import type { ReactNode } from 'react';
import type { AnsweredTasksFragment } from '../api/operations.generated.js';
import { Facts } from '../ui/facts.js';
import { moment } from '../ui/format.js';
import { Card } from '../ui/page.js';

type Task = AnsweredTasksFragment['tasks'][number];

/** Newest first. An answer that was used again is listed once, for when it was given. */
export function answeredIn({ tasks }: AnsweredTasksFragment): Task[] {
  return tasks
    .filter(({ status, isReused }) => status === 'ANSWERED' && !isReused)
    .filter(({ answer }) => Object.keys(answer ?? {}).length > 0)
    .reverse();
}

/** What the reader may see of the answers that an application's tasks were given. */
export function TaskAnswers({
  title,
  of,
}: {
  title: string;
  of: AnsweredTasksFragment;
}): ReactNode {
  const tasks = answeredIn(of);
  if (tasks.length === 0) return null;
  return (
    <Card title={title}>
      <AnswerList of={tasks} />
    </Card>
  );
}

export function AnswerList({ of }: { of: Task[] }): ReactNode {
  return (
    <ul className="items">
      {of.map(({ id, name, closedOn, form, answer }) => (
        <li key={id}>
          <strong>{name}</strong>
          <small>Answered {closedOn && moment(closedOn)}</small>
          <Facts of={answer ?? {}} schema={form} />
        </li>
      ))}
    </ul>
  );
}
