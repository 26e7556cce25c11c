import { type ReactNode, useEffect, useState } from 'react';
import { POLL_MS } from '../api/changes.js';
import {
  BatchDocument,
  BatchItemsDocument,
  type BatchOutcome,
  BatchProgressDocument,
  type BatchSummaryFragment,
} from '../api/operations.generated.js';
import { subscribe } from '../api/socket.js';
import { useLive } from '../api/use-live.js';
import { Status } from '../ui/badge.js';
import { Choice } from '../ui/field.js';
import { moment, words } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { Card, NotFound, Page } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { Table } from '../ui/table.js';
import { CancelBatch } from './cancel-batch.js';
import { Progress } from './progress.js';

interface BatchProps {
  id: string;
  /** The path of the role's pages. */
  area: string;
}

const OUTCOMES: [BatchOutcome | '', string][] = [
  ['', 'Any'],
  ['APPLIED', 'Applied'],
  ['SKIPPED', 'Skipped'],
  ['PENDING', 'Pending'],
];

export function BatchPage({ id, area }: BatchProps): ReactNode {
  const result = useLive(BatchDocument, { id }, { pollMs: POLL_MS });
  const [latest, setLatest] = useState<BatchSummaryFragment>();
  useEffect(
    () => subscribe(BatchProgressDocument, { id }, (data) => setLatest(data.batchProgress)),
    [id],
  );
  return (
    <Loaded result={result}>
      {({ batch }) =>
        batch ? (
          <Page
            title={`${words(batch.kind)} ${id}`}
            about={`Started by ${batch.createdBy} on ${moment(batch.createdOn)}`}
            actions={batch.isCancellable && <CancelBatch id={id} />}
          >
            <Card title="Progress">
              {batch.note && <blockquote>{batch.note}</blockquote>}
              {batch.problem && <p className="notice bad">{batch.problem.message}</p>}
              <Progress
                of={
                  latest &&
                  latest.doneCount >= batch.doneCount &&
                  !batch.finishedOn &&
                  !batch.cancelledOn
                    ? latest
                    : batch
                }
              />
            </Card>
            <Items id={id} area={area} />
          </Page>
        ) : (
          <NotFound />
        )
      }
    </Loaded>
  );
}

function Items({ id, area }: BatchProps): ReactNode {
  const [outcome, setOutcome] = useState<BatchOutcome | ''>('');
  return (
    <Card
      title="Lines"
      actions={<Choice label="Outcome" options={OUTCOMES} value={outcome} onChange={setOutcome} />}
    >
      <Paged
        query={BatchItemsDocument}
        variables={{ id, outcome: outcome || undefined }}
        watch={{ pollMs: POLL_MS }}
        list={(data) => data.batch?.items}
        empty="No lines."
      >
        {(items) => (
          <Table
            rows={items}
            keyOf={({ line }) => line}
            columns={{
              Line: ({ line }) => line,
              Application: ({ number, assessment }) =>
                assessment ? (
                  <a href={`#/${area}/applications/${assessment.application.id}`}>{number}</a>
                ) : (
                  number
                ),
              Outcome: (item) => <Status of={item.outcome} />,
              Detail: ({ reason, detail }) => reason ?? (detail && words(detail)),
              Assessment: ({ assessment }) => assessment && <Status of={assessment.status} />,
            }}
          />
        )}
      </Paged>
    </Card>
  );
}
