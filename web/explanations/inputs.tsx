import type { ReactNode } from 'react';
import type { KeptFactFragment, TermsFragment } from '../api/operations.generated.js';
import { FactsByScope } from '../facts/facts-by-scope.js';
import { Facts } from '../ui/facts.js';
import { day, period, words } from '../ui/format.js';
import type { Schema } from '../ui/schema-titles.js';

type Values = Record<string, unknown>;

/** The variables that a policy starts with. */
interface PolicyInputs {
  data?: Values;
  offering?: TermsFragment & { data?: Values };
  standing?: { kind: string; endDate?: string | null } | null;
  earlierAwards?: { number: string; result: Values }[];
}

interface InputsProps {
  of: Values;
  /** Only the ministry is given them. */
  facts?: KeptFactFragment[] | null;
  answersSchema?: Schema | null;
}

export function Inputs({ facts, ...props }: InputsProps): ReactNode {
  const { data = {}, offering, standing, earlierAwards = [] } = props.of as PolicyInputs;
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
      {!!facts?.length && (
        <div>
          <h3>Facts</h3>
          <FactsByScope of={facts} />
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
