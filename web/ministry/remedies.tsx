import type { ReactNode } from 'react';
import {
  type AssessmentFilter,
  CancelAssessmentDocument,
  ReassessDocument,
  RetryAllDocument,
  RetryAssessmentDocument,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { CASEWORKERS } from '../api/roles.js';
import { ApplicationAction } from '../applications/application-action.js';
import { CancelApplication } from '../applications/cancel-application.js';
import { Action } from '../ui/action.js';
import { announce } from '../ui/announcements.js';
import { Checkbox } from '../ui/field.js';
import type { Fields } from '../ui/form.js';
import { counted } from '../ui/format.js';
import { Note, Reason } from './note.js';
import { Only } from './only.js';

function Afresh(): ReactNode {
  return (
    <>
      <p>
        It keeps the policy that it began with. If the fault was in that policy, only starting again
        can help.
      </p>
      <Checkbox label="Start again from the beginning, with the latest policy" name="afresh" />
    </>
  );
}

export function Retry({ id }: { id: string }): ReactNode {
  return (
    <ApplicationAction
      label="Retry"
      tone="primary"
      done="The assessment is being retried."
      onSubmit={({ afresh, note }) =>
        request(RetryAssessmentDocument, { id, afresh: Boolean(afresh), note: note || undefined })
      }
    >
      <p>The assessment carries on from the step that failed.</p>
      <Afresh />
      <Note optional />
    </ApplicationAction>
  );
}

export function RetryAll({ filter }: { filter: AssessmentFilter }): ReactNode {
  async function retry({ afresh, note = '' }: Fields): Promise<void> {
    const { retryAssessments: reached } = await request(RetryAllDocument, {
      filter: { ...filter, hasProblem: true },
      afresh: Boolean(afresh),
      note,
    });
    if (reached === 0) {
      throw new Error(
        'Nothing was retried. A held application must be released, and one whose assessment was cancelled must be reassessed.',
      );
    }
    announce(`Retrying ${counted(reached, 'assessment')}.`);
  }
  return (
    <Only roles={CASEWORKERS}>
      <Action label="Retry all" onSubmit={retry}>
        <p>
          Each stuck assessment in this list, on every page, carries on from the step that failed.
        </p>
        <Afresh />
        <Note />
      </Action>
    </Only>
  );
}

export function CancelAssessment({ id }: { id: string }): ReactNode {
  return (
    <ApplicationAction
      label="Cancel assessment"
      tone="danger"
      done="The assessment is being cancelled."
      onSubmit={({ note = '' }) => request(CancelAssessmentDocument, { id, note })}
    >
      <p>It ends with no result, and the next one in line can run. The application stays open.</p>
      <Note />
    </ApplicationAction>
  );
}

export function Reassess({ applicationId: id }: { applicationId: string }): ReactNode {
  return (
    <ApplicationAction
      label="Reassess"
      done="A new assessment is in line."
      onSubmit={({ note = '' }, idempotencyKey) =>
        request(ReassessDocument, { id, note, idempotencyKey })
      }
    >
      <p>
        A new assessment joins the line. If the award changes before enrolment is confirmed, the
        student must accept again.
      </p>
      <Note />
    </ApplicationAction>
  );
}

export function CancelWithReason({ id }: { id: string }): ReactNode {
  return (
    <CancelApplication id={id}>
      <Reason reader="student" />
      <Note optional />
    </CancelApplication>
  );
}
