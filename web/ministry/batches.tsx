import type { ReactNode } from 'react';
import { ReassessManyDocument } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { CASEWORKERS } from '../api/roles.js';
import { BatchList } from '../batches/batch-list.js';
import { pastedNumbers } from '../batches/pasted-numbers.js';
import { Action } from '../ui/action.js';
import { TextField } from '../ui/field.js';
import type { Fields } from '../ui/form.js';
import { Card, Page } from '../ui/page.js';
import { Note } from './note.js';
import { Only } from './only.js';
import { PauseNotice } from './pause.js';

const PATH = '#/ministry/batches';

async function reassess({ list = '', note = '' }: Fields, idempotencyKey: string): Promise<void> {
  const numbers = pastedNumbers(list);
  const sent = await request(ReassessManyDocument, { numbers, note, idempotencyKey });
  location.hash = `${PATH}/${sent.reassessApplications.id}`;
}

export function Batches(): ReactNode {
  return (
    <Page
      title="Batches"
      about="Bulk reassessments, withdrawal files and approved offering changes."
      actions={
        <Only roles={CASEWORKERS}>
          <Action
            label="Reassess many"
            tone="primary"
            onSubmit={reassess}
            receivedAt={(id) => `${PATH}/${id}`}
          >
            <TextField
              label="Application numbers"
              hint="One on each line, or with commas between them."
              name="list"
              required
            />
            <Note />
          </Action>
        </Only>
      }
    >
      <PauseNotice />
      <Card title="Newest first">
        <BatchList path={PATH} empty="No batch has run yet." />
      </Card>
    </Page>
  );
}
