import { createHmac } from 'node:crypto';
import { codeOf, messageOf } from '../errors/errors.js';
import type { WebhookSettings } from '../settings/settings.js';
import { AskedToWait } from './channel.js';

/** A wrong Retry-After must not stop awards for days. */
const MAX_WAIT_MS = 3_600_000;
const TOO_LARGE = 413;
/** How a server, or a proxy before it, says that a request took too long. */
const TIMED_OUT = [408, 504, 524];

export interface WebhookRequest {
  id: string;
  body: string;
  traceparent?: string | undefined;
}

export class NotTaken extends AskedToWait {
  constructor(
    cause: string,
    /** Set if a smaller request might get through. */
    readonly excess?: 'size' | 'time',
    waitMs = 0,
  ) {
    super(`The receiver did not take the changes: ${cause}.`, waitMs);
  }
}

/** Signs the request as Standard Webhooks specifies. It throws `NotTaken` unless the answer is a 2xx. */
export async function postWebhook(
  { url, key, timeoutMs }: WebhookSettings,
  { id, body, traceparent }: WebhookRequest,
  stopping: AbortSignal,
): Promise<void> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  const ending = new AbortController();
  const timeOut = (): void =>
    ending.abort(new NotTaken(`no answer in ${timeoutMs / 1000} s`, 'time'));
  const timer = setTimeout(timeOut, timeoutMs);
  stopping.addEventListener('abort', () => ending.abort(), { signal: ending.signal });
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
      // Following a redirect would send awards to an address that nobody configured.
      redirect: 'manual',
      signal: ending.signal,
    });
    await response.body?.cancel();
    if (!response.ok) throw refusalIn(response, body);
  } catch (error) {
    if (error instanceof NotTaken) throw error;
    const code = codeOf((error as Error).cause);
    const excess = code === 'UND_ERR_HEADERS_TIMEOUT' ? 'time' : undefined;
    throw new NotTaken(typeof code === 'string' ? code : messageOf(error), excess);
  } finally {
    clearTimeout(timer);
    ending.abort();
  }
}

function refusalIn({ status, headers }: Response, body: string): NotTaken {
  const waitMs = waitAskedIn(headers);
  const size = status === TOO_LARGE ? ` to ${Buffer.byteLength(body)} bytes` : '';
  const wait = waitMs > 0 ? `, and gets the next try in ${Math.ceil(waitMs / 1000)} s` : '';
  const excess = status === TOO_LARGE ? 'size' : TIMED_OUT.includes(status) ? 'time' : undefined;
  return new NotTaken(`it answered ${status}${size}${wait}`, excess, waitMs);
}

/** Retry-After is seconds or a date. A date is compared with the response's Date header, if there is one. */
export function waitAskedIn(headers: Headers): number {
  const asked = headers.get('retry-after') ?? '';
  // An HTTP date is in GMT even in the old form that does not say so.
  const timeOf = (date: string): number => Date.parse(date.replace(/( GMT)?$/, ' GMT'));
  const now = timeOf(headers.get('date') ?? '') || Date.now();
  const waitMs = /^[A-Z]/.test(asked) ? timeOf(asked) - now : Number(asked) * 1000;
  return waitMs > 0 ? Math.min(waitMs, MAX_WAIT_MS) : 0;
}
