import type { ReactNode } from 'react';
import { TestCaseDocument } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { Action } from '../ui/action.js';
import { saveFile } from '../ui/save-file.js';

export function SaveCase({ assessmentId: id }: { assessmentId: string }): ReactNode {
  async function save(): Promise<void> {
    const line = (await request(TestCaseDocument, { id })).assessment?.explanation?.testCase;
    if (!line) throw new Error('What is on record is not enough to run this assessment again.');
    saveFile(`assessment-${id}.jsonl`, [line, '\n']);
  }
  return (
    <Action label="Save as a case" onSubmit={save}>
      <p>
        You download a case for <code>policy test</code> that expects this result. It contains the
        student's answers and the ministry's facts, so take care where you keep it.
      </p>
    </Action>
  );
}
