import type { ReactNode } from 'react';
import { CASEWORKERS } from '../api/roles.js';
import { BatchList } from '../batches/batch-list.js';
import { BatchPage } from '../batches/batch-page.js';
import { ImportPage } from '../imports/import-page.js';
import { Card, Page } from '../ui/page.js';
import { Only } from './only.js';
import { PauseNotice } from './pause.js';

const PATH = '#/ministry/batches';

export function batchesPage(id: string | undefined): ReactNode {
  if (id === 'import') return <ImportPage title="Import a table" path={PATH} />;
  return id ? <BatchPage id={id} area="ministry" /> : <Batches />;
}

function Batches(): ReactNode {
  return (
    <Page
      title="Batches"
      about="Bulk reassessments, imported tables and approved offering changes."
      actions={
        <Only roles={CASEWORKERS}>
          <a className="button" href={`${PATH}/import?kind=REASSESSMENTS`}>
            Reassess many
          </a>
          <a className="button" href={`${PATH}/import`}>
            Import a table
          </a>
        </Only>
      }
    >
      <PauseNotice />
      <Card title="Newest first">
        <BatchList path={PATH} empty="No batch has run yet." />
      </Card>
    </Page>
  );
}
