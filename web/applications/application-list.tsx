import { type ReactNode, useState } from 'react';
import {
  ApplicationsDocument,
  type ApplicationStatus,
  type ApplicationSummaryFragment,
} from '../api/operations.generated.js';
import { Checkbox, Choice, Field } from '../ui/field.js';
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
  const [typedStudent, setStudent] = useState('');
  const [duplicatesOnly, setDuplicatesOnly] = useState(false);
  const filter = {
    status: status || undefined,
    student: typedStudent.trim() || undefined,
    duplicatesOnly: duplicatesOnly || undefined,
  };
  const isMinistry = area === 'ministry';
  return (
    <Page title="Applications" actions={<Search under={`#/${area}/applications`} />}>
      <Card
        title="Newest first"
        actions={<Choice label="Status" options={STATUSES} value={status} onChange={setStatus} />}
      >
        {isMinistry && (
          <div className="filters">
            <div className="buttons">
              <Field
                label="Student"
                placeholder="Exact sign-in name"
                type="search"
                value={typedStudent}
                onChange={({ target }) => setStudent(target.value)}
              />
            </div>
            <Checkbox
              label="Only duplicates: one student, one offering"
              checked={duplicatesOnly}
              onChange={({ target }) => setDuplicatesOnly(target.checked)}
            />
          </div>
        )}
        <Paged
          query={ApplicationsDocument}
          variables={{ filter }}
          watch={{}}
          list={(data) => data.applications}
          empty={
            Object.values(filter).some(Boolean)
              ? 'No application matches.'
              : 'Nobody has applied yet.'
          }
        >
          {(applications) => (
            <Table<ApplicationSummaryFragment>
              rows={applications}
              keyOf={({ id }) => id}
              columns={{
                Number: ({ id, number }) => <a href={`#/${area}/applications/${id}`}>{number}</a>,
                ...(isMinistry && { Student: ({ student }) => student }),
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
