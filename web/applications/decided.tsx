import type { ReactNode } from 'react';
import { moment, words } from '../ui/format.js';

interface Decision {
  status: string;
  decidedOn: string | null;
  /** Only the ministry is told. */
  decidedBy: string | null;
  decisionReason: string | null;
}

/** When, by whom and why an appeal or an offering change was decided. */
export function Decided({ of }: { of: Decision }): ReactNode {
  const { status, decidedOn, decidedBy, decisionReason } = of;
  if (!decidedOn) return null;
  return (
    <>
      {decisionReason && <p>The ministry's reason: {decisionReason}</p>}
      <small>
        {status === 'CLOSED' || status === 'WITHDRAWN' ? words(status) : 'Decided'}{' '}
        {moment(decidedOn)}
        {decidedBy && ` by ${decidedBy}`}
      </small>
    </>
  );
}
