import type { ReactNode } from 'react';
import { ReassessManyDocument } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { BatchList } from '../batches/batch-list.js';
import { Action } from '../ui/action.js';
import { TextField } from '../ui/field.js';
import type { Fields } from '../ui/form.js';
import { Card, Page } from '../ui/page.js';
import { Note } from './note.js';

const PATH = '#/ministry/batches';

async function reassess({ list = '', note = '' }: Fields, idempotencyKey: string): Promise<void> {
  const numbers = list.split(/[\s,;]+/).filter(Boolean);
  const sent = await request(ReassessManyDocument, { numbers, note, idempotencyKey });
  location.hash = `${PATH}/${sent.reassessApplications.id}`;
}

export function Batches(): ReactNode {
  return (
    <Page
      title="Batches"
      about="Bulk reassessments, withdrawal files and approved offering changes."
      actions={
        <Action label="Reassess many" tone="primary" onSubmit={reassess}>
          <TextField
            label="Application numbers"
            hint="One on each line, or with commas between them."
            name="list"
            required
          />
          <Note />
        </Action>
      }
    >
      <Card title="Newest first">
        <BatchList path={PATH} empty="No batch has run yet." />
      </Card>
    </Page>
  );
}
