import type { ReactNode } from 'react';
import { type HoldFragment, ReleaseApplicationDocument } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { ApplicationAction } from '../applications/application-action.js';
import { personAddress } from '../people/person-link.js';
import { Note } from './note.js';
import { CancelWithReason } from './remedies.js';

export function SameSin({ of: { sameSinAs } }: { of: HoldFragment }): ReactNode {
  if (!sameSinAs) return null;
  return (
    <p>
      Compare it with <a href={`#/ministry/applications/${sameSinAs.id}`}>{sameSinAs.number}</a>,
      from {sameSinAs.student}, which has the same SIN.
    </p>
  );
}

export function ReleaseOrCancel({ of: { id, actions, person } }: { of: HoldFragment }): ReactNode {
  return (
    <div className="buttons">
      {person && (
        <a className="button primary" href={personAddress(person)}>
          Merge or correct SIN
        </a>
      )}
      <ApplicationAction
        label="Release"
        done="The student is released."
        onSubmit={({ note = '' }) => request(ReleaseApplicationDocument, { id, note })}
      >
        <p>
          You have found that this student is someone else. All their applications go on with limits
          of their own, so both can be paid in full.
        </p>
        <Note />
      </ApplicationAction>
      {actions.includes('CANCEL') && <CancelWithReason id={id} />}
    </div>
  );
}
