import { type ReactNode, use } from 'react';
import { wordingOfRun } from '../../src/policies/run-wording.js';
import { Wording } from '../../src/policies/wording.js';
import {
  ClaimTaskDocument,
  ReleaseTaskDocument,
  type TaskDetailsFragment,
  TaskDocument,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { useLive } from '../api/use-live.js';
import { ViewerContext } from '../api/viewer.js';
import { nameOf } from '../applications/applicant.js';
import { Badge, Status } from '../ui/badge.js';
import { Facts } from '../ui/facts.js';
import { Form } from '../ui/form.js';
import { moment } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { Card, NotFound, Page } from '../ui/page.js';
import { Answer } from './answer.js';
import { whom } from './audiences.js';
import { OVERDUE_POLL_MS } from './task-list.js';

export function TaskPage({ id, area }: { id: string; area: string }): ReactNode {
  return (
    <Loaded result={useLive(TaskDocument, { id }, { tasksOnly: true, pollMs: OVERDUE_POLL_MS })}>
      {({ task }) => (task ? <Task task={task} area={area} /> : <NotFound />)}
    </Loaded>
  );
}

function Task({ task, area }: { task: TaskDetailsFragment; area: string }): ReactNode {
  const { id, application, actions, assignee, dueOn, followUpOn, variables } = task;
  const isMine = assignee === use(ViewerContext)?.subject;
  return (
    <Page
      title={task.name}
      about={
        <>
          {task.overdue ? <Badge tone="bad">Overdue</Badge> : <Status of={task.status} />} For{' '}
          <a href={`#/${area}/applications/${application.id}`}>application {application.number}</a>,{' '}
          {[area !== 'student' && nameOf(application), application.offering.name]
            .filter(Boolean)
            .join(', ')}
        </>
      }
      actions={
        <>
          {actions.includes('CLAIM') && (
            <Form submit="Claim" tone="plain" onSubmit={() => request(ClaimTaskDocument, { id })} />
          )}
          {actions.includes('RELEASE') && (
            <Form
              submit={isMine ? 'Release' : `Release from ${assignee}`}
              tone="plain"
              onSubmit={() => request(ReleaseTaskDocument, { id })}
            />
          )}
        </>
      }
    >
      <div className="columns">
        <Card title="Details">
          {Object.keys(variables).length > 0 && (
            <Facts of={variables} wording={wordingOfInputs(task)} />
          )}
          <small>
            Asked of {whom(task.audience, area)} on {moment(task.openedOn)}.{' '}
            {dueOn && `Due ${moment(dueOn)}. `}
            {followUpOn && `Follow up ${moment(followUpOn)}. `}
            {assignee && area !== 'student' && `Claimed by ${isMine ? 'you' : assignee}.`}
          </small>
        </Card>
        <Answer task={task} area={area} />
      </div>
    </Page>
  );
}

/** A model names a task's inputs freely, but mostly after an answer, a fact or a question of the task's form. */
function wordingOfInputs({ form, application }: TaskDetailsFragment): Wording {
  const run = wordingOfRun(application.offering);
  return Wording.ofAll([run.at('facts'), run.at('data'), run, Wording.of(form)]);
}
