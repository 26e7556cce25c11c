import type { ReactNode } from 'react';
import { POLL_MS } from '../api/changes.js';
import { BatchDocument, BatchProblemDocument } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { PauseNotice } from '../ministry/pause.js';
import { moment } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { Card, NotFound, Page } from '../ui/page.js';
import { batchName } from './batch-name.js';
import { CancelBatch } from './cancel-batch.js';
import { type BatchProps, Lines } from './lines.js';
import { Progress } from './progress.js';

export function BatchPage({ id, area }: BatchProps): ReactNode {
  return (
    <Loaded result={useLive(BatchDocument, { id }, { news: true })}>
      {({ batch }) =>
        batch ? (
          <Page
            title={batchName(batch)}
            about={`Started by ${batch.createdBy} on ${moment(batch.createdOn)}${batch.fileName ? `, from ${batch.fileName}` : ''}`}
            actions={batch.isCancellable && <CancelBatch id={id} />}
          >
            {area === 'ministry' && <PauseNotice />}
            <Card title="Progress">
              {batch.note && <blockquote>{batch.note}</blockquote>}
              {!batch.finishedOn && <Obstacle id={id} />}
              <Progress of={batch} />
            </Card>
            <Lines id={id} area={area} kind={batch.kind} />
          </Page>
        ) : (
          <NotFound />
        )
      }
    </Loaded>
  );
}

/** The feed does not tell of a line that cannot be applied. */
function Obstacle({ id }: { id: string }): ReactNode {
  const problem = useLive(BatchProblemDocument, { id }, { pollMs: POLL_MS }).data?.batch?.problem;
  return problem && <p className="notice bad">{problem.message}</p>;
}
