import type { ReactNode } from 'react';
import { OfferingChangesDocument, type OfferingChangeStatus } from '../api/operations.generated.js';
import { OfferingChoice } from '../applications/offering-choice.js';
import { useFilter } from '../ui/address.js';
import { Status } from '../ui/badge.js';
import { Choice } from '../ui/field.js';
import { moment } from '../ui/format.js';
import { Card } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { Table } from '../ui/table.js';

type Shown = OfferingChangeStatus | 'ANY';

const STATUSES: [Shown, string][] = [
  ['PENDING', 'Waiting'],
  ['APPROVED', 'Approved'],
  ['DECLINED', 'Declined'],
  ['WITHDRAWN', 'Withdrawn'],
  ['ANY', 'All'],
];

interface ListProps {
  title: string;
  /** Each change's page is at `<path>/<id>`. */
  path: string;
  /** Which ones it shows at first. */
  first: Shown;
}

export function OfferingChangeList({ title, path, first }: ListProps): ReactNode {
  const [status, setStatus] = useFilter<Shown>('changes', first);
  const [offeringId, setOfferingId] = useFilter<string>('offering', '');
  return (
    <Card title={title}>
      <div className="filter-fields">
        <Choice label="Show" options={STATUSES} value={status} onChange={setStatus} />
        <OfferingChoice value={offeringId} onChange={setOfferingId} />
      </div>
      <Paged
        query={OfferingChangesDocument}
        variables={{
          status: status === 'ANY' ? undefined : status,
          offeringId: offeringId || undefined,
        }}
        watch={{ news: true }}
        list={(data) => data.offeringChanges}
        empty={status === 'PENDING' ? 'No change is waiting.' : 'No change to show.'}
      >
        {(changes) => (
          <Table
            rows={changes}
            keyOf={({ id }) => id}
            columns={{
              Offering: ({ id, offering }) => <a href={`${path}/${id}`}>{offering.name}</a>,
              Location: ({ offering }) => offering.locationCode,
              Reason: ({ reason }) => reason,
              Asked: ({ requestedOn }) => moment(requestedOn),
              Status: (change) => (
                <>
                  <Status of={change.status} /> <small>{change.decisionReason}</small>
                </>
              ),
            }}
          />
        )}
      </Paged>
    </Card>
  );
}
