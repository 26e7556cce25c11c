import { type ReactNode, useState } from 'react';
import {
  type AssessmentDetailsFragment,
  ExplanationDocument,
  type StaffApplicationFragment,
} from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { totalOf } from '../applications/award.js';
import { Changes } from '../explanations/changes.js';
import { Explanation } from '../explanations/explanation.js';
import { Choice } from '../ui/field.js';
import { words } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import type { Schema } from '../ui/schema-titles.js';

/** Explains the latest Completed assessment, or whichever the reader chooses. */
export function ExplainedAward({ of }: { of: StaffApplicationFragment }): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const completed = of.assessments.filter(({ result }) => result);
  const shown = completed.find(({ id }) => id === chosen) ?? completed.at(-1);
  if (!shown) return null;
  const options = completed.map(({ id, sequence, trigger, result }): [string, string] => [
    id,
    [`${sequence}: ${words(trigger)}`, totalOf(result)].filter(Boolean).join(', '),
  ]);
  return (
    <Card
      title="How it was worked out"
      actions={
        options.length > 1 && (
          <Choice label="Assessment" options={options} value={shown.id} onChange={setChosen} />
        )
      }
    >
      <Explained key={shown.id} assessment={shown} answersSchema={of.offering.answersSchema} />
    </Card>
  );
}

interface ExplainedProps {
  assessment: AssessmentDetailsFragment;
  answersSchema: Schema | null;
}

function Explained({
  assessment: { id, policyVersion },
  answersSchema,
}: ExplainedProps): ReactNode {
  return (
    <Loaded result={useLive(ExplanationDocument, { id }, 'once')}>
      {({ assessment }) => {
        const explanation = assessment?.explanation;
        if (!explanation) return <p className="empty">Nothing is on record.</p>;
        const { changes } = explanation;
        return (
          <>
            {changes && (
              <section className="inset" aria-label="What changed">
                <small>What changed since assessment {changes.sinceSequence}</small>
                <Changes of={changes} answersSchema={answersSchema} />
              </section>
            )}
            <Explanation of={explanation} answersSchema={answersSchema} />
            {policyVersion && <small>Release {policyVersion} of the year's policy.</small>}
          </>
        );
      }}
    </Loaded>
  );
}
