import { type ReactNode, useRef, useState } from 'react';
import {
  type ImportKind,
  ImportTableDocument,
  type ReceiptFragment,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { Note } from '../ministry/note.js';
import { Field, TextField } from '../ui/field.js';
import { type Fields, Form } from '../ui/form.js';
import { counted } from '../ui/format.js';
import { Card } from '../ui/page.js';
import { readAsDataUrl } from '../ui/read-file.js';
import { KINDS } from './kinds.js';
import { LineResults } from './line-results.js';

interface UploadProps {
  kind: ImportKind;
  programYear?: string;
  /** Each batch's page is at `<path>/<id>`. */
  path: string;
}

interface Checked {
  /** It is kept, so that what is applied is what was checked. */
  source: { content: string; fileName?: string };
  receipt: ReceiptFragment;
}

export function Upload({ path, ...table }: UploadProps): ReactNode {
  const { noun, needsNote, takesList } = KINDS[table.kind];
  const [checked, setChecked] = useState<Checked>();
  const [isChecking, setChecking] = useState(false);
  const edits = useRef(0);

  function forgetCheck(): void {
    edits.current++;
    setChecked(undefined);
  }

  async function check(given: File | string): Promise<void> {
    forgetCheck();
    const editsBefore = edits.current;
    setChecking(true);
    try {
      const source =
        given instanceof File
          ? { content: await readAsDataUrl(given), fileName: given.name }
          : { content: given };
      const sent = await request(ImportTableDocument, { ...table, ...source, dryRun: true });
      if (edits.current === editsBefore) setChecked({ source, receipt: sent.importTable });
    } finally {
      setChecking(false);
    }
  }

  async function apply({ note }: Fields, idempotencyKey: string): Promise<void> {
    if (!checked) return;
    const { source } = checked;
    const variables = { ...table, ...source, note, idempotencyKey, dryRun: false };
    const receipt = (await request(ImportTableDocument, variables)).importTable;
    if (receipt.batch) location.hash = `${path}/${receipt.batch.id}`;
    else setChecked({ source, receipt });
  }

  return (
    <>
      <Card title="Check it">
        <div className={takesList ? 'columns' : undefined} onChangeCapture={forgetCheck}>
          <Form submit="Check file" tone="plain" onSubmit={({ file = '' }) => check(file)}>
            <Field
              label="File"
              hint="CSV or Excel (.xlsx)."
              name="file"
              type="file"
              // Otherwise choosing the same file, now corrected, would not count as a change.
              onClick={({ currentTarget }) => (currentTarget.value = '')}
              onChange={({ target }) => target.form?.requestSubmit()}
              required
            />
          </Form>
          {takesList && (
            <Form submit="Check list" tone="plain" onSubmit={({ list = '' }) => check(list)}>
              <TextField
                label="Or paste application numbers"
                hint="One on each line, or with commas between them."
                name="list"
                required
              />
            </Form>
          )}
        </div>
        {isChecking && <p className="loading">Checking…</p>}
      </Card>
      {checked && (
        <LineResults
          kind={table.kind}
          name={checked.source.fileName ?? 'the list'}
          receipt={checked.receipt}
        >
          {checked.receipt.errorCount === 0 && checked.receipt.appliedCount > 0 && (
            <Form
              submit={`Apply ${counted(checked.receipt.appliedCount, noun)}`}
              place={`Apply ${table.kind}`}
              receivedAt={(id) => `${path}/${id}`}
              onSubmit={apply}
            >
              {needsNote && <Note />}
            </Form>
          )}
        </LineResults>
      )}
    </>
  );
}
