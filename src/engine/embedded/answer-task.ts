import type { Transaction } from '../../database/transaction.js';
import { Refusal } from '../../errors/errors.js';
import type { TaskAnswer } from '../waits.js';
import { loadInstances } from './instances.js';
import { parseKey } from './keys.js';
import type { Runtime } from './runtime.js';
import { findWait, Steps } from './steps.js';

/** Takes the step at once, so that no deadline can pass between accepting an answer and using it. */
export async function answerTask(
  runtime: Runtime,
  tx: Transaction,
  { key, variables, by }: TaskAnswer,
): Promise<void> {
  const { instanceId, localId: waitId } = parseKey(key);
  const steps = await Steps.begin(runtime, tx);
  const instance = (await loadInstances(tx, [instanceId], true)).get(instanceId);
  const wait = instance && findWait(instance, waitId);
  if (!instance || wait?.kind !== 'task') {
    throw new Refusal('INVALID_STATE', 'The workflow no longer waits for this task.');
  }
  steps.answer(instance, wait, { kind: 'complete-task', waitId, variables, by });
  await steps.save();
}
