import { type ReactNode, useState } from 'react';
import { type ReceiptFragment, UploadWithdrawalsDocument } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { BatchList } from '../batches/batch-list.js';
import { Field } from '../ui/field.js';
import { Form } from '../ui/form.js';
import { counted } from '../ui/format.js';
import { Card, Page } from '../ui/page.js';
import { readAsDataUrl } from '../ui/read-file.js';
import { LineResults, saveLines } from './line-results.js';

const PATH = '#/school/withdrawals';

export function Withdrawals(): ReactNode {
  const [file, setFile] = useState<File>();
  // The content is kept, so that what is applied is what was checked.
  const [checked, setChecked] = useState<{
    file: File;
    content: string;
    receipt: ReceiptFragment;
  }>();

  async function check(): Promise<void> {
    if (!file) return;
    const content = await readAsDataUrl(file);
    const sent = await request(UploadWithdrawalsDocument, {
      content,
      fileName: file.name,
      dryRun: true,
    });
    setChecked({ file, content, receipt: sent.uploadWithdrawals });
  }

  async function apply(idempotencyKey: string): Promise<void> {
    if (!checked) return;
    const { content } = checked;
    const sent = await request(UploadWithdrawalsDocument, {
      content,
      fileName: checked.file.name,
      dryRun: false,
      idempotencyKey,
    });
    const receipt = sent.uploadWithdrawals;
    if (receipt.batch) location.hash = `${PATH}/${receipt.batch.id}`;
    else setChecked({ ...checked, receipt });
  }

  const receipt = checked?.file === file ? checked?.receipt : undefined;
  return (
    <Page title="Withdrawals" about="Check a file first. Nothing changes until you apply it.">
      <Card title="Upload a file">
        <Form submit="Check file" tone={receipt ? 'plain' : 'primary'} onSubmit={check}>
          <Field
            label="Withdrawal file"
            hint="Fixed width, or CSV or Excel (.xlsx) with the columns SIN, Application number and Withdrawal date."
            type="file"
            // Otherwise choosing the same file, now corrected, would not count as a change.
            onClick={({ currentTarget }) => (currentTarget.value = '')}
            onChange={({ target }) => setFile(target.files?.[0])}
            required
          />
        </Form>
      </Card>
      {receipt && (
        <Card
          title="What the file would do"
          actions={<button onClick={() => void saveLines(receipt)}>Download CSV</button>}
        >
          <LineResults receipt={receipt} />
          {receipt.errorCount === 0 && receipt.appliedCount > 0 && (
            <Form
              submit={`Apply ${counted(receipt.appliedCount, 'withdrawal')}`}
              receivedAt={(id) => `${PATH}/${id}`}
              onSubmit={(_fields, idempotencyKey) => apply(idempotencyKey)}
            />
          )}
        </Card>
      )}
      <Card title="Applied files">
        <BatchList path={PATH} empty="No file has been applied yet." />
      </Card>
    </Page>
  );
}
