import type { ReactNode } from 'react';
import type { AppealSummaryFragment } from '../api/operations.generated.js';
import { Status } from '../ui/badge.js';
import { Facts } from '../ui/facts.js';
import { moment } from '../ui/format.js';
import { Card } from '../ui/page.js';
import { useWording } from '../ui/policy-wording.js';
import { Decided } from './decided.js';

interface AppealsProps {
  of: AppealSummaryFragment[] | null;
  actions?: (appeal: AppealSummaryFragment) => ReactNode;
}

export function isReasonAlone({ data }: AppealSummaryFragment): boolean {
  return Object.keys(data).length === 0;
}

export function Appeals({ of, actions }: AppealsProps): ReactNode {
  const answers = useWording().at('data');
  if (!of?.length) return null;
  return (
    <Card title="Appeals">
      <ul className="items">
        {of.map((appeal) => (
          <li key={appeal.id}>
            <small>
              <Status of={appeal.status} /> {moment(appeal.requestedOn)}
            </small>
            {appeal.reversedOn && (
              <p>
                The ministry approved this appeal, and reversed that on {moment(appeal.reversedOn)}.
                {!isReasonAlone(appeal) && ' Its answers are no longer used.'}
              </p>
            )}
            <blockquote>{appeal.reason}</blockquote>
            {!isReasonAlone(appeal) && <Facts of={appeal.data} wording={answers} />}
            <Decided of={appeal} />
            {actions?.(appeal)}
          </li>
        ))}
      </ul>
    </Card>
  );
}
