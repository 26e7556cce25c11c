import type { ReactNode } from 'react';
import { AllowOverlapDocument, type ConcernsFragment } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { ApplicationAction, ApplicationContext } from '../applications/application-action.js';
import { Note } from '../ministry/note.js';
import { period } from '../ui/format.js';

export function Overlaps({ person: { overlaps } }: { person: ConcernsFragment }): ReactNode {
  if (!overlaps?.length) return null;
  return (
    <ul className="stack">
      {overlaps.map(({ applications }) => {
        const allowable = applications.findLast(({ actions }) => actions.includes('ALLOW_OVERLAP'));
        return (
          <li key={applications.map(({ id }) => id).join()} className="heading">
            <div>
              <p>Two accepted awards are for some of the same days. End one, or allow both.</p>
              <ul className="sentences">
                {applications.map(({ id, number, offering }) => (
                  <li key={id}>
                    <a href={`#/ministry/applications/${id}`}>{number}</a> {offering.name} at{' '}
                    {offering.locationCode}, {period(offering)}
                  </li>
                ))}
              </ul>
            </div>
            {allowable && (
              <ApplicationContext value={allowable}>
                <Allow id={allowable.id} />
              </ApplicationContext>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Allow({ id }: { id: string }): ReactNode {
  return (
    <ApplicationAction
      label="Allow overlap"
      done="The overlap is allowed."
      onSubmit={({ note = '' }) => request(AllowOverlapDocument, { id, note })}
    >
      <p>This award stands beside every award that it now overlaps.</p>
      <Note />
    </ApplicationAction>
  );
}
