import { createTransport, type NodemailerError } from 'nodemailer';
import { numberOf } from '../entities/application-number.js';
import { Refusal } from '../errors/errors.js';
import { keepStillLeased } from '../jobs/fenced-writes.js';
import { backOffAfter, UncountedFailure, type Consumer, type Job } from '../jobs/job.js';
import { MAIL_QUEUE } from '../jobs/mail-jobs.js';
import { isLoopback } from '../settings/addresses.js';
import type { MailSettings } from '../settings/settings.js';
import type { Channel, ChannelParts } from './channel.js';
import { describeMailFailure } from './mail-failures.js';
import { traceDelivery } from './trace-delivery.js';

/** Microsoft 365 allows no more connections than this. */
const CONNECTIONS = 3;
const MAX_BACK_OFF_MS = 6 * 3_600_000;

const RECIPIENT = `
  select coalesce(name, '') as name, email as address from aq.sign_ins
  where subject = (select student from aq.applications where id = $1) and email is not null`;

/**
 * Tells students that there is news. An e-mail has a link, and nothing of the application but its number.
 * Only the node that has the channel's lease sends, so the limit on connections applies to the whole cluster.
 */
export function mailConsumer(
  parts: ChannelParts,
  channel: Channel,
  { smtpUrl, from, publicUrl, timeoutMs }: MailSettings,
): Consumer {
  const { database, backOffMs, log } = parts;
  const { hostname, password } = new URL(smtpUrl);
  const transport = createTransport({
    url: smtpUrl,
    pool: true,
    maxConnections: CONNECTIONS,
    maxRequeues: 1,
    requireTLS: password !== '' && !isLoopback(hostname),
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: timeoutMs,
  });
  channel.stopped.addEventListener('abort', () => transport.close());
  /** Whether the server has taken an e-mail since the last failure that may have been its own. */
  let isServerWorking = false;
  // A job must not run again only because the channel's state could not be saved.
  const onNoteLost = (err: unknown): void => log.debug({ err }, 'state of mail not saved');

  async function send(job: Job): Promise<void> {
    // The address is read only now, since it may have been put right or erased.
    const [to] = await database.query<{ name: string; address: string }>(RECIPIENT, [job.ownerId]);
    if (!to) return;
    const number = numberOf(job.ownerId);
    const message = {
      from,
      to,
      // A repeated e-mail has the same id, so that mail programs can drop the duplicate.
      messageId: `<${job.waitId}.${number}@${new URL(publicUrl).hostname}>`,
      headers: { 'auto-submitted': 'auto-generated' },
      subject: `News about your student aid application ${number}`,
      text: `There is news about your application ${number}. Sign in to read it:\n\n${publicUrl}/#/student/applications/${job.ownerId}\n`,
    };
    const about = { stream: 'notifications' as const, ids: [job.waitId ?? 0] };
    try {
      await traceDelivery(parts, MAIL_QUEUE, about, () => transport.sendMail(message));
    } catch (error) {
      return giveUpOrThrow(job, error as NodemailerError);
    }
    isServerWorking = true;
    await channel.noteDelivered().catch(onNoteLost);
  }

  /** The kind of error thrown tells the job queue whether the failure uses one of this e-mail's attempts. */
  async function giveUpOrThrow(job: Job, error: NodemailerError): Promise<void> {
    const { message, fault, isPermanent } = describeMailFailure(error);
    const counts = fault === 'address' || (fault === 'either' && isServerWorking);
    if (fault !== 'address') isServerWorking = false;
    if (fault === 'server') channel.backOff();
    const isFailing = fault === 'server' || (fault === 'either' && job.failures === 0);
    await channel.noteError(message, isFailing).catch(onNoteLost);
    if (fault === 'server') throw new Refusal('UNAVAILABLE', message);
    if (!counts) throw new UncountedFailure(message);
    if (!isPermanent || job.attemptsLeft > 1) throw new Error(message);
  }

  return {
    queue: MAIL_QUEUE,
    callsAtOnce: CONNECTIONS,
    isPaused: () => !channel.maySend,
    backOffMs: (failures) => backOffAfter(failures, 60 * backOffMs, MAX_BACK_OFF_MS),
    async handle(_tx, jobs) {
      // A newer notification may have revoked the job's lease while the job waited on this node.
      for (const job of await keepStillLeased(database, jobs)) await send(job);
    },
  };
}
