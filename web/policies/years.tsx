import type { ReactNode } from 'react';
import { POLL_MS } from '../api/changes.js';
import { PoliciesDocument } from '../api/operations.generated.js';
import { MINISTRY } from '../api/roles.js';
import { useLive } from '../api/use-live.js';
import { Only } from '../ministry/only.js';
import { Action } from '../ui/action.js';
import { Field } from '../ui/field.js';
import { Loaded } from '../ui/loaded.js';
import { Card, Page } from '../ui/page.js';
import { Table } from '../ui/table.js';
import { yearAddress } from './addresses.js';

export function Years(): ReactNode {
  return (
    <Page
      title="Policies"
      about="The rules by which each program year is assessed."
      actions={
        <Only roles={MINISTRY}>
          <Action
            label="Add a year"
            onSubmit={({ year = '' }) => (location.hash = yearAddress(year.trim(), 'change'))}
          >
            <Field
              label="Program year"
              hint="Such as 2027-2028. You choose its files next."
              name="year"
              pattern=".*\S.*"
              required
            />
          </Action>
        </Only>
      }
    >
      <Card title="Program years">
        <Loaded result={useLive(PoliciesDocument, {}, { pollMs: POLL_MS })}>
          {({ policies }) => (
            <Table
              rows={policies}
              keyOf={({ programYear }) => programYear}
              columns={{
                Year: ({ programYear }) => <a href={yearAddress(programYear)}>{programYear}</a>,
                'In force': ({ version }) => `Release ${version}`,
                Process: ({ processId }) => <code>{processId}</code>,
              }}
            />
          )}
        </Loaded>
      </Card>
    </Page>
  );
}
