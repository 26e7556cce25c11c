import { type ReactNode, useMemo, useState } from 'react';
import type { ImportKind, ReceiptFragment } from '../api/operations.generated.js';
import { placeOf, withdrawalDetail } from '../batches/line-words.js';
import { Badge } from '../ui/badge.js';
import { Field } from '../ui/field.js';
import { count, counted } from '../ui/format.js';
import { Card } from '../ui/page.js';
import { Table } from '../ui/table.js';
import { saveRows } from './save-rows.js';

/** A file can have a finding on each of 100,000 rows. */
const STEP = 100;

const TONES = { Error: 'bad', Warning: 'waiting', Accepted: 'good' } as const;

interface LineResult {
  line: number;
  sheet: string | null;
  result: keyof typeof TONES;
  detail: string;
}

interface ResultsProps {
  kind: ImportKind;
  /** What was checked. */
  name: string;
  receipt: ReceiptFragment;
  /** The next step, which a long list must not push out of view. */
  children: ReactNode;
}

/** What needs a look comes first. */
function linesOf(
  kind: ImportKind,
  { errors, warnings, accepted = [] }: ReceiptFragment,
): LineResult[] {
  const messages = (result: LineResult['result'], list: typeof errors): LineResult[] =>
    list.map(({ line, sheet, message }) => ({ line, sheet, result, detail: message }));
  return [
    ...messages('Error', errors),
    ...messages('Warning', warnings),
    ...accepted.map(({ line, sheet, number, studentName, detail }): LineResult => {
      const read = detail && kind === 'WITHDRAWALS' ? withdrawalDetail(detail) : detail;
      const parts = [studentName, number && `Application ${number}`, read];
      return { line, sheet, result: 'Accepted', detail: parts.filter(Boolean).join(' · ') };
    }),
  ];
}

function saveLines(lines: LineResult[]): Promise<void> {
  const rows = lines.map(({ sheet, line, result, detail }) => [sheet, line, result, detail]);
  return saveRows('check', [['Sheet', 'Row', 'Result', 'Detail'], ...rows]);
}

export function LineResults({ kind, name, receipt, children }: ResultsProps): ReactNode {
  const { errorCount, appliedCount, skippedCount } = receipt;
  const [limit, setLimit] = useState(STEP);
  const [typed, setTyped] = useState('');
  const lines = useMemo(() => linesOf(kind, receipt), [kind, receipt]);
  const sought = typed.trim().toLowerCase();
  const found = lines.filter(
    (each) =>
      !sought || `${placeOf(each)} ${each.result} ${each.detail}`.toLowerCase().includes(sought),
  );
  const rows = found.slice(0, limit).map((each, index) => ({ ...each, index }));
  return (
    <Card
      title={`What ${name} would do`}
      actions={<button onClick={() => void saveLines(lines)}>Download CSV</button>}
    >
      <p
        className={`notice ${errorCount > 0 ? 'bad' : receipt.warnings.length > 0 ? 'waiting' : 'good'}`}
        role="alert"
      >
        {errorCount > 0
          ? `It cannot be applied. Correct ${counted(errorCount, 'error')} and check it again.`
          : `${counted(appliedCount, 'row')} to apply, ${count(skippedCount)} to skip.`}
      </p>
      {children}
      {(lines.length > STEP || typed) && (
        <Field
          label="Find a row"
          placeholder="Name, number or any words"
          type="search"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      {rows.length > 0 ? (
        <Table
          rows={rows}
          keyOf={({ index }) => index}
          columns={{
            Row: placeOf,
            Result: ({ result }) => <Badge tone={TONES[result]}>{result}</Badge>,
            Detail: ({ detail }) => detail,
          }}
        />
      ) : (
        sought && <p className="empty">No row matches.</p>
      )}
      {found.length > limit && (
        <div className="buttons">
          <button onClick={() => setLimit(limit + STEP)}>
            Show more ({count(found.length - limit)} left)
          </button>
        </div>
      )}
    </Card>
  );
}
