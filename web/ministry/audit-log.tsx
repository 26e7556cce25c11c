import type { ReactNode } from 'react';
import { POLL_MS } from '../api/changes.js';
import { AuditEntriesDocument } from '../api/operations.generated.js';
import { moment, words } from '../ui/format.js';
import { Card } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { Table } from '../ui/table.js';

export function AuditLog(): ReactNode {
  return (
    <Card title="What the ministry did">
      <Paged
        query={AuditEntriesDocument}
        variables={{}}
        watch={{ pollMs: POLL_MS }}
        list={(data) => data.auditEntries}
        empty="Nothing yet."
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
                  {words(action)} <small>{target}</small>
                </>
              ),
              Why: ({ note }) => note,
            }}
          />
        )}
      </Paged>
    </Card>
  );
}
