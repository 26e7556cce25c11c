import type { ReactNode } from 'react';
import type { TermsFragment } from '../api/operations.generated.js';
import { Facts } from '../ui/facts.js';
import { day, period, words } from '../ui/format.js';
import type { Schema } from '../ui/schema-titles.js';

type Values = Record<string, unknown>;

/** The variables that a policy starts with. */
interface PolicyInputs {
  data?: Values;
  facts?: Values;
  offering?: TermsFragment & { data?: Values };
  standing?: { kind: string; endDate?: string | null } | null;
  earlierAwards?: { number: string; result: Values }[];
}

export function Inputs(props: { of: Values; answersSchema?: Schema | null }): ReactNode {
  const { data = {}, facts, offering, standing, earlierAwards = [] } = props.of as PolicyInputs;
  return (
    <div className="groups">
      <div>
        <h3>Answers</h3>
        <Facts of={data} schema={props.answersSchema} />
      </div>
      {offering && (
        <div>
          <h3>Offering</h3>
          <Facts
            of={{
              studies: period(offering),
              tuitionCents: offering.tuitionCents,
              ...offering.data,
              ...(standing && {
                standing: `${words(standing.kind)} ${standing.endDate ? `on ${day(standing.endDate)}` : ''}`,
              }),
            }}
          />
        </div>
      )}
      {facts && Object.keys(facts).length > 0 && (
        <div>
          <h3>Facts</h3>
          <Facts of={facts} />
        </div>
      )}
      {earlierAwards.map(({ number, result }) => (
        <div key={number}>
          <h3>Earlier award {number}</h3>
          <Facts of={result} />
        </div>
      ))}
    </div>
  );
}
