import { type ReactNode, useState } from 'react';
import { POLL_MS } from '../api/changes.js';
import {
  ExportStudentDocument,
  PersonDocument,
  type PersonFragment,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { MINISTRY } from '../api/roles.js';
import { useLive } from '../api/use-live.js';
import { ApplicationBadges } from '../applications/application-status.js';
import { awardInBrief } from '../applications/stage.js';
import type { Values } from '../forms/entered.js';
import { Note } from '../ministry/note.js';
import { Only } from '../ministry/only.js';
import { Action } from '../ui/action.js';
import type { Fields } from '../ui/form.js';
import { period } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { Card, Page } from '../ui/page.js';
import { Table } from '../ui/table.js';
import { Erase } from './erase.js';
import { ExportedRecords } from './exported-records.js';
import { Overlaps } from './overlaps.js';
import { PersonFacts } from './person-facts.js';
import { nameOf } from './person-link.js';
import { ReviewBadge, SameSin } from './same-sin.js';

interface Props {
  person: PersonFragment;
}

export function PersonPage({ id }: { id: string }): ReactNode {
  // A change of a SIN or of facts that reaches no application is not in the feed.
  const result = useLive(PersonDocument, { handle: `person-by-id:${id}` }, { pollMs: POLL_MS });
  return (
    <Loaded result={result}>
      {({ student }) => {
        if (!student)
          return (
            <Page title="No such student" about="They were erased, or the address is wrong." />
          );
        // Nobody is staff to themselves, so the service gives them no facts.
        if (!student.factsByScope)
          return <Page title="This is you" about="A colleague must look after your own records." />;
        return <Person person={student} />;
      }}
    </Loaded>
  );
}

function Person({ person }: Props): ReactNode {
  const [records, setRecords] = useState<Values>();
  if (records)
    return <ExportedRecords of={records} person={person} onClose={() => setRecords(undefined)} />;

  async function exportRecords({ note = '' }: Fields): Promise<void> {
    const sent = await request(ExportStudentDocument, { student: person.handle, note });
    setRecords(sent.exportStudent);
  }

  return (
    <Page
      title={nameOf(person)}
      about={
        <>
          <ReviewBadge of={person.sinReview} /> Student {person.id}
        </>
      }
      actions={
        <Only roles={MINISTRY}>
          <Action label="Export records" onSubmit={exportRecords}>
            <p>
              You get all that is stored about {nameOf(person)}, to save or print for them. It
              includes their SIN and the ministry's notes. Your request is recorded.
            </p>
            <Note />
          </Action>
          <Erase person={person} />
        </Only>
      }
    >
      {!!person.overlaps?.length && (
        <Card title="Overlaps">
          <Overlaps person={person} />
        </Card>
      )}
      <div className="columns">
        <div>
          <Card title="SIN">
            {!person.sinReview && (
              <p>{person.hasSin ? 'A SIN is on record.' : 'They have given none.'}</p>
            )}
            <SameSin person={person} />
          </Card>
          <Card title="Sign-ins">
            {person.subjects.length === 0 && (
              <p className="empty">None yet. The ministry has only facts for this person.</p>
            )}
            {person.subjects.map((subject) => (
              <p key={subject}>{subject}</p>
            ))}
          </Card>
        </div>
        <PersonFacts person={person} />
      </div>
      <Applications person={person} />
    </Page>
  );
}

function Applications({ person: { applications } }: Props): ReactNode {
  return (
    <Card title="Applications">
      {applications.length === 0 ? (
        <p className="empty">They have not applied.</p>
      ) : (
        <Table
          rows={applications}
          keyOf={({ id }) => id}
          columns={{
            Number: ({ id, number }) => <a href={`#/ministry/applications/${id}`}>{number}</a>,
            Year: ({ offering }) => offering.programYear,
            Offering: ({ offering }) => (
              <>
                {offering.name} at {offering.locationCode} <small>{period(offering)}</small>
              </>
            ),
            'Sign-in': ({ student, studentNumber }) => (
              <>
                {student} {studentNumber && <small>no. {studentNumber}</small>}
              </>
            ),
            Status: (application) => <ApplicationBadges of={application} />,
            Award: awardInBrief,
          }}
        />
      )}
    </Card>
  );
}
