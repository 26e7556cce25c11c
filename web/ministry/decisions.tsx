import type { ReactNode } from 'react';
import { POLL_MS } from '../api/changes.js';
import {
  PendingAppealsDocument,
  type PendingAppealsQuery,
  PendingOfferingChangesDocument,
} from '../api/operations.generated.js';
import { Facts } from '../ui/facts.js';
import { moment } from '../ui/format.js';
import { Card, Page } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { Table } from '../ui/table.js';
import { DecideAppeal } from './decide-appeal.js';

export function Decisions(): ReactNode {
  return (
    <Page title="Decisions" about="What students and schools are waiting for.">
      <Card title="Appeals">
        <Paged
          query={PendingAppealsDocument}
          variables={{}}
          watch={{ pollMs: POLL_MS }}
          list={(data) => data.appeals}
          empty="No appeal is waiting."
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
      <Card title="Offering changes">
        <Paged
          query={PendingOfferingChangesDocument}
          variables={{}}
          watch={{ pollMs: POLL_MS }}
          list={(data) => data.offeringChanges}
          empty="No change is waiting."
        >
          {(changes) => (
            <Table
              rows={changes}
              keyOf={({ id }) => id}
              columns={{
                Offering: ({ id, offering }) => (
                  <a href={`#/ministry/decisions/${id}`}>{offering.name}</a>
                ),
                Location: ({ offering }) => offering.locationCode,
                Reason: ({ reason }) => reason,
                Asked: ({ requestedOn }) => moment(requestedOn),
              }}
            />
          )}
        </Paged>
      </Card>
    </Page>
  );
}

function Appeal({
  appeal,
}: {
  appeal: PendingAppealsQuery['appeals']['nodes'][number];
}): ReactNode {
  const { id, reason, data, requestedOn, application } = appeal;
  const present = Object.keys(data).map((name) => [
    name,
    application.currentAssessment.data?.[name],
  ]);
  return (
    <li>
      <div className="heading">
        <a href={`#/ministry/applications/${application.id}`}>{application.number}</a>
        <small>{moment(requestedOn)}</small>
      </div>
      <blockquote>{reason}</blockquote>
      <div className="comparison">
        <div>
          <h3>Now</h3>
          <Facts of={Object.fromEntries(present) as object} />
        </div>
        <div>
          <h3>Asked for</h3>
          <Facts of={data} />
        </div>
      </div>
      <DecideAppeal id={id} />
    </li>
  );
}
