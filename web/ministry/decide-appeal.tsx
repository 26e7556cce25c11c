import type { ReactNode } from 'react';
import {
  ApproveAppealDocument,
  DeclineAppealDocument,
  ReverseAppealDocument,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { Action } from '../ui/action.js';
import { Decide } from './decide.js';
import { Note } from './note.js';

export function DecideAppeal({ id }: { id: string }): ReactNode {
  return (
    <Decide
      subject="appeal"
      ifApproved="The application is reassessed with these answers."
      ifDeclined="The award stays as it is, and the student is told."
      reader="student"
      approve={(note, reason) => request(ApproveAppealDocument, { id, note, reason })}
      decline={(note, reason) => request(DeclineAppealDocument, { id, note, reason })}
    />
  );
}

export function ReverseAppeal({ id }: { id: string }): ReactNode {
  return (
    <div className="buttons">
      <Action
        label="Reverse approval"
        tone="danger"
        done="The approval is reversed."
        onSubmit={({ note = '' }) => request(ReverseAppealDocument, { id, note })}
      >
        <p>The application is reassessed without this appeal's answers.</p>
        <Note />
      </Action>
    </div>
  );
}
