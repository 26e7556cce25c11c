import { type ReactNode, useState } from 'react';
import type { ReceiptFragment } from '../api/operations.generated.js';
import { Badge } from '../ui/badge.js';
import { count, counted, day } from '../ui/format.js';
import { saveFile } from '../ui/save-file.js';
import { Table } from '../ui/table.js';

/** A file can have a finding on each of 100,000 lines. */
const STEP = 100;

interface LineResult {
  line: number;
  result: keyof typeof TONES;
  detail: string;
}

const TONES = { Error: 'bad', Warning: 'waiting', Skipped: 'waiting', Withdraws: 'good' } as const;

/** What needs a look comes first. */
function linesOf({ errors, warnings, withdrawals, skippedCount }: ReceiptFragment): LineResult[] {
  // Warnings about the header come before those of skipped lines.
  const headerWarnings = warnings.length - skippedCount;
  return [
    ...errors.map(({ line, message }) => ({ line, result: 'Error' as const, detail: message })),
    ...warnings.map(({ line, message }, index): LineResult => ({
      line,
      result: index < headerWarnings ? 'Warning' : 'Skipped',
      detail: message,
    })),
    ...withdrawals.map(({ line, number, studentName, endDate }) => ({
      line,
      result: 'Withdraws' as const,
      detail: `${studentName ? `${studentName}, application` : 'Application'} ${number}, on ${day(endDate)}`,
    })),
  ];
}

export async function saveLines(receipt: ReceiptFragment): Promise<void> {
  const { stringify } = await import('csv-stringify/browser/esm/sync');
  const rows = linesOf(receipt).map(({ line, result, detail }) => [line, result, detail]);
  saveFile('withdrawal-check.csv', [
    stringify([['Line', 'Result', 'Detail'], ...rows], { escape_formulas: true }),
  ]);
}

export function LineResults({ receipt }: { receipt: ReceiptFragment }): ReactNode {
  const { errorCount, appliedCount, skippedCount } = receipt;
  const [limit, setLimit] = useState(STEP);
  const findings = linesOf(receipt);
  const rows = findings.slice(0, limit).map((finding, index) => ({ ...finding, index }));
  return (
    <>
      <p
        className={`notice ${errorCount > 0 ? 'bad' : receipt.warnings.length > 0 ? 'waiting' : 'good'}`}
        role="alert"
      >
        {errorCount > 0
          ? `The file cannot be applied. Correct ${counted(errorCount, 'error')} and choose it again.`
          : `${counted(appliedCount, 'line')} to apply, ${count(skippedCount)} to skip.`}
      </p>
      {rows.length > 0 && (
        <Table
          rows={rows}
          keyOf={({ index }) => index}
          columns={{
            Line: ({ line }) => line,
            Result: ({ result }) => <Badge tone={TONES[result]}>{result}</Badge>,
            Detail: ({ detail }) => detail,
          }}
        />
      )}
      {findings.length > limit && (
        <div className="buttons">
          <button onClick={() => setLimit(limit + STEP)}>
            Show more ({count(findings.length - limit)} left)
          </button>
        </div>
      )}
    </>
  );
}
