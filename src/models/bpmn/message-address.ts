import { createHash } from 'node:crypto';

/**
 * A message's address is a hash of its name and key. Its subscriptions have the same, and it fits an
 * index.
 */
export function addressOf(message: { name: string; correlationKey: string }): string {
  const nameAndKey = JSON.stringify([message.name, message.correlationKey]);
  return createHash('sha256').update(nameAndKey).digest('base64url');
}
