import type { NodemailerError } from 'nodemailer';

export interface MailFailure {
  /**
   * The message has no address in it, since errors are logged and stored where no erasure would reach them.
   */
  message: string;
  /** `either` is for a failure that one bad e-mail and a broken server would both give. */
  fault: 'server' | 'address' | 'either';
  isPermanent: boolean;
}

/** The SMTP commands whose refusal may concern one e-mail alone. */
const ABOUT_ONE_MAIL = ['RCPT TO', 'DATA', 'API'];
/** The server is closing down, or has too many connections. */
const SERVER_IS_BUSY = [421, 432];
/** RFC 3463's codes for a bad recipient, which leave out 5.1.7 and 5.1.8 for a bad sender. */
const BAD_RECIPIENT = /^5\.(1\.[^78]|2\.)/;

export function describeMailFailure(error: NodemailerError): MailFailure {
  const message = error.message.replace(/[^\s<>]{1,100}@[^\s<>]+/g, '(address)');
  const isPermanent = (error.responseCode ?? 0) >= 500;
  return { message, fault: faultOf(error, message), isPermanent };
}

function faultOf(
  { code, command = '', responseCode, timeoutType }: NodemailerError & { timeoutType?: string },
  message: string,
): MailFailure['fault'] {
  if (responseCode === undefined) {
    if (code === 'EENVELOPE') return 'address';
    // A server may stall or hang up over one address, but not before it has greeted us.
    return timeoutType === 'SOCKET_TIMEOUT' || code === 'ECONNECTION' ? 'either' : 'server';
  }
  if (!ABOUT_ONE_MAIL.includes(command) || SERVER_IS_BUSY.includes(responseCode)) return 'server';
  const [, status] = /\b\d{3}[ -]([45]\.\d+\.\d+)/.exec(message) ?? [];
  // 4.3 and 4.4 are troubles of the mail system and its network. The rest include greylisting.
  if (responseCode < 500) return /^4\.[34]\./.test(status ?? '') ? 'either' : 'address';
  if (status) return BAD_RECIPIENT.test(status) ? 'address' : 'either';
  // Some servers answer a plain 550 also to a client for which they will not relay.
  return responseCode < 554 && !/relay|sender|auth/i.test(message) ? 'address' : 'either';
}
