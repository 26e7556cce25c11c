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
import { ApplicationPage } from '../applications/application-page.js';
import { Award } from '../applications/award.js';
import { CancelApplication } from '../applications/cancel-application.js';
import { Standings } from '../applications/standings.js';
import { Action } from '../ui/action.js';
import { Facts } from '../ui/facts.js';
import { Card } from '../ui/page.js';
import { AssessmentLine } from './assessment-line.js';
import { DecideAppeal, ReverseAppeal } from './decide-appeal.js';
import { EstablishedFacts } from './facts.js';
import { ReleaseOrCancel, SameSin } from './hold.js';
import { Note } from './note.js';
import { Reassess } from './remedies.js';
import { Workflow } from './workflow.js';

export function MinistryApplication({ id }: { id: string }): ReactNode {
  const watch = { applicationId: id, pollMs: POLL_MS };
  return (
    <ApplicationPage
      result={useLive(MinistryApplicationDocument, { id }, watch)}
      actions={({ actions }) => (
        <>
          {actions.includes('REASSESS') && <Reassess applicationId={id} />}
          {actions.includes('CANCEL') && !actions.includes('RELEASE') && (
            <CancelApplication id={id} />
          )}
        </>
      )}
    >
      {(application) => <Details application={application} />}
    </ApplicationPage>
  );
}

function Details({ application }: { application: StaffApplicationFragment }): ReactNode {
  const { actions, standings, problem, assessments } = application;
  const steps = application.currentProcessingAssessment?.workflow?.steps ?? [];
  const standing = actions.includes('REVERSE_STANDING') && standings.at(-1);
  return (
    <>
      {problem && !assessments.some((assessment) => assessment.problem) && (
        <p className="notice bad">{problem.message}</p>
      )}
      {actions.includes('RELEASE') && (
        <Card title="Held" actions={<ReleaseOrCancel of={application} />}>
          <SameSin of={application} />
        </Card>
      )}
      {steps.length > 0 && <Workflow steps={steps} />}
      <div className="columns wide-first">
        <AssessmentLine application={application} />
        <div>
          <Card title="Award">
            <Award result={application.award} />
          </Card>
          <Card title="Answers">
            <small>From {application.student}</small>
            <Facts of={application.data ?? {}} />
          </Card>
          <EstablishedFacts of={application} />
          <Appeals
            of={application.appeals}
            actions={({ id, status }) =>
              status === 'PENDING' ? (
                <DecideAppeal id={id} />
              ) : (
                status === 'APPROVED' && actions.includes('REASSESS') && <ReverseAppeal id={id} />
              )
            }
          />
          <Standings of={standings} actions={standing && <Reverse id={standing.id} />} />
        </div>
      </div>
    </>
  );
}

function Reverse({ id }: { id: string }): ReactNode {
  return (
    <Action
      label="Reverse"
      done="The standing is reversed."
      onSubmit={({ note = '' }) => request(ReverseStandingDocument, { id, note })}
    >
      <p>The application is reassessed without this standing, and the school may report anew.</p>
      <Note />
    </Action>
  );
}
