import type { Transaction } from '../../database/transaction.js';
import type { Wait } from '../../models/bpmn/protocol.js';
import { openWaits } from '../../models/bpmn/state.js';
import { inputsOf } from '../../models/bpmn/user-tasks.js';
import type { InstanceWaits, OpenedTask, OutsideWait, TaskAnswer, WaitBoard } from '../waits.js';
import { keyOf } from './keys.js';
import type { InstanceChange } from './store-waits.js';

/** Whether the wait is an OutsideWait. The root process waits only for the service's own workers. */
function isOutside({ kind, processScopeId }: Wait): boolean {
  return processScopeId !== 0 && kind !== 'incident' && kind !== 'task';
}

function describe(wait: Wait): OutsideWait[] {
  const place = { key: String(wait.id), elementId: wait.elementId };
  if (wait.kind === 'job') return [{ ...place, kind: 'job', name: wait.type }];
  if (wait.kind === 'timer') return [{ ...place, kind: 'timer', dueAt: wait.dueAt }];
  if (wait.kind === 'signal') return [{ ...place, kind: 'signal', name: wait.name }];
  if (wait.kind !== 'message') return [];
  return [{ ...place, kind: 'message', name: wait.name, correlationKey: wait.correlationKey }];
}

export function changesTasks({ opened, closed }: InstanceChange): boolean {
  return opened.some(({ kind }) => kind === 'task') || closed.some(({ kind }) => kind === 'task');
}

/**
 * Tells the WaitBoard what the service's own instances have begun and ceased to wait for. Returns
 * the answers that are already known for the tasks that opened.
 */
export async function reportWaits(
  board: WaitBoard,
  tx: Transaction,
  changes: InstanceChange[],
): Promise<TaskAnswer[]> {
  const waiting: InstanceWaits[] = [];
  const openedTasks: OpenedTask[] = [];
  const closedTasks: string[] = [];
  for (const { instance, opened, closed } of changes) {
    const { id, businessId, state } = instance;
    if (businessId === null) continue;
    if (opened.some(isOutside) || closed.some(isOutside)) {
      const waits = openWaits(state).filter(isOutside).flatMap(describe);
      waiting.push({ businessId, instanceKey: keyOf(id), waits });
    }
    for (const wait of closed) if (wait.kind === 'task') closedTasks.push(keyOf(id, wait.id));
    for (const wait of opened) {
      if (wait.kind !== 'task') continue;
      const place = { key: keyOf(id, wait.id), businessId, instanceKey: keyOf(id) };
      openedTasks.push({
        ...wait,
        ...place,
        schema: wait.schema,
        variables: inputsOf(state, wait),
      });
    }
  }
  if (closedTasks.length > 0) await board.closeTasks(tx, closedTasks);
  const answers = openedTasks.length > 0 ? await board.openTasks(tx, openedTasks) : [];
  if (waiting.length > 0) board.replaceWaits(tx, waiting);
  return answers;
}
