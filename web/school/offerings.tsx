import type { ReactNode } from 'react';
import { POLL_MS } from '../api/changes.js';
import { OwnOfferingChangesDocument, OwnOfferingsDocument } from '../api/operations.generated.js';
import { Badge, Status } from '../ui/badge.js';
import { dollars, period } from '../ui/format.js';
import { Card, Page } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { Table } from '../ui/table.js';
import { AddOffering, OfferingActions } from './offering-actions.js';

export function Offerings({ locations }: { locations: string[] }): ReactNode {
  return (
    <Page title="Offerings" actions={<AddOffering locations={locations} />}>
      <Card title="At your locations">
        <Paged
          query={OwnOfferingsDocument}
          variables={{}}
          watch={{ pollMs: POLL_MS }}
          list={(data) => data.offerings}
          empty="Add an offering, so that students can apply for it."
        >
          {(offerings) => (
            <Table
              rows={offerings}
              keyOf={({ id }) => id}
              columns={{
                Offering: ({ name, closedReason }) => (
                  <>
                    {name}{' '}
                    {closedReason && (
                      <small>
                        <Badge tone="waiting">Not open</Badge> {closedReason}
                      </small>
                    )}
                  </>
                ),
                Location: ({ locationCode }) => locationCode,
                Year: ({ programYear }) => programYear,
                Studies: period,
                Tuition: ({ tuitionCents }) => dollars(tuitionCents),
                Change: (offering) => <OfferingActions offering={offering} locations={locations} />,
              }}
            />
          )}
        </Paged>
      </Card>
      <RequestedChanges />
    </Page>
  );
}

function RequestedChanges(): ReactNode {
  return (
    <Card title="Requested changes">
      <Paged
        query={OwnOfferingChangesDocument}
        variables={{}}
        watch={{ pollMs: POLL_MS }}
        list={(data) => data.offeringChanges}
        empty="You have asked for no change."
      >
        {(changes) => (
          <Table
            rows={changes}
            keyOf={({ id }) => id}
            columns={{
              Offering: ({ name }) => name,
              Studies: period,
              Tuition: ({ tuitionCents }) => dollars(tuitionCents),
              Reason: ({ reason }) => reason,
              Status: ({ status, decisionReason }) => (
                <>
                  <Status of={status} /> <small>{decisionReason}</small>
                </>
              ),
            }}
          />
        )}
      </Paged>
    </Card>
  );
}
