import type { ReactNode } from 'react';
import { BatchesDocument } from '../api/operations.generated.js';
import { moment } from '../ui/format.js';
import { Paged } from '../ui/paged.js';
import { Table } from '../ui/table.js';
import { batchName } from './batch-name.js';
import { Progress } from './progress.js';

/** Each batch's page is at `<path>/<id>`. */
export function BatchList({ path, empty }: { path: string; empty: string }): ReactNode {
  return (
    <Paged
      query={BatchesDocument}
      variables={{}}
      watch={{ news: true }}
      list={(data) => data.batches}
      empty={empty}
    >
      {(batches) => (
        <Table
          rows={batches}
          keyOf={({ id }) => id}
          columns={{
            Batch: ({ id, kind, fileName }) => (
              <>
                <a href={`${path}/${id}`}>{batchName({ kind, id })}</a>
                <small>{fileName}</small>
              </>
            ),
            By: ({ createdBy }) => createdBy,
            Started: ({ createdOn }) => moment(createdOn),
            Progress: (batch) => <Progress of={batch} />,
          }}
        />
      )}
    </Paged>
  );
}
