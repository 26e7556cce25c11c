import type { ReactNode } from 'react';
import { CancelBatchDocument } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { Note } from '../ministry/note.js';
import { Action } from '../ui/action.js';

export function CancelBatch({ id }: { id: string }): ReactNode {
  return (
    <Action
      label="Cancel batch"
      tone="danger"
      done="The batch is cancelled."
      onSubmit={({ note = '' }) => request(CancelBatchDocument, { id, note })}
    >
      <p>
        Lines that are still pending are skipped, and a bulk reassessment's unfinished assessments
        are cancelled. What has finished is not undone.
      </p>
      <Note />
    </Action>
  );
}
