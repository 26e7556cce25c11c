import type { ReactNode } from 'react';
import { type ApplicationSummaryFragment, VoidAwardDocument } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { ApplicationAction } from '../applications/application-action.js';
import { mainAmount } from '../ui/amounts.js';
import { Note, Reason } from './note.js';

export function VoidAward({ of }: { of: ApplicationSummaryFragment }): ReactNode {
  return (
    <ApplicationAction
      label="Void award"
      tone="danger"
      done="The award is voided."
      onSubmit={({ reason = '', note }) =>
        request(VoidAwardDocument, { id: of.id, reason, note: note || undefined })
      }
    >
      <p>
        This takes back {mainAmount(of.awardCents) ?? 'the award'} and cancels the application.
        Finance is told, and the award no longer counts towards the student's limits for the year.
        It cannot be undone.
      </p>
      <Reason reader="student" required />
      <Note optional />
    </ApplicationAction>
  );
}
