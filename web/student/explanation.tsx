import type { ReactNode } from 'react';
import { OwnExplanationDocument } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { Inputs } from '../explanations/inputs.js';
import { Fold } from '../ui/fold.js';
import { moment } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { Card } from '../ui/page.js';

export function OwnExplanation({ id }: { id: string }): ReactNode {
  return (
    <Loaded result={useLive(OwnExplanationDocument, { id }, 'once')}>
      {({ assessment }) => {
        if (!assessment?.explanation) return null;
        const { changes, summary, lastChange } = assessment.explanation;
        return (
          <Card title={changes ? 'What changed and why' : 'How it was worked out'}>
            <Sentences of={summary} />
            {lastChange && (
              <>
                <h3>
                  {lastChange.changes ? 'It last changed' : 'It was first worked out'} on{' '}
                  {moment(lastChange.completedOn)}
                </h3>
                {/* The first sentence is the occasion. Of the rest, those that still hold are above. */}
                <Sentences
                  of={lastChange.summary.filter((each, at) => at === 0 || !summary.includes(each))}
                />
              </>
            )}
            <Fold title="What it was worked out from">
              <Inputs of={assessment.explanation} />
            </Fold>
          </Card>
        );
      }}
    </Loaded>
  );
}

function Sentences({ of }: { of: string[] }): ReactNode {
  return (
    <ul className="sentences">
      {of.map((sentence, index) => (
        <li key={index}>{sentence}</li>
      ))}
    </ul>
  );
}
