import type { ReactNode } from 'react';
import { POLL_MS } from '../api/changes.js';
import {
  AuditEntriesDocument,
  AuditEntryCountDocument,
  type AuditFilter,
} from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { counted, moment } from '../ui/format.js';
import { Card } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { Table } from '../ui/table.js';
import { wordsOfAction } from './action-words.js';
import { wordsOfTarget } from './target-words.js';

/** The sections that have a page for a target such as "batch 3". */
const SECTIONS: Record<string, string> = {
  batch: 'batches',
  'offering change': 'decisions',
  student: 'students',
};

export function AuditLog({ filter }: { filter: AuditFilter }): ReactNode {
  const total = useLive(AuditEntryCountDocument, { filter }, { pollMs: POLL_MS }).data
    ?.auditEntryCount;
  return (
    <Card
      title="What the ministry did"
      actions={total ? <span className="muted">{counted(total, 'action')}</span> : null}
    >
      <Paged
        query={AuditEntriesDocument}
        variables={{ filter }}
        watch={{ pollMs: POLL_MS }}
        list={(data) => data.auditEntries}
        empty={Object.values(filter).some(Boolean) ? 'No action matches.' : 'Nothing yet.'}
      >
        {(entries) => (
          <Table
            rows={entries}
            keyOf={({ id }) => id}
            columns={{
              When: ({ at }) => moment(at),
              Who: ({ actor }) => actor,
              What: ({ action, target }) => (
                <>
                  {wordsOfAction(action)}{' '}
                  <small>
                    <Target of={target} action={action} />
                  </small>
                </>
              ),
              Application: ({ application }) =>
                application && (
                  <a href={`#/ministry/applications/${application.id}`}>{application.number}</a>
                ),
              Why: ({ reason, note }) => (
                <>
                  {reason && <p>{reason}</p>}
                  {note && <p className="muted">Note: {note}</p>}
                </>
              ),
            }}
          />
        )}
      </Paged>
    </Card>
  );
}

function Target({ of, action }: { of: string | null; action: string }): ReactNode {
  const [, kind = '', id] = /^(.+) (\d+)$/.exec(of ?? '') ?? [];
  const section = SECTIONS[kind];
  if (section) return <a href={`#/ministry/${section}/${id}`}>{of}</a>;
  return of && wordsOfTarget(action, of);
}
