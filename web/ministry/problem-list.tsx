import type { ReactNode } from 'react';
import { type AssessmentFilter, ProblemsDocument } from '../api/operations.generated.js';
import { ApplicantLink } from '../applications/applicant-link.js';
import { ApplicationContext } from '../applications/application-action.js';
import { moment } from '../ui/format.js';
import { Paged } from '../ui/paged.js';
import { ReleaseOrCancel, SameSin } from './hold.js';
import { Reassess, Retry } from './remedies.js';

export function ProblemList({
  filter,
  empty,
}: {
  filter: AssessmentFilter;
  empty: string;
}): ReactNode {
  return (
    <Paged
      query={ProblemsDocument}
      variables={{ filter }}
      watch={{}}
      list={(data) => data.problems}
      empty={empty}
    >
      {(problems) => (
        <ul className="items">
          {problems.map(({ message, step, since, assessment: { id, actions, application } }) => (
            <li key={id} className="heading problem">
              <div>
                <ApplicantLink to={application} area="ministry" />
                <p>{message}</p>
                <SameSin of={application} />
                <small>
                  At <code>{step}</code> since {moment(since)}
                </small>
              </div>
              <ApplicationContext value={application}>
                {application.actions.includes('RELEASE') ? (
                  <ReleaseOrCancel of={application} />
                ) : actions.includes('RETRY') ? (
                  <Retry id={id} />
                ) : (
                  application.actions.includes('REASSESS') && (
                    <Reassess applicationId={application.id} />
                  )
                )}
              </ApplicationContext>
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}
