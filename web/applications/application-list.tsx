import type { ReactNode } from 'react';
import {
  type ApplicationFilter,
  ApplicationsDocument,
  type ApplicationStatus,
  type ApplicationSummaryFragment,
} from '../api/operations.generated.js';
import { useFilter } from '../ui/address.js';
import { Checkbox, Choice, Field } from '../ui/field.js';
import { moment } from '../ui/format.js';
import { Card, Page } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { Table } from '../ui/table.js';
import { applicantOf } from './applicant.js';
import { ApplicationBadges, STATUS_WORDS } from './application-status.js';
import { OfferingChoice } from './offering-choice.js';
import { Search } from './search.js';
import { awardInBrief } from './stage.js';

const STATUSES = Object.entries({ '': 'Any', ...STATUS_WORDS }) as [
  ApplicationStatus | '',
  string,
][];

interface ListProps {
  /** The path of the role's pages. */
  area: string;
  /** Between the filters and the table. */
  above?: (filter: ApplicationFilter) => ReactNode;
  beforeNumber?: (application: ApplicationSummaryFragment) => ReactNode;
}

export function ApplicationList({ area, above, beforeNumber }: ListProps): ReactNode {
  const [status, setStatus] = useFilter<ApplicationStatus | ''>('status', '');
  const [offeringId, setOfferingId] = useFilter<string>('offering', '');
  const [applicant, setApplicant] = useFilter<string>('applicant', '');
  const [typedStudent, setStudent] = useFilter<string>('student', '');
  const [duplicates, setDuplicates] = useFilter<string>('duplicates', '');
  const filter = {
    status: status || undefined,
    applicant: applicant.trim() || undefined,
    student: typedStudent.trim() || undefined,
    offeringId: offeringId || undefined,
    duplicatesOnly: Boolean(duplicates) || undefined,
  };
  const isMinistry = area === 'ministry';
  return (
    <Page title="Applications" actions={<Search under={`#/${area}/applications`} />}>
      <Card title="Newest first">
        <div className="filter-fields">
          <Field
            label="Student"
            placeholder="Name or number"
            type="search"
            value={applicant}
            onChange={({ target }) => setApplicant(target.value)}
          />
          {isMinistry && (
            <Field
              label="Sign-in name"
              placeholder="Exactly"
              type="search"
              value={typedStudent}
              onChange={({ target }) => setStudent(target.value)}
            />
          )}
          <OfferingChoice value={offeringId} onChange={setOfferingId} />
          <Choice label="Status" options={STATUSES} value={status} onChange={setStatus} />
        </div>
        {isMinistry && (
          <Checkbox
            label="Only duplicates: one student, one offering"
            checked={Boolean(duplicates)}
            onChange={({ target }) => setDuplicates(target.checked ? 'yes' : '')}
          />
        )}
        {above?.(filter)}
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
                Number: (application) => (
                  <>
                    <span className="checkbox">
                      {beforeNumber?.(application)}
                      <a href={`#/${area}/applications/${application.id}`}>{application.number}</a>
                    </span>
                    {application.oldNumber && <small>Old number {application.oldNumber}</small>}
                  </>
                ),
                Student: (application) => (
                  <>
                    {applicantOf(application)}
                    {!application.erasedOn && <small>{application.student}</small>}
                  </>
                ),
                Offering: ({ offering }) => offering.name,
                Status: (application) => <ApplicationBadges of={application} />,
                Award: awardInBrief,
                Submitted: ({ submittedOn }) => moment(submittedOn),
              }}
            />
          )}
        </Paged>
      </Card>
    </Page>
  );
}
