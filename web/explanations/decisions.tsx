import type { ReactNode } from 'react';
import type { WholeExplanationFragment } from '../api/operations.generated.js';
import { DecisionTable } from '../models/decision-table.js';
import { StoredFile } from '../models/stored-file.js';
import { versionOf } from '../models/version.js';
import { Facts } from '../ui/facts.js';
import { Fold } from '../ui/fold.js';

type Outcome = NonNullable<WholeExplanationFragment['decisions']>[number];

const MOST_SHOWN_OPEN = 3;

export function Decisions({ of }: { of: Outcome[] }): ReactNode {
  return of.map((outcome, index) => (
    <Fold
      key={index}
      startsOpen={of.length <= MOST_SHOWN_OPEN}
      title={`Decision ${outcome.decisionId}, ${versionOf(outcome.model)}`}
    >
      <Decided outcome={outcome} />
    </Fold>
  ));
}

function Decided({ outcome }: { outcome: Outcome }): ReactNode {
  const { decisionId, model, matchedRuleIds, inputs, output } = outcome;
  return (
    <StoredFile id={model.fileId}>
      {(_file, { decisions }) => {
        const decision = decisions.find(({ id }) => id === decisionId);
        return (
          <div className="decided">
            <div>
              {decision && <DecisionTable of={decision} matchedRuleIds={matchedRuleIds} />}
              {decision?.table && matchedRuleIds.length === 0 && <p>No rule matched.</p>}
            </div>
            {inputs && (
              <dl className="facts">
                {[...inputs, { label: 'It gave', value: output }].map(({ label, value }, index) => (
                  <div key={index}>
                    <dt>{label}</dt>
                    <dd>
                      {/* A plain value is written as the table's cells write it. */}
                      {typeof value === 'object' && value ? (
                        <Facts of={value} />
                      ) : (
                        <code>{JSON.stringify(value)}</code>
                      )}
                    </dd>
                  </div>
                ))}
              </dl>
            )}
          </div>
        );
      }}
    </StoredFile>
  );
}
