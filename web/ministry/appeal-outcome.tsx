import type { ReactNode } from 'react';
import type { AppealSummaryFragment } from '../api/operations.generated.js';
import { useWording } from '../ui/policy-wording.js';
import { DecideAppeal, ReverseAppeal } from './decide-appeal.js';

/** What became of an appeal, as far as only staff are told here, and what they can do to it. */
export function AppealOutcome({ of }: { of: AppealSummaryFragment }): ReactNode {
  const { status, note, retiredAnswers, actions } = of;
  const answers = useWording().at('data');
  return (
    <>
      {status === 'CLOSED' && <p>The application was changed or cancelled before a decision.</p>}
      {retiredAnswers.length > 0 && (
        <p>
          It no longer applies to what the student has since changed:{' '}
          {retiredAnswers.map((name) => answers.at(name).title).join(', ')}.
        </p>
      )}
      {note && <blockquote>Note: {note}</blockquote>}
      {actions.includes('DECLINE') && <DecideAppeal of={of} />}
      {actions.includes('REVERSE') && <ReverseAppeal id={of.id} />}
    </>
  );
}
