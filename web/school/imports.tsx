import type { ReactNode } from 'react';
import { BatchList } from '../batches/batch-list.js';
import { BatchPage } from '../batches/batch-page.js';
import { ImportPage } from '../imports/import-page.js';
import { Card } from '../ui/page.js';

export const IMPORTS_PATH = '#/school/imports';

export function importsPage(id: string | undefined): ReactNode {
  if (id) return <BatchPage id={id} area="school" />;
  return (
    <ImportPage title="Imports" path={IMPORTS_PATH}>
      <Card title="Applied">
        <BatchList path={IMPORTS_PATH} empty="Nothing has been applied yet." />
      </Card>
    </ImportPage>
  );
}
