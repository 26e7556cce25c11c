import { type ReactNode, useState } from 'react';
import { POLL_MS } from '../api/changes.js';
import { AuditEntriesDocument, type AuditFilter } from '../api/operations.generated.js';
import { findApplication } from '../applications/search.js';
import { Field } from '../ui/field.js';
import { type Fields, Form } from '../ui/form.js';
import { moment, words } from '../ui/format.js';
import { Card } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { Table } from '../ui/table.js';

export function AuditLog(): ReactNode {
  const [filter, setFilter] = useState<AuditFilter>({});
  return (
    <Card title="What the ministry did">
      <div className="filter-form">
        <Form
          submit="Filter"
          tone="plain"
          onSubmit={async (fields) => setFilter(await filterOf(fields))}
        >
          <Field label="Application" name="number" inputMode="numeric" placeholder="Its number" />
          <Field label="Who" name="actor" placeholder="Sign-in name" />
          <Field label="What" name="action" placeholder="E.g. Set facts" />
          <Field label="From" name="first" type="date" max="9999-12-31" />
          <Field label="To" name="last" type="date" max="9999-12-31" />
        </Form>
      </div>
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
                  {words(action)} <small>{target}</small>
                </>
              ),
              Application: ({ application }) =>
                application && (
                  <a href={`#/ministry/applications/${application.id}`}>{application.number}</a>
                ),
              Why: ({ note }) => note,
            }}
          />
        )}
      </Paged>
    </Card>
  );
}

async function filterOf({ number, actor, action, first, last }: Fields): Promise<AuditFilter> {
  return {
    applicationId: number?.trim() ? await findApplication(number) : undefined,
    actor: actor?.trim() || undefined,
    action: action?.trim() ? mutationNamed(action.trim()) : undefined,
    // With no zone, these are the reader's own midnights.
    since: first ? new Date(`${first}T00:00`).toISOString() : undefined,
    before: last ? new Date(`${last}T24:00`).toISOString() : undefined,
  };
}

/** "Set facts", as the list words it, is `setFacts`. */
function mutationNamed(typed: string): string {
  return words(typed)
    .toLowerCase()
    .replace(/\s+(.)/g, (_space, letter: string) => letter.toUpperCase());
}
