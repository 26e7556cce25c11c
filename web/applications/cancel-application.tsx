import type { ReactNode } from 'react';
import { CancelApplicationDocument } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { ApplicationAction } from './application-action.js';

/** The children are further fields: the ministry's `reason` and `note`. */
export function CancelApplication({
  id,
  children,
}: {
  id: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <ApplicationAction
      label="Cancel application"
      tone="danger"
      done="The application is cancelled."
      onSubmit={({ reason, note }) =>
        request(CancelApplicationDocument, {
          id,
          reason: reason || undefined,
          note: note || undefined,
        })
      }
    >
      <p>A cancelled application has no award. This cannot be undone.</p>
      {children}
    </ApplicationAction>
  );
}
