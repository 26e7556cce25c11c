import type { ReactNode } from 'react';
import { CASEWORKERS } from '../api/roles.js';
import { Action } from '../ui/action.js';
import { Note, Reason } from './note.js';
import { Only } from './only.js';

interface DecideProps {
  subject: string;
  ifApproved: string;
  ifDeclined: string;
  /** Who reads the reason for a decline. A student also reads the reason for an approval. */
  reader: 'student' | 'school';
  approve: (note?: string, reason?: string) => Promise<unknown>;
  decline: (note: string, reason?: string) => Promise<unknown>;
}

export function Decide({
  subject,
  ifApproved,
  ifDeclined,
  reader,
  approve,
  decline,
}: DecideProps): ReactNode {
  return (
    <Only roles={CASEWORKERS}>
      <div className="buttons">
        <Action
          label={`Approve ${subject}`}
          tone="primary"
          done={`The ${subject} is approved.`}
          onSubmit={({ note, reason }) => approve(note || undefined, reason || undefined)}
        >
          <p>{ifApproved}</p>
          {reader === 'student' && <Reason reader={reader} />}
          <Note optional />
        </Action>
        <Action
          label={`Decline ${subject}`}
          tone="danger"
          done={`The ${subject} is declined.`}
          onSubmit={({ note = '', reason }) => decline(note, reason || undefined)}
        >
          <p>{ifDeclined}</p>
          <Reason reader={reader} required />
          <Note />
        </Action>
      </div>
    </Only>
  );
}
