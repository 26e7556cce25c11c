import type { ReactNode } from 'react';
import type { FatedFragment } from '../api/operations.generated.js';
import { applicantOf } from '../applications/applicant.js';
import { STAGE_WORDS, stageOf } from '../applications/stage.js';
import { Badge } from '../ui/badge.js';
import { Table } from '../ui/table.js';

/** What a change would do to each application. `area` is the path of the role's pages. */
export function Fates({ of, area }: { of: FatedFragment[]; area: string }): ReactNode {
  return (
    <Table
      rows={of}
      keyOf={({ application }) => application.id}
      columns={{
        Application: ({ application }) => (
          <>
            <a href={`#/${area}/applications/${application.id}`}>{application.number}</a>
            <small>{applicantOf(application)}</small>
          </>
        ),
        Status: ({ application }) => STAGE_WORDS[stageOf(application)],
        'Would be': ({ fate }) =>
          fate === 'CANCEL' ? (
            <Badge tone="bad">Cancelled</Badge>
          ) : (
            <Badge tone="busy">Reassessed</Badge>
          ),
      }}
    />
  );
}
