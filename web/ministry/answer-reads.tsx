import type { ReactNode } from 'react';
import { POLL_MS } from '../api/changes.js';
import { type AnswerReadFilter, AnswerReadsDocument } from '../api/operations.generated.js';
import { PersonLink } from '../people/person-link.js';
import { moment, words } from '../ui/format.js';
import { Card } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { Table } from '../ui/table.js';

export function AnswerReads({ filter }: { filter: AnswerReadFilter }): ReactNode {
  return (
    <Card title="Who read whose answers">
      <Paged
        query={AnswerReadsDocument}
        variables={{ filter }}
        watch={{ pollMs: POLL_MS }}
        list={(data) => data.answerReads}
        empty={Object.values(filter).some(Boolean) ? 'No read matches.' : 'Nothing yet.'}
      >
        {(reads) => (
          <Table
            rows={reads}
            keyOf={({ id }) => id}
            columns={{
              When: ({ at }) => moment(at),
              Who: ({ reader }) => reader,
              Read: ({ kind }) => words(kind),
              Whose: ({ application, student, messageId }) =>
                application ? (
                  <>
                    <a href={`#/ministry/applications/${application.id}`}>{application.number}</a>{' '}
                    <small>{application.studentName}</small>
                  </>
                ) : student ? (
                  <PersonLink to={student} />
                ) : messageId ? (
                  `Expired message ${messageId}`
                ) : (
                  'A student who has been erased'
                ),
            }}
          />
        )}
      </Paged>
    </Card>
  );
}
