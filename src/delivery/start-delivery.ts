import type { JobQueue } from '../jobs/job-queue.js';
import type { Settings } from '../settings/settings.js';
import { Channel, type ChannelParts } from './channel.js';
import { mailCourier } from './mail.js';
import { webhookCourier } from './webhook.js';

/** Starts the channels that the settings switch on, and returns how to stop them. */
export async function startDelivery(
  parts: ChannelParts,
  jobs: JobQueue,
  { webhook, mail }: Pick<Settings, 'webhook' | 'mail'>,
): Promise<() => Promise<unknown>> {
  const channels: Channel[] = [];
  if (webhook) channels.push(new Channel(parts, webhookCourier(parts, webhook)));
  if (mail) {
    const { mailConsumer } = await import('./send-mail.js');
    const channel = new Channel(parts, mailCourier(parts, mail.quietMs));
    jobs.serve([mailConsumer(parts, channel, mail)]);
    channels.push(channel);
  }
  for (const channel of channels) await channel.start();
  return () => Promise.all(channels.map((channel) => channel.stop()));
}
