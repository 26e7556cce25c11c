import type { ReactNode } from 'react';
import type { ApplicationSummaryFragment } from '../api/operations.generated.js';
import { isBeingReassessed } from './application-status.js';
import { Award } from './award.js';
import { ImportedNotice } from './imported-notice.js';
import { awardInBrief } from './stage.js';

interface PresentAwardProps {
  of: ApplicationSummaryFragment;
  foldsDetail?: boolean;
}

/** An application's award as it stands now, or why it has none. */
export function PresentAward({ of, foldsDetail }: PresentAwardProps): ReactNode {
  if (!of.award) return <p className="empty">{awardInBrief(of)}.</p>;
  // A school is given the result without the reason.
  const isUnexplained = of.isDeclined && !('declineReason' in of.award);
  return (
    <>
      <ImportedNotice of={of} />
      {isBeingReassessed(of) && (
        <p className="notice">This is not final: it is being worked out again.</p>
      )}
      {isUnexplained ? (
        <p>No award: the application was declined. The student can read why.</p>
      ) : (
        <Award result={of.award} cents={of.awardCents} foldsDetail={foldsDetail} />
      )}
    </>
  );
}
