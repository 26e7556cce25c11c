import type { ReactNode } from 'react';
import { CASEWORKERS } from '../api/roles.js';
import { ApplicationAction } from '../applications/application-action.js';
import type { Fields } from '../ui/form.js';
import { Note, Reason } from './note.js';
import { Only } from './only.js';

interface DecideProps {
  subject: string;
  ifApproved: string;
  /** Further fields of an approval. */
  children?: ReactNode;
  ifDeclined: string;
  /** Who reads the reason for a decline. A student also reads the reason for an approval. */
  reader: 'student' | 'school';
  approve: (
    note: string | undefined,
    reason: string | undefined,
    fields: Fields,
  ) => Promise<unknown>;
  decline: (note: string, reason?: string) => Promise<unknown>;
}

export function Decide({
  subject,
  ifApproved,
  ifDeclined,
  reader,
  approve,
  decline,
  children,
}: DecideProps): ReactNode {
  return (
    <Only roles={CASEWORKERS}>
      <div className="buttons">
        <ApplicationAction
          label={`Approve ${subject}`}
          tone="primary"
          done={`The ${subject} is approved.`}
          onSubmit={({ note, reason, ...fields }) =>
            approve(note || undefined, reason || undefined, fields)
          }
        >
          <p>{ifApproved}</p>
          {children}
          {reader === 'student' && <Reason reader={reader} />}
          <Note optional />
        </ApplicationAction>
        <ApplicationAction
          label={`Decline ${subject}`}
          tone="danger"
          done={`The ${subject} is declined.`}
          onSubmit={({ note = '', reason }) => decline(note, reason || undefined)}
        >
          <p>{ifDeclined}</p>
          <Reason reader={reader} required />
          <Note />
        </ApplicationAction>
      </div>
    </Only>
  );
}
