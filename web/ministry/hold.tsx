import type { ReactNode } from 'react';
import { type HoldFragment, ReleaseApplicationDocument } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { Action } from '../ui/action.js';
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

export function ReleaseOrCancel({ of: { id, actions } }: { of: HoldFragment }): ReactNode {
  return (
    <div className="buttons">
      <Action
        label="Release"
        tone="primary"
        done="The application is released."
        onSubmit={({ note = '' }) => request(ReleaseApplicationDocument, { id, note })}
      >
        <p>It is assessed as another person's, so both applications can get an award.</p>
        <Note />
      </Action>
      {actions.includes('CANCEL') && <CancelWithReason id={id} />}
    </div>
  );
}
