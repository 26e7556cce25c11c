import { type ReactNode, useState } from 'react';
import {
  type ApplicationSummaryFragment,
  ConfirmEnrolmentDocument,
  ReportStandingDocument,
  SchoolApplicationDocument,
  type StandingKind,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { useLive } from '../api/use-live.js';
import { applicantOf } from '../applications/applicant.js';
import { ApplicationAction } from '../applications/application-action.js';
import { ApplicationPage } from '../applications/application-page.js';
import { History } from '../applications/history.js';
import { PresentAward } from '../applications/present-award.js';
import { Standings } from '../applications/standings.js';
import { TaskAnswers } from '../tasks/task-answers.js';
import { Waits } from '../tasks/waits.js';
import { Choice, Field } from '../ui/field.js';
import { Card } from '../ui/page.js';
import { DeclineEnrolment } from './decline-enrolment.js';

const KINDS: [StandingKind, string][] = [
  ['WITHDREW', 'Withdrew'],
  ['TRANSFERRED', 'Moved to another school'],
  ['COMPLETED_EARLY', 'Finished early'],
  ['DID_NOT_COMPLETE', 'Stayed, but did not complete'],
];

export function SchoolApplication({ id }: { id: string }): ReactNode {
  return (
    <ApplicationPage
      result={useLive(SchoolApplicationDocument, { id }, { applicationId: id })}
      actions={(application) => (
        <>
          {application.actions.includes('CONFIRM_ENROLMENT') && <Confirm id={id} />}
          {application.actions.includes('DECLINE_ENROLMENT') && <DeclineEnrolment id={id} />}
          {application.actions.includes('REPORT_STANDING') && <ReportStanding of={application} />}
        </>
      )}
    >
      {(application) => (
        <>
          {application.problem && <p className="notice">{application.problem.message}</p>}
          <Waits of={application} area="school" />
          <div className="columns">
            <Card title="Award">
              <PresentAward of={application} />
            </Card>
            <div>
              {applicantOf(application) && (
                <Card title="Student">
                  <p>{applicantOf(application)}</p>
                </Card>
              )}
              <TaskAnswers title="Your school's answers to tasks" of={application} />
              <Standings of={application.standings} />
              <History of={application.history} />
            </div>
          </div>
        </>
      )}
    </ApplicationPage>
  );
}

function Confirm({ id }: { id: string }): ReactNode {
  return (
    <ApplicationAction
      label="Confirm enrolment"
      tone="primary"
      done="Enrolment is confirmed."
      onSubmit={() => request(ConfirmEnrolmentDocument, { id })}
    >
      <p>The student is enrolled in this offering. This completes the application.</p>
    </ApplicationAction>
  );
}

function ReportStanding({ of: { id, offering } }: { of: ApplicationSummaryFragment }): ReactNode {
  const [kind, setKind] = useState<StandingKind>('WITHDREW');
  return (
    <ApplicationAction
      label="Report a standing"
      done="The standing is reported."
      onSubmit={({ endDate }, idempotencyKey) =>
        request(ReportStandingDocument, { id, kind, endDate, idempotencyKey })
      }
    >
      <Choice label="What happened" options={KINDS} value={kind} onChange={setKind} />
      {kind !== 'DID_NOT_COMPLETE' && (
        <Field
          label="Last day of studies"
          hint="The award is worked out again, up to this day."
          name="endDate"
          type="date"
          min={offering.studyStartDate}
          max={offering.studyEndDate}
          required
        />
      )}
    </ApplicationAction>
  );
}
