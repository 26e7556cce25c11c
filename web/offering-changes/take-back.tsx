import type { ReactNode } from 'react';
import { WithdrawOfferingChangeDocument } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { Action } from '../ui/action.js';

export function TakeBack({ id }: { id: string }): ReactNode {
  return (
    <Action
      label="Take back request"
      done="Your request is taken back."
      onSubmit={() => request(WithdrawOfferingChangeDocument, { id })}
    >
      <p>The offering keeps its terms, and you can then ask for another change.</p>
    </Action>
  );
}
