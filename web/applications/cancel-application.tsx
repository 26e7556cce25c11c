import type { ReactNode } from 'react';
import { CancelApplicationDocument } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { Action } from '../ui/action.js';

export function CancelApplication({ id }: { id: string }): ReactNode {
  return (
    <Action
      label="Cancel application"
      tone="danger"
      done="The application is cancelled."
      onSubmit={() => request(CancelApplicationDocument, { id })}
    >
      <p>A cancelled application has no award. This cannot be undone.</p>
    </Action>
  );
}
