import type { Cause } from '../auth/cause.js';
import type { Message } from '../engine/engine.js';
import { badInput, checkAnswers, checkName, checkText } from '../input/checks.js';
import { audit, checkNote } from '../records/record.js';
import { refuseOwnMessage } from './own-messages.js';
import type { PolicyParts } from './policy-parts.js';

export async function publishMessage(
  { database, engine }: PolicyParts,
  message: Message,
  cause: Cause,
): Promise<void> {
  checkName('name', message.name);
  if (message.correlationKey !== '') checkText('correlationKey', message.correlationKey);
  if (message.messageId !== undefined) checkName('messageId', message.messageId);
  if (message.timeToLiveMs < 0) throw badInput('timeToLiveSeconds', 'must not be negative');
  checkAnswers('variables', message.variables);
  checkNote(cause);
  await refuseOwnMessage(database, cause, message.correlationKey);
  await engine.publishMessage(message);
  await database.transaction((tx) => audit(tx, 'publishMessage', message.name, cause));
}
