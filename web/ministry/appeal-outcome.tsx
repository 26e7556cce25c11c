import type { ReactNode } from 'react';
import type { AppealSummaryFragment } from '../api/operations.generated.js';
import { labelOf } from '../ui/amounts.js';
import { DecideAppeal, ReverseAppeal } from './decide-appeal.js';

/** What became of an appeal, as far as only staff are told here, and what they can do to it. */
export function AppealOutcome({ of }: { of: AppealSummaryFragment }): ReactNode {
  const { status, note, retiredAnswers, actions } = of;
  return (
    <>
      {status === 'CLOSED' && <p>The application was changed or cancelled before a decision.</p>}
      {retiredAnswers.length > 0 && (
        <p>
          It no longer applies to what the student has since changed:{' '}
          {retiredAnswers.map(labelOf).join(', ')}.
        </p>
      )}
      {note && <blockquote>Note: {note}</blockquote>}
      {actions.includes('DECLINE') && <DecideAppeal of={of} />}
      {actions.includes('REVERSE') && <ReverseAppeal id={of.id} />}
    </>
  );
}
