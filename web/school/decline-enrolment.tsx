import type { ReactNode } from 'react';
import { DeclineEnrolmentDocument } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { ApplicationAction } from '../applications/application-action.js';
import { Reason } from '../ministry/note.js';

export function DeclineEnrolment({ id }: { id: string }): ReactNode {
  return (
    <ApplicationAction
      label="Decline enrolment"
      tone="danger"
      done="Enrolment is declined."
      onSubmit={({ reason = '' }) => request(DeclineEnrolmentDocument, { id, reason })}
    >
      <p>
        The student is not enrolled in this offering. This cancels the application and its award,
        and cannot be undone.
      </p>
      <Reason reader="student" required />
    </ApplicationAction>
  );
}
