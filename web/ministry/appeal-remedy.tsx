import { type ReactNode, useState } from 'react';
import { Wording } from '../../src/policies/wording.js';
import {
  type AnsweredTasksFragment,
  AppealGroundsDocument,
  type KeptFactFragment,
} from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { FactFields } from '../facts/fact-fields.js';
import { useFactsWording } from '../facts/use-facts-wording.js';
import { patchIn, type Values } from '../forms/entered.js';
import { AnswerList, answeredIn } from '../tasks/task-answers.js';
import { Checkbox, Choice } from '../ui/field.js';
import type { Fields } from '../ui/form.js';
import { Loaded } from '../ui/loaded.js';

type Remedy = 'ask' | 'facts';

const REMEDIES: [Remedy, string][] = [
  ['ask', 'Ask the questions again'],
  ['facts', 'Set facts'],
];

/** What the name of a fact's tick box begins with. */
const REMOVE = 'remove:';

/** The fields with which an officer approves an appeal that is a reason alone. Read them with `factsIn`. */
export function AppealRemedy({ id }: { id: string }): ReactNode {
  const [remedy, setRemedy] = useState<Remedy>('ask');
  return (
    <Loaded result={useLive(AppealGroundsDocument, { id }, 'once')}>
      {({ appeal }) => {
        if (!appeal) return null;
        const { application } = appeal;
        const tasks = answeredIn(application);
        const kept = application.factsByScope ?? [];
        return (
          <>
            {tasks.length > 0 && <AnswerList of={tasks} />}
            <Choice
              label="What to do"
              name="remedy"
              options={REMEDIES}
              value={remedy}
              onChange={setRemedy}
            />
            {remedy === 'facts' ? (
              <FactFields given={kept} year={application.offering.programYear} />
            ) : (
              <AskAgain tasks={tasks} kept={kept} year={application.offering.programYear} />
            )}
          </>
        );
      }}
    </Loaded>
  );
}

/** A fact is ticked at first if it has the name and the value of an answer, since it is then that answer. */
function AskAgain({
  tasks,
  kept,
  year,
}: AnsweredTasksFragment & { kept: KeptFactFragment[]; year: string }): ReactNode {
  const facts = useFactsWording(year);
  if (kept.length === 0)
    return <p>The policy runs from its start, and asks its questions again.</p>;
  return (
    <div className="questions">
      <fieldset>
        <legend>Facts to remove</legend>
        <small>
          The policy runs from its start. It skips a question whose answer it keeps as a fact,
          unless you remove that fact.
        </small>
        {kept.map(({ name, value }) => {
          const source = tasks.find(
            ({ answer }) => JSON.stringify(answer?.[name]) === JSON.stringify(value),
          );
          const wording = Wording.ofAll([Wording.of(source?.form), facts]).at(name);
          return (
            <Checkbox
              key={name}
              name={REMOVE + name}
              label={[wording.title, wording.text(value)].filter(Boolean).join(': ')}
              defaultChecked={source !== undefined}
            />
          );
        })}
      </fieldset>
    </div>
  );
}

export function factsIn(fields: Fields): Values | undefined {
  if (!fields.remedy) throw new Error('The application has not loaded yet.');
  if (fields.remedy === 'facts') return patchIn(fields.facts);
  const ticked = Object.keys(fields).filter((name) => name.startsWith(REMOVE));
  if (ticked.length === 0) return undefined;
  return Object.fromEntries(ticked.map((name) => [name.slice(REMOVE.length), null]));
}
