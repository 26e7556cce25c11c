import { MAX_QUICK_ROUNDS, REST_MS } from './limits.js';
import type { IncidentWait, Wait } from './protocol.js';
import type { Scope } from './scope.js';

/** Waits that were answered one after another, with no rest between them. */
export interface Streak {
  /** How much of the limit it has used, from 0 to 1. */
  used: number;
  /** When the last was answered. */
  at: number;
  /** Waits below this id were open by then: they run beside that one, not after it. */
  from: number;
}

export function extendStreak(
  streak: Streak | undefined,
  scope: Scope,
  wait: Exclude<Wait, IncidentWait>,
  nextId: number,
): Streak | 'too long' {
  if (streak && wait.id < streak.from) return streak;
  // A timer that a busy node fires late has not rested.
  const answeredAt = wait.kind === 'timer' ? wait.dueAt : scope.now;
  const hasRested = !streak || answeredAt - streak.at >= REST_MS;
  const used = hasRested ? 0 : streak.used + 1 / (MAX_QUICK_ROUNDS[wait.kind] * turnsOf(scope));
  return used > 1 ? 'too long' : { used, at: scope.now, from: nextId };
}

/** A sequential multi-instance activity ends by itself, so all its turns count as one. */
function turnsOf(scope: Scope | undefined): number {
  if (!scope) return 1;
  const { behaviour } = scope.element;
  const isSequence = behaviour.kind === 'multi-instance' && behaviour.sequential;
  return (isSequence ? (scope.loop?.items.length ?? 1) : 1) * turnsOf(scope.parent);
}
