import type { ReactNode } from 'react';
import { POLL_MS } from '../api/changes.js';
import {
  type AwardChangeKind,
  AwardChangesCsvDocument,
  AwardChangesDocument,
  DeliveriesDocument,
  type DeliveriesQuery,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { useLive } from '../api/use-live.js';
import { STATUS_WORDS } from '../applications/application-status.js';
import { totalOf } from '../applications/award.js';
import { DownloadCsv } from '../batches/download-csv.js';
import { useFilter } from '../ui/address.js';
import { Badge } from '../ui/badge.js';
import { Checkbox } from '../ui/field.js';
import { counted, duration, moment, words } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { Card, Page } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { Table } from '../ui/table.js';

type Channel = DeliveriesQuery['deliveries'][number];

const CHANNELS: Record<string, string> = { webhook: 'Webhook', mail: 'E-mail' };

export function Delivery(): ReactNode {
  return (
    <Page title="Delivery" about="How awards reach finance, and news reaches students.">
      <Channels />
      <RecordOfAwards />
    </Page>
  );
}

function Channels(): ReactNode {
  return (
    <Card title="Channels">
      <Loaded result={useLive(DeliveriesDocument, {}, { pollMs: POLL_MS })}>
        {({ deliveries }) =>
          deliveries.length === 0 ? (
            <p className="empty">Neither the webhook nor e-mail is switched on.</p>
          ) : (
            <Table
              rows={deliveries}
              keyOf={({ channel }) => channel}
              columns={{
                Channel: ({ channel }) => CHANNELS[channel] ?? channel,
                State: (channel) => <State of={channel} />,
                Lag: ({ lagSeconds }) => (lagSeconds > 0 ? duration(lagSeconds * 1000) : 'None'),
                'Last sent': ({ deliveredOn }) => (deliveredOn ? moment(deliveredOn) : 'Never'),
                'Last error': ({ lastError }) => lastError ?? 'None',
              }}
            />
          )
        }
      </Loaded>
    </Card>
  );
}

function State({ of: { running, failingSince, refusedCount } }: { of: Channel }): ReactNode {
  const fault = running ? failingSince && 'Failing' : 'No node is sending';
  return (
    <>
      <Badge tone={fault ? 'bad' : 'good'}>{fault ?? 'Working'}</Badge>
      {failingSince && <small>Since {moment(failingSince)}</small>}
      {refusedCount > 0 && <small>{counted(refusedCount, 'e-mail')} to try again</small>}
    </>
  );
}

function RecordOfAwards(): ReactNode {
  const [steps, setSteps] = useFilter<string>('steps', '');
  const kinds: AwardChangeKind[] = steps ? ['CHANGED', 'ACCEPTED', 'CONFIRMED'] : ['CHANGED'];
  return (
    <Card
      title="The record of awards"
      actions={
        <DownloadCsv
          name="award-changes"
          readPart={async (after) =>
            (await request(AwardChangesCsvDocument, { kinds, after })).awardChangesCsv
          }
        />
      }
    >
      <Checkbox
        label="With acceptances and confirmations"
        checked={Boolean(steps)}
        onChange={({ target }) => setSteps(target.checked ? 'yes' : '')}
      />
      <Paged
        query={AwardChangesDocument}
        variables={{ kinds }}
        watch={{}}
        list={(data) => data.awardChanges}
        empty="No award has been made yet."
      >
        {(changes) => (
          <Table
            rows={changes}
            keyOf={({ id }) => id}
            columns={{
              When: ({ at }) => moment(at),
              Application: ({ applicationId, applicationNumber }) => (
                <a href={`#/ministry/applications/${applicationId}`}>{applicationNumber}</a>
              ),
              Cause: ({ cause }) => words(cause),
              Before: ({ before }) => totalOf(before) ?? (before ? 'Assessed' : 'No award'),
              After: ({ after }) => totalOf(after) ?? (after ? 'Assessed' : 'No award'),
              Status: ({ applicationStatus }) => STATUS_WORDS[applicationStatus],
            }}
          />
        )}
      </Paged>
    </Card>
  );
}
