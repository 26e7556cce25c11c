import { createHash } from 'node:crypto';

/** What a message and its subscriptions have in common, at a length that an index can hold. */
export function addressOf(message: { name: string; correlationKey: string }): string {
  const nameAndKey = JSON.stringify([message.name, message.correlationKey]);
  return createHash('sha256').update(nameAndKey).digest('base64url');
}
