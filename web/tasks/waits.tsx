import type { ReactNode } from 'react';
import type { ApplicationWaitsFragment, WaitFragment } from '../api/operations.generated.js';
import { Badge } from '../ui/badge.js';
import { moment } from '../ui/format.js';
import { whom } from './audiences.js';

/** For whom or what an application waits, and since when, in the terms of the reader's area. */
export function Waits({ of, area }: { of: ApplicationWaitsFragment; area: string }): ReactNode {
  const tasks = of.tasks.filter(({ status }) => status === 'OPEN');
  const others = of.assessments
    .flatMap(({ waitsFor }) => waitsFor)
    .filter(
      ({ kind, audience }) =>
        !tasks.some((task) => task.audience === audience) &&
        (kind !== 'TIMER' || area === 'ministry'),
    );
  if (tasks.length + others.length === 0) return null;
  return (
    <ul className="waits">
      {tasks.map(({ id, name, audience, openedOn, dueOn, overdue, assignee }) => (
        <li key={id}>
          Waiting for {whom(audience, area)}: <a href={`#/${area}/inbox/${id}`}>{name}</a>{' '}
          {overdue && <Badge tone="bad">Overdue</Badge>}
          <small>
            Since {moment(openedOn)}
            {dueOn && `; due ${moment(dueOn)}`}
            {assignee && area !== 'student' && `; claimed by ${assignee}`}
          </small>
        </li>
      ))}
      {others.map((wait, index) => (
        <li key={index}>
          Waiting for <Awaited wait={wait} area={area} />
          <small>Since {moment(wait.since)}</small>
        </li>
      ))}
    </ul>
  );
}

export function Awaited({ wait, area }: { wait: WaitFragment; area: string }): ReactNode {
  const { kind, audience, name, correlationKey, dueOn } = wait;
  if (audience) return whom(audience, area);
  if (area !== 'ministry') return 'information from another office';
  if (kind === 'TIMER') return dueOn ? `a timer that ends ${moment(dueOn)}` : 'a timer';
  if (kind !== 'MESSAGE') {
    return (
      <>
        {kind === 'JOB' ? 'a worker of the type' : 'the signal'} <code>{name}</code>
      </>
    );
  }
  return (
    <>
      the message <code>{name}</code> with the key <code>{correlationKey}</code>
    </>
  );
}
