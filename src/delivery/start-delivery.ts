import type { Settings } from '../settings/settings.js';
import { Channel, type ChannelParts, type Courier } from './channel.js';
import { forgetMail } from './unsent-mail.js';
import { webhookCourier } from './webhook.js';

/** Starts the channels that the settings switch on, and returns how to stop them. */
export async function startDelivery(
  parts: ChannelParts,
  { webhook, mail }: Pick<Settings, 'webhook' | 'mail'>,
): Promise<() => Promise<unknown>> {
  const couriers: Courier[] = [];
  if (webhook) couriers.push(webhookCourier(parts, webhook));
  if (mail) couriers.push((await import('./mail.js')).mailCourier(parts, mail));
  else await forgetMail(parts.database);
  const channels = couriers.map((courier) => new Channel(parts, courier));
  for (const channel of channels) await channel.start();
  return () => Promise.all(channels.map((channel) => channel.stop()));
}
