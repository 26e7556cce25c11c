import type { ReactNode } from 'react';
import { POLL_MS } from '../api/changes.js';
import {
  MinistryApplicationDocument,
  ReverseStandingDocument,
  type StaffApplicationFragment,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { useLive } from '../api/use-live.js';
import { Appeals } from '../applications/appeals.js';
import { ApplicationAction } from '../applications/application-action.js';
import { ApplicationPage } from '../applications/application-page.js';
import { History } from '../applications/history.js';
import { PresentAward } from '../applications/present-award.js';
import { Standings } from '../applications/standings.js';
import { TaskAnswers } from '../tasks/task-answers.js';
import { Card } from '../ui/page.js';
import { Answers } from './answers.js';
import { AppealOutcome } from './appeal-outcome.js';
import { AssessmentList } from './assessment-list.js';
import { ExplainedAward } from './explained-award.js';
import { EstablishedFacts } from './facts.js';
import { Note } from './note.js';
import { CancelWithReason, Reassess } from './remedies.js';
import { Student } from './student.js';
import { VoidAward } from './void-award.js';
import { WhereItStands } from './where-it-stands.js';
import { Workflow } from './workflow.js';

export function MinistryApplication({ id }: { id: string }): ReactNode {
  // A workflow's steps are not in the feed.
  const watch = { applicationId: id, news: true, pollMs: POLL_MS };
  return (
    <ApplicationPage
      result={useLive(MinistryApplicationDocument, { id }, watch)}
      actions={(application) => <Actions of={application} />}
    >
      {(application) => <Details application={application} />}
    </ApplicationPage>
  );
}

function Actions({ of }: { of: StaffApplicationFragment }): ReactNode {
  const { id, actions } = of;
  return (
    <>
      {actions.includes('REASSESS') && <Reassess applicationId={id} />}
      {actions.includes('CANCEL') && !actions.includes('RELEASE') && <CancelWithReason id={id} />}
      {actions.includes('VOID') && <VoidAward of={of} />}
    </>
  );
}

function Details({ application }: { application: StaffApplicationFragment }): ReactNode {
  const { actions, standings } = application;
  const steps = application.currentProcessingAssessment?.workflow?.steps ?? [];
  const standing = actions.includes('REVERSE_STANDING') && standings.at(-1);
  return (
    <>
      <div className="columns wide-first level">
        <WhereItStands of={application} />
        <Card title="Award">
          <PresentAward of={application} foldsDetail />
        </Card>
      </div>
      {steps.length > 0 && <Workflow steps={steps} />}
      <ExplainedAward of={application} />
      <div className="columns">
        <div>
          <History of={application.history} />
          <AssessmentList application={application} />
        </div>
        <div>
          <Student of={application} />
          <Answers of={application} />
          <TaskAnswers title="Answers to tasks" of={application} />
          <EstablishedFacts of={application} />
          <Appeals of={application.appeals} actions={(appeal) => <AppealOutcome of={appeal} />} />
          <Standings of={standings} actions={standing && <Reverse id={standing.id} />} />
        </div>
      </div>
    </>
  );
}

function Reverse({ id }: { id: string }): ReactNode {
  return (
    <ApplicationAction
      label="Reverse"
      done="The standing is reversed."
      onSubmit={({ note = '' }) => request(ReverseStandingDocument, { id, note })}
    >
      <p>The application is reassessed without this standing, and the school may report anew.</p>
      <Note />
    </ApplicationAction>
  );
}
