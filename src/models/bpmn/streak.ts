import { MAX_QUICK_ROUNDS, REST_MS } from './limits.js';
import type { IncidentWait, Wait } from './protocol.js';
import type { Scope } from './scope.js';
import type { Streak } from './state.js';

export function extendStreak(
  streak: Streak | undefined,
  scope: Scope,
  wait: Exclude<Wait, IncidentWait>,
  nextId: number,
): Streak | 'too long' {
  if (streak && wait.id < streak.from) return streak;
  // A timer counts from when it was due, not from when it fired. Otherwise a loop of zero-length
  // timers would look like a patient workflow whenever the node is slow to fire them.
  const answeredAt = wait.kind === 'timer' ? wait.dueAt : scope.now;
  const hasPaused = !streak || answeredAt - streak.at >= REST_MS;
  const used = hasPaused ? 0 : streak.used + 1 / (MAX_QUICK_ROUNDS[wait.kind] * turnsOf(scope));
  return used > 1 ? 'too long' : { used, at: scope.now, from: nextId };
}

/** A sequential multi-instance activity ends by itself, so all its items together count as one round. */
function turnsOf(scope: Scope | undefined): number {
  if (!scope) return 1;
  const { behaviour } = scope.element;
  const isSequence = behaviour.kind === 'multi-instance' && behaviour.sequential;
  return (isSequence ? (scope.loop?.items.length ?? 1) : 1) * turnsOf(scope.parent);
}
