import type { ReactNode } from 'react';
import {
  EditApplicationDocument,
  type OwnApplicationFragment,
  StudentApplicationDocument,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { useLive } from '../api/use-live.js';
import { Appeals } from '../applications/appeals.js';
import { ApplicationPage } from '../applications/application-page.js';
import { CancelApplication } from '../applications/cancel-application.js';
import { History } from '../applications/history.js';
import { PresentAward } from '../applications/present-award.js';
import { Standings } from '../applications/standings.js';
import { valuesIn } from '../forms/entered.js';
import { TaskAnswers } from '../tasks/task-answers.js';
import { Action } from '../ui/action.js';
import { Card } from '../ui/page.js';
import { Accept, GiveSin, obstacleOf } from './accept.js';
import { AfterDecline } from './after-decline.js';
import { Answers, AppealFate, EditWarnings } from './answers.js';
import { Appeal } from './appeal.js';
import { EarlierAwards } from './earlier-awards.js';
import { OwnExplanation } from './explanation.js';
import { Progress } from './progress.js';
import { Questions } from './questions.js';

interface Props {
  application: OwnApplicationFragment;
}

export function StudentApplication({ id }: { id: string }): ReactNode {
  const watch = { applicationId: id, notifications: true };
  return (
    <ApplicationPage
      result={useLive(StudentApplicationDocument, { id }, watch)}
      actions={({ actions }) => actions.includes('CANCEL') && <CancelApplication id={id} />}
    >
      {(application) => <Details application={application} />}
    </ApplicationPage>
  );
}

function Details({ application }: Props): ReactNode {
  const { actions, award, currentAssessment } = application;
  const obstacle = obstacleOf(application);
  const explained =
    award && application.assessments.findLast(({ status }) => status === 'COMPLETED');
  return (
    <>
      <Progress of={application} />
      <div className="columns">
        <div>
          <Card title="Your award">
            <PresentAward of={application} />
            <AfterDecline of={application} />
            {obstacle && <p className="notice">{obstacle}</p>}
            <div className="buttons">
              {application.needsSin && <GiveSin />}
              {/* The key closes the dialog if the award changes while it is open. */}
              {actions.includes('ACCEPT') && (
                <Accept key={currentAssessment.id} application={application} />
              )}
              {actions.includes('APPEAL') && <Appeal of={application} />}
            </div>
          </Card>
          {explained && <OwnExplanation id={explained.id} />}
          <EarlierAwards of={application} />
        </div>
        <div>
          <Card
            title="Your answers"
            actions={actions.includes('EDIT') && <Edit application={application} />}
          >
            <Answers of={application} />
          </Card>
          <TaskAnswers title="Your answers to later questions" of={application} />
          <Appeals
            of={application.appeals}
            actions={({ id }) => <AppealFate of={application} id={id} />}
          />
          <Standings of={application.standings} />
          <History of={application.history} />
        </div>
      </div>
    </>
  );
}

function Edit({ application }: Props): ReactNode {
  const { id, data, offering } = application;
  return (
    <Action
      label="Change answers"
      done="Your answers are saved."
      onSubmit={(fields, idempotencyKey) =>
        request(EditApplicationDocument, { id, data: valuesIn(fields.data), idempotencyKey })
      }
    >
      <p>Your award is worked out again. If it changes, you will need to accept the new one.</p>
      <EditWarnings of={application} />
      <Questions schema={offering.answersSchema} given={data} />
    </Action>
  );
}
