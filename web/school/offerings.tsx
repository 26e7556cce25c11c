import type { ReactNode } from 'react';
import { OwnOfferingsDocument } from '../api/operations.generated.js';
import { OfferingChangeList } from '../offering-changes/change-list.js';
import { Badge } from '../ui/badge.js';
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
          watch={{ news: true }}
          list={(data) => data.offerings}
          empty="Add an offering, so that students can apply for it."
        >
          {(offerings) => (
            <Table
              rows={offerings}
              keyOf={({ id }) => id}
              columns={{
                Offering: ({ id, name, closedReason }) => (
                  <>
                    {name}
                    <small>
                      <a href={`#/school/applications?offering=${id}`}>Its applications</a>
                    </small>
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
                Change: (offering) => (
                  <div className="buttons">
                    <AddOffering offering={offering} locations={locations} />
                    <OfferingActions offering={offering} locations={locations} />
                  </div>
                ),
              }}
            />
          )}
        </Paged>
      </Card>
      <OfferingChangeList title="Requested changes" path="#/school/offerings" first="ANY" />
    </Page>
  );
}
