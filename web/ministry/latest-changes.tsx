import type { ReactNode } from 'react';
import { LatestChangesDocument } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { ChangesSince } from '../explanations/changes.js';
import { Inputs } from '../explanations/inputs.js';
import type { Schema } from '../ui/schema-titles.js';

/** What an assessment changed; or for the first, what it was worked out from. */
export function LatestChanges({
  id,
  answersSchema,
}: {
  id: string;
  answersSchema: Schema | null;
}): ReactNode {
  const explanation = useLive(LatestChangesDocument, { id }, 'once').data?.assessment?.explanation;
  if (!explanation) return null;
  const { changes, inputs, facts } = explanation;
  if (changes) return <ChangesSince of={changes} answersSchema={answersSchema} />;
  return (
    <div className="inset" role="group" aria-label="What it was worked out from" tabIndex={0}>
      <Inputs of={inputs} facts={facts} answersSchema={answersSchema} />
    </div>
  );
}
