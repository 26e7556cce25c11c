import { type ReactNode, useState } from 'react';
import {
  ErasureListDocument,
  RepeatErasuresDocument,
  type RepeatErasuresMutation,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { MINISTRY } from '../api/roles.js';
import { Note } from '../ministry/note.js';
import { Only } from '../ministry/only.js';
import { Action } from '../ui/action.js';
import { Field } from '../ui/field.js';
import { type Fields, Form } from '../ui/form.js';
import { counted } from '../ui/format.js';
import { Card } from '../ui/page.js';
import { saveFile } from '../ui/save-file.js';

async function saveList(): Promise<void> {
  const { erasureList } = await request(ErasureListDocument, {});
  // An empty file could be saved over the list that a restored database has forgotten.
  if (!erasureList) throw new Error('No erasure is on record, so there is no list to save.');
  saveFile(`erasures-${new Date().toISOString().slice(0, 10)}.txt`, [erasureList]);
}

export function Erasures(): ReactNode {
  const [outcome, setOutcome] = useState<RepeatErasuresMutation['repeatErasures']>();

  async function repeat({ list: file, note = '' }: Fields): Promise<void> {
    const list = await new Blob([file ?? '']).text();
    setOutcome((await request(RepeatErasuresDocument, { list, note })).repeatErasures);
  }

  return (
    <Card
      title="Erasures"
      actions={
        <Only roles={MINISTRY}>
          <Action label="Repeat erasures" tone="danger" onSubmit={repeat}>
            <p>Everyone on the list whom a restore has brought back is erased again, for good.</p>
            <Field label="The saved list" name="list" type="file" required />
            <Note />
          </Action>
        </Only>
      }
    >
      <p>
        A backup brings back those who were erased after it was made. Save this list after each
        erasure, apart from the backups. It names nobody.
      </p>
      <Form submit="Save the list" tone="plain" onSubmit={saveList} />
      {outcome && (
        <div className={outcome.refusals.length > 0 ? 'notice' : 'notice good'} role="status">
          <p>Erased {counted(outcome.erasedCount, 'student')} again.</p>
          {outcome.refusals.map(({ line, message }) => (
            <p key={line}>
              Line {line}: {message}
            </p>
          ))}
          {outcome.refusals.length > 0 && <p>Repeat the list later for those.</p>}
        </div>
      )}
    </Card>
  );
}
