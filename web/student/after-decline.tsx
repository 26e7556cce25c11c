import type { ReactNode } from 'react';
import type { OwnApplicationFragment } from '../api/operations.generated.js';
import { answeredIn } from '../tasks/task-answers.js';

/** What a declined student can do. It offers only what the service would take now. */
export function AfterDecline({ of }: { of: OwnApplicationFragment }): ReactNode {
  const { isDeclined, currentAssessment, appeals, actions } = of;
  if (!isDeclined || currentAssessment.waiting) return null;
  if (appeals?.some(({ status }) => status === 'PENDING'))
    return <p>Your appeal is with the ministry. You will be told when it is decided.</p>;
  return (
    <>
      <h3>What you can do</h3>
      <ul className="sentences">
        {actions.includes('EDIT') && (
          <li>If an answer in your application is wrong, use “Change answers”.</li>
        )}
        {actions.includes('APPEAL') && answeredIn(of).length > 0 && (
          <li>If your answer to a later question is wrong, appeal and say what it should be.</li>
        )}
        {actions.includes('APPEAL') && (
          <li>
            If your circumstances have changed, or you think that the decision is wrong, appeal. You
            need not change any answer.
          </li>
        )}
      </ul>
    </>
  );
}
