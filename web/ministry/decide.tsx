import type { ReactNode } from 'react';
import { Action } from '../ui/action.js';
import { Note } from './note.js';

interface DecideProps {
  subject: string;
  ifApproved: string;
  ifDeclined: string;
  approve: (note?: string) => Promise<unknown>;
  decline: (note: string) => Promise<unknown>;
}

export function Decide({
  subject,
  ifApproved,
  ifDeclined,
  approve,
  decline,
}: DecideProps): ReactNode {
  return (
    <div className="buttons">
      <Action
        label={`Approve ${subject}`}
        tone="primary"
        done={`The ${subject} is approved.`}
        onSubmit={({ note }) => approve(note || undefined)}
      >
        <p>{ifApproved}</p>
        <Note optional />
      </Action>
      <Action
        label={`Decline ${subject}`}
        tone="danger"
        done={`The ${subject} is declined.`}
        onSubmit={({ note = '' }) => decline(note)}
      >
        <p>{ifDeclined}</p>
        <Note />
      </Action>
    </div>
  );
}
