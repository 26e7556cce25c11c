import type { ReactNode } from 'react';
import {
  CancelAssessmentDocument,
  ReassessDocument,
  RetryAllDocument,
  RetryAssessmentDocument,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { CancelApplication } from '../applications/cancel-application.js';
import { Action } from '../ui/action.js';
import { Checkbox } from '../ui/field.js';
import { Note, Reason } from './note.js';

function Afresh(): ReactNode {
  return <Checkbox label="Start again from the beginning, with the latest policy" name="afresh" />;
}

export function Retry({ id }: { id: string }): ReactNode {
  return (
    <Action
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
    </Action>
  );
}

export function RetryAll(): ReactNode {
  return (
    <Action
      label="Retry all"
      done="The assessments are being retried."
      onSubmit={({ afresh, note = '' }) =>
        request(RetryAllDocument, { afresh: Boolean(afresh), note })
      }
    >
      <p>Every stuck assessment carries on from the step that failed.</p>
      <Afresh />
      <Note />
    </Action>
  );
}

export function CancelAssessment({ id }: { id: string }): ReactNode {
  return (
    <Action
      label="Cancel assessment"
      tone="danger"
      done="The assessment is being cancelled."
      onSubmit={({ note = '' }) => request(CancelAssessmentDocument, { id, note })}
    >
      <p>It ends with no result, and the next one in line can run. The application stays open.</p>
      <Note />
    </Action>
  );
}

export function Reassess({ applicationId: id }: { applicationId: string }): ReactNode {
  return (
    <Action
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
    </Action>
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
