import type { ReactNode } from 'react';
import type { RunInputsFragment, TermsFragment } from '../api/operations.generated.js';
import { FactsByScope } from '../facts/facts-by-scope.js';
import { Facts } from '../ui/facts.js';
import { useWording } from '../ui/policy-wording.js';
import { NotedAnswers } from './assessed-answers.js';

type Values = Record<string, unknown>;

/** The variables that a policy starts with. */
interface PolicyInputs {
  data?: Values;
  offering?: TermsFragment & { data?: Values };
  standing?: { kind: string; endDate?: string | null } | null;
  earlierAwards?: { number: string; result: Values }[];
}

/** Only the ministry is given the facts. */
export function Inputs({ of }: { of: RunInputsFragment }): ReactNode {
  const { data = {}, offering, standing, earlierAwards = [] } = of.inputs as PolicyInputs;
  const wording = useWording();
  return (
    <div className="groups">
      <div>
        <h3>Answers</h3>
        <NotedAnswers of={data} replaced={of.replacedAnswers} />
      </div>
      {offering && (
        <div>
          <h3>Offering</h3>
          <Facts
            of={{
              studyStartDate: offering.studyStartDate,
              studyEndDate: offering.studyEndDate,
              tuitionCents: offering.tuitionCents,
            }}
            wording={wording.at('offering')}
          />
          {Object.keys(offering.data ?? {}).length > 0 && (
            <Facts of={offering.data ?? {}} wording={wording.along(['offering', 'data'])} />
          )}
        </div>
      )}
      {standing && (
        <div>
          <h3>Standing</h3>
          <Facts
            of={{ kind: standing.kind, ...(standing.endDate && { endDate: standing.endDate }) }}
            wording={wording.at('standing')}
          />
        </div>
      )}
      {!!of.facts?.length && (
        <div>
          <h3>Facts</h3>
          <FactsByScope of={of.facts} />
        </div>
      )}
      {earlierAwards.map(({ number, result }) => (
        <div key={number}>
          <h3>Earlier award {number}</h3>
          <Facts of={result} wording={wording.at('result')} />
        </div>
      ))}
    </div>
  );
}
