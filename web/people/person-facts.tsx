import type { ReactNode } from 'react';
import {
  FactSchemasDocument,
  type PersonFragment,
  SetStudentFactsDocument,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { CASEWORKERS } from '../api/roles.js';
import { useLive } from '../api/use-live.js';
import { FactFields } from '../facts/fact-fields.js';
import { valuesOf } from '../facts/facts-by-scope.js';
import { useFactsWording } from '../facts/use-facts-wording.js';
import { patchIn } from '../forms/entered.js';
import { Note } from '../ministry/note.js';
import { Only } from '../ministry/only.js';
import { Action } from '../ui/action.js';
import { Facts } from '../ui/facts.js';
import { Loaded } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { nameOf } from './person-link.js';

interface Props {
  person: PersonFragment;
}

export function PersonFacts({ person }: Props): ReactNode {
  const ownYears = [
    ...(person.factsByScope ?? []),
    ...person.applications.map(({ offering }) => offering),
  ].map(({ programYear }) => programYear);
  return (
    <Card title="Facts">
      <small>
        A year's fact wins over one for every year. An application's own facts win over both, and
        are on its page.
      </small>
      <Loaded result={useLive(FactSchemasDocument, {}, 'once')}>
        {({ programYears }) => (
          <ul className="items">
            <FactsOfYear person={person} year={null} />
            {programYears
              .filter(({ programYear, isOpen }) => isOpen || ownYears.includes(programYear))
              .map(({ programYear }) => (
                <FactsOfYear key={programYear} person={person} year={programYear} />
              ))}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}

/** A year of null stands for every year. */
function FactsOfYear({ person, year }: Props & { year: string | null }): ReactNode {
  const kept = (person.factsByScope ?? []).filter(({ programYear }) => programYear === year);
  const wording = useFactsWording(year);
  const title = year === null ? 'Every year' : `Year ${year}`;
  return (
    <li aria-label={title}>
      <div className="heading">
        <h3>{title}</h3>
        <Only roles={CASEWORKERS}>
          <Action
            label="Set facts"
            done="The facts are set."
            onSubmit={({ facts, note = '' }) =>
              request(SetStudentFactsDocument, {
                student: person.handle,
                year,
                facts: patchIn(facts),
                note,
              })
            }
          >
            <h3>
              {nameOf(person)}: {year === null ? 'every year' : `year ${year}`}
            </h3>
            <FactFields given={kept} year={year} />
            <Note />
          </Action>
        </Only>
      </div>
      <Facts of={valuesOf(kept)} wording={wording} />
    </li>
  );
}
