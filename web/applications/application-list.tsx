import { type ReactNode, useState } from 'react';
import { ApplicationsDocument, type ApplicationStatus } from '../api/operations.generated.js';
import { Choice } from '../ui/field.js';
import { moment } from '../ui/format.js';
import { Card, Page } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { Table } from '../ui/table.js';
import { ApplicationBadges, STATUS_WORDS } from './application-status.js';
import { totalOf } from './award.js';
import { Search } from './search.js';

const STATUSES = Object.entries({ '': 'Any', ...STATUS_WORDS }) as [
  ApplicationStatus | '',
  string,
][];

/** `area` is the path of the role's pages. */
export function ApplicationList({ area }: { area: string }): ReactNode {
  const [status, setStatus] = useState<ApplicationStatus | ''>('');
  return (
    <Page title="Applications" actions={<Search area={area} />}>
      <Card
        title="Newest first"
        actions={<Choice label="Status" options={STATUSES} value={status} onChange={setStatus} />}
      >
        <Paged
          query={ApplicationsDocument}
          variables={{ status: status || undefined }}
          watch={{}}
          list={(data) => data.applications}
          empty={status ? 'No application has this status.' : 'Nobody has applied yet.'}
        >
          {(applications) => (
            <Table
              rows={applications}
              keyOf={({ id }) => id}
              columns={{
                Number: ({ id, number }) => <a href={`#/${area}/applications/${id}`}>{number}</a>,
                Offering: ({ offering }) => offering.name,
                Status: (application) => <ApplicationBadges of={application} />,
                Award: ({ award }) => totalOf(award) ?? (award && 'Assessed'),
                Submitted: ({ submittedOn }) => moment(submittedOn),
              }}
            />
          )}
        </Paged>
      </Card>
    </Page>
  );
}
