import type { ReactNode } from 'react';
import { OwnExplanationDocument } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { Inputs } from '../explanations/inputs.js';
import { Fold } from '../ui/fold.js';
import { Loaded } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import type { Schema } from '../ui/schema-titles.js';

export function OwnExplanation(props: { id: string; answersSchema: Schema | null }): ReactNode {
  return (
    <Loaded result={useLive(OwnExplanationDocument, { id: props.id }, 'once')}>
      {({ assessment }) => {
        if (!assessment?.explanation) return null;
        const { changes, summary, inputs } = assessment.explanation;
        return (
          <Card title={changes ? 'What changed and why' : 'How it was worked out'}>
            <ul className="sentences">
              {summary.map((sentence, index) => (
                <li key={index}>{sentence}</li>
              ))}
            </ul>
            <Fold title="What it was worked out from">
              <Inputs of={inputs} answersSchema={props.answersSchema} />
            </Fold>
          </Card>
        );
      }}
    </Loaded>
  );
}
