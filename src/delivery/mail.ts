import { createTransport } from 'nodemailer';
import pMap from 'p-map';
import { numberOf } from '../entities/application-number.js';
import { messageOf } from '../errors/errors.js';
import { cursorAfter } from '../feed/cursor.js';
import { PAGE_SIZE } from '../feed/read-events.js';
import { isLoopback } from '../settings/addresses.js';
import type { MailSettings } from '../settings/settings.js';
import type { Channel, ChannelParts, Courier, Progress } from './channel.js';
import { traceDelivery } from './trace-delivery.js';
import { findDueMail, putMailOff, queueMail, removeMail, type UnsentMail } from './unsent-mail.js';

const CONNECTIONS = 5;
/** The most that is sent twice when a node dies. */
const MAILS_AT_ONCE = 50;
const MAX_BACK_OFF_MS = 6 * 3_600_000;
/** The SMTP commands whose refusal concerns one mail, and not the server. */
const ABOUT_ONE_MAIL = new Set<unknown>(['RCPT TO', 'DATA', 'API']);

/** Tells students that there is news. A mail has a link, and nothing of the application but its number. */
export function mailCourier(
  parts: ChannelParts,
  { smtpUrl, from, publicUrl, quietMs, timeoutMs }: MailSettings,
): Courier {
  const { database, feed, backOffMs } = parts;
  const { hostname, password } = new URL(smtpUrl);
  const transport = createTransport({
    url: smtpUrl,
    pool: true,
    maxConnections: CONNECTIONS,
    requireTLS: password !== '' && !isLoopback(hostname),
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: timeoutMs,
  });

  async function send({ applicationId, notificationId, name, email }: UnsentMail): Promise<void> {
    if (email === null) return;
    const number = numberOf(applicationId);
    const message = {
      from,
      to: { name: name ?? '', address: email },
      // A repeat has the same id, by which mail programs drop it.
      messageId: `<${notificationId}.${number}@${new URL(publicUrl).hostname}>`,
      headers: { 'auto-submitted': 'auto-generated' },
      subject: `News about your student aid application ${number}`,
      text: `There is news about your application ${number}. Sign in to read it:\n\n${publicUrl}/#/student/applications/${applicationId}\n`,
    };
    const about = { stream: 'notifications' as const, ids: [notificationId] };
    await traceDelivery(parts, 'send-mail', about, () => transport.sendMail(message));
  }

  /** Returns whether more are waiting. */
  async function takeNotifications(channel: Channel, progress: Progress): Promise<boolean> {
    const { events, next, isEnd } = await feed.read('notifications', progress, PAGE_SIZE);
    if (events.length === 0 && next.position <= progress.position) return false;
    await database.transaction(async (tx) => {
      await channel.saveProgress({ position: next.position, id: next.id, pinnedId: null }, tx);
      await queueMail(tx, events, quietMs);
    });
    return !isEnd;
  }

  return {
    name: 'mail',
    findStart: async () => cursorAfter(await feed.findEnd()),
    close: () => transport.close(),
    async deliver(channel, progress, signal) {
      // All of a burst is gathered before any of it is sent.
      if (await takeNotifications(channel, progress)) return true;
      const due = await findDueMail(database, MAILS_AT_ONCE);
      const sent: UnsentMail[] = [];
      let outage: Error | undefined;
      async function attempt(mail: UnsentMail): Promise<void> {
        if (outage || signal.aborted) return;
        try {
          await send(mail);
          sent.push(mail);
        } catch (error) {
          const failure = new Error(withoutAddresses(messageOf(error)));
          const isAboutMail = ABOUT_ONE_MAIL.has((error as { command?: unknown }).command);
          if (!isAboutMail) outage = failure;
          // Also in an outage, in case it is this mail that the server hangs on.
          const delayMs = isAboutMail ? 60 * backOffMs * 2 ** Math.min(mail.failures, 20) : 0;
          await putMailOff(database, mail, Math.min(delayMs, MAX_BACK_OFF_MS));
          if (isAboutMail) await channel.noteError(failure, false);
        }
      }
      await pMap(due, attempt, { concurrency: CONNECTIONS, signal }).finally(async () => {
        if (sent.length > 0) await removeMail(database, sent);
      });
      if (sent.length > 0) await channel.noteDelivered();
      if (outage) throw outage;
      return due.length === MAILS_AT_ONCE && sent.length > 0;
    },
  };
}

/** Errors are logged and stored, where no erasure would reach them. */
function withoutAddresses(message: string): string {
  return message.replace(/[^\s<>]{1,100}@[^\s<>]+/g, '(address)');
}
