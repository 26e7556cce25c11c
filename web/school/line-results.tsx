import { type ReactNode, useState } from 'react';
import type { ReceiptFragment } from '../api/operations.generated.js';
import { Badge } from '../ui/badge.js';
import { count, counted } from '../ui/format.js';
import { Table } from '../ui/table.js';

/** A file can have a finding on each of 100,000 lines. */
const STEP = 100;

export function LineResults({ receipt }: { receipt: ReceiptFragment }): ReactNode {
  const { errors, warnings, errorCount, appliedCount, skippedCount } = receipt;
  const [limit, setLimit] = useState(STEP);
  const findings = [...errors, ...warnings];
  const rows = findings.slice(0, limit).map((finding, index) => ({ ...finding, index }));
  return (
    <>
      <p className={errorCount > 0 ? 'notice bad' : 'notice good'} role="alert">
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
            Result: ({ index }) =>
              index < errors.length ? (
                <Badge tone="bad">Error</Badge>
              ) : (
                <Badge tone="waiting">Skipped</Badge>
              ),
            Why: ({ message }) => message,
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
