import type { ReactNode } from 'react';
import type { StaffApplicationFragment } from '../api/operations.generated.js';
import { AssessedAnswers } from '../explanations/assessed-answers.js';
import { Facts } from '../ui/facts.js';
import { Card } from '../ui/page.js';

type Values = Record<string, unknown> | null;

/** The answers behind the award. An appeal or a later edit makes them differ from the application's. */
export function Answers({ of }: { of: StaffApplicationFragment }): ReactNode {
  const assessed = of.award && of.assessments.findLast(({ result }) => result);
  const shown = assessed ? assessed.data : of.data;
  const next = of.assessments.findLast(({ waiting }) => waiting);
  const others = {
    'Still to be assessed': next && differences(shown, next.data),
    'As the student gave them': !next && differences(shown, of.data),
  };
  return (
    <Card title="Answers">
      <small>
        {assessed ? 'Those that the award was worked out from.' : 'No award rests on these.'}
      </small>
      {assessed ? (
        <AssessedAnswers id={assessed.id} of={shown ?? {}} />
      ) : (
        <Facts of={shown ?? {}} schema={of.offering.answersSchema} />
      )}
      {Object.entries(others).map(
        ([title, values]) =>
          values && (
            <div key={title} role="group" aria-label={title}>
              <h3>{title}</h3>
              <Facts of={values} schema={of.offering.answersSchema} />
            </div>
          ),
      )}
    </Card>
  );
}

function differences(shown: Values, other: Values): Values {
  const names = Object.keys({ ...shown, ...other }).filter(
    (name) => JSON.stringify(shown?.[name]) !== JSON.stringify(other?.[name]),
  );
  return names.length > 0 ? Object.fromEntries(names.map((name) => [name, other?.[name]])) : null;
}
