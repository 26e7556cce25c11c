import type { Cause } from '../auth/cause.js';
import { forgetMessage } from '../engine/kept-messages.js';
import type { ExpiredMessage } from '../entities/expired-message.js';
import { codeOf, Refusal } from '../errors/errors.js';
import { badInput } from '../input/checks.js';
import { audit, checkNote } from '../records/record.js';
import { refuseOwnMessage } from './own-messages.js';
import type { PolicyParts } from './policy-parts.js';

/**
 * Sends an expired message again. It is published before it is deleted, so a failure between
 * the two loses nothing.
 */
export async function resendMessage(
  { database, engine }: PolicyParts,
  id: number,
  timeToLiveMs: number,
  cause: Cause,
): Promise<void> {
  if (timeToLiveMs <= 0) throw badInput('timeToLiveSeconds', 'must be at least 1');
  checkNote(cause);
  const [expired] = await database.query<Required<ExpiredMessage>>(
    'select name, correlation_key, variables, expired_on from aq.expired_messages where id = $1',
    [id],
  );
  if (!expired) throw new Refusal('NOT_FOUND', 'There is no such expired message.');
  const { name, correlationKey, variables, expiredOn } = expired;
  if (correlationKey === null) {
    throw new Refusal('INVALID_STATE', 'Its key was not stored. Send it with publishMessage.');
  }
  await refuseOwnMessage(database, cause, correlationKey);
  // If the message is resent twice at once, this id makes the engine refuse the second.
  const messageId = `resent-${id}-${expiredOn.getTime()}`;
  try {
    await engine.publishMessage({ name, correlationKey, variables, timeToLiveMs, messageId });
  } catch (error) {
    if (codeOf(error) !== 'CONFLICT') throw error;
  }
  await database.transaction(async (tx) => {
    if ((await forgetMessage(tx, id)).length > 0) audit(tx, 'resendMessage', name, cause);
  });
}
