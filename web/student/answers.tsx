import type { ReactNode } from 'react';
import { Wording } from '../../src/policies/wording.js';
import { listed } from '../../src/values/formats.js';
import type { OwnApplicationFragment } from '../api/operations.generated.js';
import { AssessedAnswers } from '../explanations/assessed-answers.js';
import type { Values } from '../forms/entered.js';
import { answeredIn } from '../tasks/task-answers.js';
import { Facts } from '../ui/facts.js';

interface Props {
  of: OwnApplicationFragment;
}

type Appeal = NonNullable<OwnApplicationFragment['appeals']>[number];

function differing(values: Values, from: Values): Values {
  return Object.fromEntries(
    Object.entries(values).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(from[name]),
    ),
  );
}

function titlesOf(names: string[], { offering }: OwnApplicationFragment): string {
  const titles = names.map((name) => `“${Wording.of(offering.answersSchema).at(name).title}”`);
  return listed(titles);
}

/** The answers behind the award come first. An appeal or an edit can make the student's own differ. */
export function Answers({ of }: Props): ReactNode {
  const schema = of.offering.answersSchema;
  const own = of.data ?? {};
  const assessed = of.award && of.assessments.findLast(({ status }) => status === 'COMPLETED');
  const used = assessed?.data ?? own;
  const next = of.currentAssessment.waiting ? (of.currentAssessment.data ?? used) : used;
  const others = {
    'Not yet in your award': differing(next, used),
    'What you gave, which your award does not use': differing(differing(own, used), next),
  };
  return (
    <>
      {assessed && (
        <p className="muted">
          Your award was worked out from these
          {answeredIn(of).length > 0 && ', and from your answers to later questions'}.
        </p>
      )}
      {assessed ? (
        <AssessedAnswers id={assessed.id} of={used} />
      ) : (
        <Facts of={used} schema={schema} />
      )}
      {Object.entries(others)
        .filter(([, values]) => Object.keys(values).length > 0)
        .map(([heading, values]) => (
          <div key={heading}>
            <h3>{heading}</h3>
            <Facts of={values} schema={schema} />
          </div>
        ))}
    </>
  );
}

/** What saving other answers would do to the student's appeals. */
export function EditWarnings({ of }: Props): ReactNode {
  const appeals = of.appeals ?? [];
  const appealed = appeals
    .filter(({ status }) => status === 'APPROVED')
    .flatMap(({ data, retiredAnswers }) =>
      Object.keys(data).filter((name) => !retiredAnswers.includes(name)),
    );
  return (
    <>
      {appeals.some(({ status }) => status === 'PENDING') && (
        <p className="notice">
          Saving closes your pending appeal, and the ministry will not decide it. You can appeal
          again afterwards.
        </p>
      )}
      {appealed.length > 0 && (
        <p className="notice">
          An approved appeal sets {titlesOf([...new Set(appealed)], of)}. Changing such an answer
          here undoes the appeal for that answer.
        </p>
      )}
    </>
  );
}

/** What an edit or a cancellation did to one appeal. */
export function AppealFate({ of, id }: Props & Pick<Appeal, 'id'>): ReactNode {
  const appeal = of.appeals?.find((each) => each.id === id);
  if (appeal?.status === 'CLOSED') {
    const cause =
      of.status === 'CANCELLED'
        ? 'the application was changed or cancelled'
        : 'you changed your answers';
    return <p>This appeal was closed without a decision, because {cause}.</p>;
  }
  if (!appeal?.retiredAnswers.length) return null;
  return (
    <p>
      This appeal no longer sets {titlesOf(appeal.retiredAnswers, of)}, because you changed that
      after it was approved.
    </p>
  );
}
