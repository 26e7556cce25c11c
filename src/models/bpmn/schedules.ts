import { Cron } from 'croner';
import { messageOf } from '../../errors/errors.js';
import { FeelError } from '../feel/errors.js';
import { nextTick, parseTimer, type Timer } from '../feel/timers.js';
import type { FeelValue } from '../feel/values.js';
import { MAX_NAME_LENGTH } from './limits.js';
import type { TimerTrigger } from './model.js';

/** A timer, whose cycle may be a cron expression. */
export type Schedule = Timer & { cron?: string };

/** When a timer event first fires, given its text or the value of its expression. */
export function firstFiring(kind: TimerTrigger['timer'], value: FeelValue, now: number): Schedule {
  const cron = kind === 'cycle' && typeof value === 'string' ? value.trim() : '';
  if (!/^(@|[\d*]\S*\s)/.test(cron)) return parseTimer(kind, value, now);
  const first = cronFiring(cron, now);
  if (!first) throw new FeelError(`the cron expression "${cron}" names no time to come`);
  return first;
}

export function nextFiring(schedule: Schedule, now: number): Schedule | undefined {
  const { cron, dueAt } = schedule;
  return cron === undefined ? nextTick(schedule, now) : cronFiring(cron, Math.max(dueAt, now));
}

/**
 * Zeebe reads Spring's cron dialect: seconds come first, and both the day of the month and the day of
 * the week must match.
 */
function cronFiring(cron: string, after: number): Schedule | undefined {
  if (cron.length > MAX_NAME_LENGTH || !/^(@\w+|[^\s:]+(\s+[^\s:]+){5})$/.test(cron)) {
    throw new FeelError('a cron expression must have six fields, such as 0 0 9 * * MON-FRI');
  }
  try {
    const options = { utcOffset: 0, domAndDow: true, sloppyRanges: true };
    const next = new Cron(cron.replaceAll('?', '*'), options).nextRun(new Date(after));
    return next ? { dueAt: next.getTime(), cron } : undefined;
  } catch (error) {
    throw new FeelError(`the cron expression "${cron}" is not valid (${messageOf(error)})`);
  }
}
