import type { ReactNode } from 'react';
import {
  BatchCsvDocument,
  BatchItemsDocument,
  type BatchKind,
  type BatchLineFragment,
  type BatchOutcome,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { ProblemList } from '../ministry/problem-list.js';
import { RetryAll } from '../ministry/remedies.js';
import { useFilter } from '../ui/address.js';
import { Badge, Status } from '../ui/badge.js';
import { Choice } from '../ui/field.js';
import { Card } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { Table } from '../ui/table.js';
import { DownloadCsv } from './download-csv.js';
import { detailOf, placeOf } from './line-words.js';

export interface BatchProps {
  id: string;
  /** The path of the role's pages. */
  area: string;
}

type Shown = BatchOutcome | 'FAILED' | '';

const OUTCOMES: [Shown, string][] = [
  ['', 'Any'],
  ['APPLIED', 'Applied'],
  ['SKIPPED', 'Skipped'],
  ['PENDING', 'Pending'],
];

export function Lines({ id, area, kind }: BatchProps & { kind: BatchKind }): ReactNode {
  const [outcome, setOutcome] = useFilter<Shown>('outcome', '');
  // Only the ministry reads and mends problems.
  const options: typeof OUTCOMES =
    area === 'ministry' ? [...OUTCOMES, ['FAILED', 'Failed']] : OUTCOMES;
  return (
    <Card
      title="Lines"
      actions={
        <>
          <Choice label="Outcome" options={options} value={outcome} onChange={setOutcome} />
          {outcome === 'FAILED' && <RetryAll filter={{ batchId: id }} />}
          <DownloadCsv
            name={`batch-${id}`}
            readPart={async (after) => (await request(BatchCsvDocument, { id, after })).batch?.csv}
          />
        </>
      }
    >
      {outcome === 'FAILED' ? (
        <ProblemList filter={{ batchId: id }} empty="No assessment of this batch is stuck." />
      ) : (
        <Paged
          query={BatchItemsDocument}
          variables={{ id, outcome: outcome || undefined }}
          watch={{ news: true }}
          list={(data) => data.batch?.items}
          empty="No lines."
        >
          {(items) => (
            <Table<BatchLineFragment>
              rows={items}
              keyOf={placeOf}
              columns={{
                Row: placeOf,
                ...(kind !== 'OFFERINGS' && {
                  Application: ({ number, studentName, assessment }) => (
                    <>
                      {assessment ? (
                        <a href={`#/${area}/applications/${assessment.application.id}`}>{number}</a>
                      ) : (
                        number
                      )}
                      <small>{studentName}</small>
                    </>
                  ),
                }),
                Outcome: (item) => <Status of={item.outcome} />,
                Detail: ({ reason, detail }) => (
                  <>
                    {detail && <div>{detailOf(kind, detail)}</div>}
                    {reason}
                  </>
                ),
                ...(items.some(({ assessment }) => assessment) && {
                  Assessment: ({ assessment }) =>
                    assessment?.problem ? (
                      <>
                        <Badge tone="bad">Failed</Badge> <small>{assessment.problem.message}</small>
                      </>
                    ) : (
                      assessment && <Status of={assessment.status} />
                    ),
                }),
              }}
            />
          )}
        </Paged>
      )}
    </Card>
  );
}
