import { type ReactNode, useState } from 'react';
import {
  type AssessmentDetailsFragment,
  ExplanationDocument,
  type StaffApplicationFragment,
} from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { triggerOf } from '../applications/trigger.js';
import { ChangesSince } from '../explanations/changes.js';
import { Explanation } from '../explanations/explanation.js';
import { mainAmount } from '../ui/amounts.js';
import { Choice } from '../ui/field.js';
import { Loaded } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { SaveCase } from './save-case.js';

/** Explains the latest Completed assessment, or whichever the reader chooses. */
export function ExplainedAward({ of }: { of: StaffApplicationFragment }): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const completed = of.assessments.filter(({ result }) => result);
  const shown = completed.find(({ id }) => id === chosen) ?? completed.at(-1);
  if (!shown) return null;
  const options = completed.map(({ id, sequence, trigger, resultCents }): [string, string] => [
    id,
    [`${sequence}: ${triggerOf({ trigger, sequence })}`, mainAmount(resultCents)]
      .filter(Boolean)
      .join(', '),
  ]);
  return (
    <Card
      title="How it was worked out"
      actions={
        <>
          {options.length > 1 && (
            <Choice label="Assessment" options={options} value={shown.id} onChange={setChosen} />
          )}
          <SaveCase assessmentId={shown.id} />
        </>
      }
    >
      <Explained key={shown.id} assessment={shown} isLatest={shown === completed.at(-1)} />
    </Card>
  );
}

interface ExplainedProps {
  assessment: AssessmentDetailsFragment;
  /** What the latest one changed is at the top of the page. */
  isLatest: boolean;
}

function Explained({ assessment: { id, policyVersion }, isLatest }: ExplainedProps): ReactNode {
  return (
    <Loaded result={useLive(ExplanationDocument, { id }, 'once')}>
      {({ assessment }) => {
        const explanation = assessment?.explanation;
        if (!explanation) return <p className="empty">Nothing is on record.</p>;
        const { changes } = explanation;
        return (
          <>
            {changes && !isLatest && <ChangesSince of={changes} />}
            <Explanation of={explanation} />
            {policyVersion && <small>Release {policyVersion} of the year's policy.</small>}
          </>
        );
      }}
    </Loaded>
  );
}
