import type { ReactNode } from 'react';
import {
  AppealListDocument,
  type AppealListQuery,
  type AppealStatus,
} from '../api/operations.generated.js';
import { isReasonAlone } from '../applications/appeals.js';
import { ApplicantLink } from '../applications/applicant-link.js';
import { ApplicationContext } from '../applications/application-action.js';
import { Decided } from '../applications/decided.js';
import { OfferingChangeList } from '../offering-changes/change-list.js';
import { StudentsToReview } from '../people/to-review.js';
import { useFilter } from '../ui/address.js';
import { Status } from '../ui/badge.js';
import { Facts } from '../ui/facts.js';
import { Choice } from '../ui/field.js';
import { moment } from '../ui/format.js';
import { Card, Page } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { SchemasContext } from '../ui/policy-wording.js';
import { AppealOutcome } from './appeal-outcome.js';

const STATUSES: [AppealStatus | 'ANY', string][] = [
  ['PENDING', 'Waiting'],
  ['APPROVED', 'Approved'],
  ['DECLINED', 'Declined'],
  ['ANY', 'All'],
];

export function Decisions(): ReactNode {
  const [status, setStatus] = useFilter<AppealStatus | 'ANY'>('appeals', 'PENDING');
  return (
    <Page title="Decisions" about="What students and schools are waiting for.">
      <Card
        title="Appeals"
        actions={<Choice label="Show" options={STATUSES} value={status} onChange={setStatus} />}
      >
        <Paged
          query={AppealListDocument}
          variables={{ status: status === 'ANY' ? undefined : status }}
          watch={{ news: true }}
          list={(data) => data.appeals}
          empty={status === 'PENDING' ? 'No appeal is waiting.' : 'No appeal matches.'}
        >
          {(appeals) => (
            <ul className="items">
              {appeals.map((appeal) => (
                <Appeal key={appeal.id} appeal={appeal} />
              ))}
            </ul>
          )}
        </Paged>
      </Card>
      <OfferingChangeList title="Offering changes" path="#/ministry/decisions" first="PENDING" />
      <StudentsToReview />
    </Page>
  );
}

function Appeal({ appeal }: { appeal: AppealListQuery['appeals']['nodes'][number] }): ReactNode {
  const { status, reason, data, requestedOn, application } = appeal;
  const { answersSchema } = application.offering;
  const present = Object.keys(data).map((name) => [
    name,
    application.currentAssessment.data?.[name],
  ]);
  return (
    <li>
      <div className="heading">
        <ApplicantLink to={application} area="ministry" />
        <small>
          <Status of={status} /> {moment(requestedOn)}
        </small>
      </div>
      <blockquote>{reason}</blockquote>
      {isReasonAlone(appeal) ? (
        <p className="muted">It changes no answer of the application.</p>
      ) : (
        <div className="comparison">
          <div>
            <h3>Now</h3>
            <Facts of={Object.fromEntries(present) as object} schema={answersSchema} />
          </div>
          <div>
            <h3>Asked for</h3>
            <Facts of={data} schema={answersSchema} />
          </div>
        </div>
      )}
      <Decided of={appeal} />
      <SchemasContext value={application.offering}>
        <ApplicationContext value={application}>
          <AppealOutcome of={appeal} />
        </ApplicationContext>
      </SchemasContext>
    </li>
  );
}
