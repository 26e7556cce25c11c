import { createHmac } from 'node:crypto';
import type { AwardChangeKind } from '../entities/award-change.js';
import { codeOf, messageOf } from '../errors/errors.js';
import { isAfter } from '../feed/cursor.js';
import { readBreaks, type Break } from '../feed/read-breaks.js';
import { readYearAmounts } from '../policies/year-amounts.js';
import type { WebhookSettings } from '../settings/settings.js';
import { describeChange } from './award-changes.js';
import type { ChannelParts, Courier } from './channel.js';
import { traceDelivery } from './trace-delivery.js';

const MAX_CHANGES = 250;
/** Most servers refuse a body above 1 MB. One change is sent whatever its size. */
const MAX_BODY_LENGTH = 900_000;

const TYPES: Record<AwardChangeKind, string> = {
  CHANGED: 'award.changed',
  ACCEPTED: 'award.accepted',
  CONFIRMED: 'award.confirmed',
  STANDING: 'award.standing',
};

/** Posts every award change in order, from the first, as the Standard Webhooks specification says. */
export function webhookCourier(parts: ChannelParts, settings: WebhookSettings): Courier {
  const { database, feed } = parts;
  // A node starts afresh at each new break, so it need read them only once.
  let breaks: Break[] | undefined;
  return {
    name: 'webhook',
    findStart: () => feed.parse(undefined),
    async deliver(channel, progress, signal) {
      breaks ??= await readBreaks(database, 'award_changes');
      const ahead = breaks.find((each) => isAfter(each, progress));
      const passed = breaks.findLast((each) => !isAfter(each, progress));
      const { next, isEnd, ...page } = await feed.read('award_changes', progress, MAX_CHANGES);
      const events = page.events.filter((event) => !ahead || isAfter(ahead, event));
      if (ahead && events.length === 0) {
        await post(settings, noticeOf(ahead), signal);
        await channel.saveProgress({ position: ahead.position, id: ahead.id, pinnedId: null });
        await channel.noteDelivered();
        return true;
      }
      const [first] = events;
      if (!first) {
        if (next.position > progress.position)
          await channel.saveProgress({ ...next, pinnedId: null });
        return false;
      }
      const years = await readYearAmounts(
        database,
        events.map(({ programYear }) => programYear),
      );
      const changes: string[] = [];
      let [last, length] = [first, 0];
      for (const event of events) {
        const change = JSON.stringify(describeChange(feed, event, years.get(event.programYear)));
        length += Buffer.byteLength(change);
        if (event !== first && (event.kind !== first.kind || length > MAX_BODY_LENGTH)) break;
        changes.push(change);
        last = event;
        if (event.id === progress.pinnedId) break;
      }
      // A receiver may drop a repeated id, so a repeat must never hold more than the first try did.
      if (progress.pinnedId !== last.id)
        await channel.saveProgress({ ...progress, pinnedId: last.id });
      const body = `{"type":"${TYPES[first.kind]}","timestamp":"${last.at.toISOString()}","data":[${changes.join()}]}`;
      const ids = events.slice(0, changes.length).map(({ id }) => id);
      // A change that a notice voided may have survived after all, and must not pass for a repeat.
      const id = `msg_${first.id}_${last.id}${passed ? `_${passed.era}` : ''}`;
      await traceDelivery(parts, 'send-webhook', { stream: 'award_changes', ids }, (traceparent) =>
        post(settings, { id, body, traceparent }, signal),
      );
      await channel.saveProgress({ position: last.position, id: last.id, pinnedId: null });
      await channel.noteDelivered();
      return !isEnd || last !== page.events.at(-1);
    },
  };
}

/** Tells the receiver that whatever it got after `lastId` is no longer on record. */
function noticeOf({ era, at, lastId }: Break): { id: string; body: string } {
  const notice = {
    type: 'award.rewound',
    timestamp: at,
    lastId: lastId?.toString() ?? null,
    data: [],
  };
  return { id: `msg_rewound_${era}`, body: JSON.stringify(notice) };
}

async function post(
  { url, key, timeoutMs }: WebhookSettings,
  { id, body, traceparent }: { id: string; body: string; traceparent?: string | undefined },
  stopping: AbortSignal,
): Promise<void> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  const ending = new AbortController();
  const end = (): void => ending.abort(new Error(`no answer in ${timeoutMs / 1000} s`));
  const timer = setTimeout(end, timeoutMs);
  stopping.addEventListener('abort', end, { signal: ending.signal });
  try {
    stopping.throwIfAborted();
    const response = await fetch(url, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'webhook-id': id,
        'webhook-timestamp': timestamp,
        'webhook-signature': `v1,${signature}`,
        ...(traceparent && { traceparent }),
      },
      body,
      // Following one would send awards to an address that nobody configured.
      redirect: 'manual',
      signal: ending.signal,
    });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`it answered ${response.status}`);
  } catch (error) {
    const code = codeOf((error as Error).cause);
    const cause = typeof code === 'string' ? code : messageOf(error);
    throw new Error(`The receiver did not take the changes: ${cause}.`, { cause: error });
  } finally {
    clearTimeout(timer);
    ending.abort();
  }
}
