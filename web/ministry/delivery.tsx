import type { ReactNode } from 'react';
import { RecordOfAwards } from '../accounts/record-of-awards.js';
import { POLL_MS } from '../api/changes.js';
import { DeliveriesDocument, type DeliveriesQuery } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { Badge } from '../ui/badge.js';
import { counted, duration, moment } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { Card, Page } from '../ui/page.js';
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
