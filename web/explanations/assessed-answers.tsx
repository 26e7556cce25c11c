import type { ReactNode } from 'react';
import { ReplacedAnswersDocument } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { Facts } from '../ui/facts.js';
import { useWording } from '../ui/policy-wording.js';

interface AnswersProps {
  of: object;
  replaced?: { name: string; note: string }[];
}

/** Answers, with a note under each that the ministry's fact replaced or limited. */
export function NotedAnswers({ of, replaced = [] }: AnswersProps): ReactNode {
  const notes = new Map(replaced.map(({ name, note }) => [name, note]));
  return <Facts of={of} wording={useWording().at('data')} notes={notes} />;
}

/** The answers of the Completed assessment with this id. */
export function AssessedAnswers({ id, of }: { id: string; of: object }): ReactNode {
  const explanation = useLive(ReplacedAnswersDocument, { id }, 'once').data?.assessment
    ?.explanation;
  return (
    <>
      <NotedAnswers of={of} replaced={explanation?.replacedAnswers} />
      {!!explanation?.otherSources.length && (
        <p className="notice">{explanation.otherSources.join(' ')}</p>
      )}
    </>
  );
}
