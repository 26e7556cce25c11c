import type { AwardChangeKind } from '../entities/award-change.js';
import { isAfter } from '../feed/cursor.js';
import { readBreaks, type Break } from '../feed/read-breaks.js';
import { readYearAmounts } from '../policies/year-amounts.js';
import type { WebhookSettings } from '../settings/settings.js';
import { eachChange, type ChangeEvent } from './award-changes.js';
import { BodyLimit } from './body-limit.js';
import type { ChannelParts, Courier } from './channel.js';
import { postWebhook, type WebhookRequest } from './post-webhook.js';
import { traceDelivery } from './trace-delivery.js';

/** How many changes are read for one request. It is more than fit in a body. */
const USUAL_READ = 64;
/** An earlier version of the service may have pinned a request with this many changes. */
const MAX_CHANGES = 250;

interface Written {
  event: ChangeEvent;
  json: string;
  /** The size of this change and of those before it in the request, with their commas. */
  bytesSoFar: number;
}

const TYPES: Record<AwardChangeKind, string> = {
  CHANGED: 'award.changed',
  ACCEPTED: 'award.accepted',
  CONFIRMED: 'award.confirmed',
  STANDING: 'award.standing',
};

/** Posts every award change in order, from the first, as the Standard Webhooks specification says. */
export function webhookCourier(parts: ChannelParts, settings: WebhookSettings): Courier {
  const { database, feed } = parts;
  // A break is the start of a new era. A node restarts its parts at each one, so one read is enough.
  let breaks: Break[] | undefined;
  const limit = new BodyLimit();
  return {
    name: 'webhook',
    findStart: () => feed.parse(undefined),
    async deliver(channel, progress, signal) {
      breaks ??= await readBreaks(database, 'award_changes');
      const ahead = breaks.find((each) => isAfter(each, progress));
      const passed = breaks.findLast((each) => !isAfter(each, progress));
      const count = progress.pinnedId === null ? USUAL_READ : MAX_CHANGES;
      const { next, isEnd, ...page } = await feed.read('award_changes', progress, count);
      const events = page.events.filter((event) => !ahead || isAfter(ahead, event));
      if (ahead && events.length === 0) {
        await postWebhook(settings, noticeOf(ahead), signal);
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
      const written = await writeChanges(parts, events, progress.pinnedId, limit.bytes);
      const { event: last = first, bytesSoFar: bytes = 0 } = written.at(-1) ?? {};
      // A receiver may drop a repeated id, so an id must always stand for the same changes. The request's
      // last change is therefore pinned: it is stored before sending, and a retry ends at the same change.
      const pin = (pinnedId: number): Promise<void> =>
        channel.saveProgress({ ...progress, pinnedId });
      if (progress.pinnedId !== last.id) await pin(last.id);
      const data = written.map(({ json }) => json).join();
      const body = `{"type":"${TYPES[first.kind]}","timestamp":"${last.at.toISOString()}","data":[${data}]}`;
      const ids = written.map(({ event }) => event.id);
      // A change that a rewind notice voided may have survived the restore. The era in the id keeps
      // the receiver from dropping it as a repeat.
      const id = `msg_${first.id}_${last.id}${passed ? `_${passed.era}` : ''}`;
      try {
        await traceDelivery(
          parts,
          'send-webhook',
          { stream: 'award_changes', ids },
          (traceparent) => postWebhook(settings, { id, body, traceparent }, signal),
        );
      } catch (error) {
        if (written.length > 1 && limit.lowerAfter(error, { id, bytes })) {
          const fitting = written.findLast(({ bytesSoFar }) => bytesSoFar <= limit.bytes);
          await pin((fitting?.event ?? first).id);
        }
        throw error;
      }
      await channel.saveProgress({ position: last.position, id: last.id, pinnedId: null });
      await channel.noteDelivered();
      return !isEnd || last !== page.events.at(-1);
    },
  };
}

/**
 * The changes of one request. They end at the pinned change or, with no pin, where the kind changes
 * or the body is full.
 */
async function writeChanges(
  parts: ChannelParts,
  events: ChangeEvent[],
  pinnedId: number | null,
  maxBytes: number,
): Promise<Written[]> {
  const pinned = events.findIndex(({ id }) => id === pinnedId);
  const end = events.findIndex(
    ({ kind }, index) => kind !== events[0]?.kind || (pinned >= 0 && index > pinned),
  );
  const chosen = end < 0 ? events : events.slice(0, end);
  const years = await readYearAmounts(
    parts.database,
    chosen.map(({ programYear }) => programYear),
  );
  const written: Written[] = [];
  let bytesSoFar = 0;
  for await (const { event, change } of eachChange(parts, chosen, years)) {
    const json = JSON.stringify(change);
    bytesSoFar += Buffer.byteLength(json) + 1;
    const isFull = pinned < 0 && bytesSoFar > maxBytes;
    if (!isFull || written.length === 0) written.push({ event, json, bytesSoFar });
    if (isFull) break;
  }
  return written;
}

/** Tells the receiver that whatever it got after `lastId` is no longer on record. */
function noticeOf({ era, at, lastId }: Break): WebhookRequest {
  const notice = {
    type: 'award.rewound',
    timestamp: at,
    lastId: lastId?.toString() ?? null,
    data: [],
  };
  return { id: `msg_rewound_${era}`, body: JSON.stringify(notice) };
}
