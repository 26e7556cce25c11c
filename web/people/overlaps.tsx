import type { ReactNode } from 'react';
import { AllowOverlapDocument, type ConcernsFragment } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { Note } from '../ministry/note.js';
import { Action } from '../ui/action.js';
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
            {allowable && <Allow id={allowable.id} number={allowable.number} />}
          </li>
        );
      })}
    </ul>
  );
}

function Allow({ id, number }: { id: string; number: string }): ReactNode {
  return (
    <Action
      label="Allow overlap"
      done="The overlap is allowed."
      onSubmit={({ note = '' }) => request(AllowOverlapDocument, { id, note })}
    >
      <p>The award of application {number} stands beside every award that it now overlaps.</p>
      <Note />
    </Action>
  );
}
