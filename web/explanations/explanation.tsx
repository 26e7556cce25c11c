import type { ReactNode } from 'react';
import type { WholeExplanationFragment } from '../api/operations.generated.js';
import { versionOf } from '../models/version.js';
import { Facts } from '../ui/facts.js';
import { Fold } from '../ui/fold.js';
import { moment, words } from '../ui/format.js';
import { Decisions } from './decisions.js';
import { Inputs } from './inputs.js';
import { Path } from './path.js';

const SOURCES: Record<string, string> = {
  job: 'From a worker',
  error: 'An error from a worker',
  message: 'A message',
  signal: 'A signal',
  variables: 'Set by an operator',
};

/** How one result came about, for the ministry. */
export function Explanation({ of }: { of: WholeExplanationFragment }): ReactNode {
  const { gaps, decisions, outsideAnswers, models } = of;
  return (
    <>
      {gaps?.map((gap) => (
        <p key={gap} className="notice">
          {gap}
        </p>
      ))}
      <Path of={of} />
      <Decisions of={decisions ?? []} />
      <Fold title="Inputs" startsOpen={!of.path}>
        <Inputs of={of} />
      </Fold>
      {!!outsideAnswers?.length && (
        <Fold title="Outside answers" startsOpen>
          <div className="groups">
            {outsideAnswers.map(({ kind, name, elementId, at, by, form, variables }, index) => (
              <div key={index}>
                <h3>{name ?? elementId}</h3>
                <small>
                  {by ? `Answered by ${by}` : (SOURCES[kind] ?? words(kind))}, {moment(at)}
                </small>
                <Facts of={variables} schema={form} />
              </div>
            ))}
          </div>
        </Fold>
      )}
      {models && (
        <small>
          Models: {models.map((model) => `${model.id}, ${versionOf(model)}`).join('; ')}.
        </small>
      )}
    </>
  );
}
