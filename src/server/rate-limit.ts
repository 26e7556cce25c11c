import { LRUCache } from 'lru-cache';
import { Refusal } from '../errors.js';

/** Counts one operation for a subject, or refuses it. */
export type RateLimit = (subject: string) => void;

/** A token bucket for each subject that holds one second's worth. Zero means no limit. */
export function createRateLimit(perSecond: number): RateLimit {
  if (perSecond === 0) return () => undefined;
  const buckets = new LRUCache<string, { left: number; at: number }>({ max: 20_000 });
  return (subject) => {
    const now = performance.now();
    const last = buckets.get(subject) ?? { left: perSecond, at: now };
    const left = Math.min(perSecond, last.left + ((now - last.at) * perSecond) / 1000);
    if (left < 1) {
      throw new Refusal('LIMIT_EXCEEDED', `More than ${perSecond} requests a second. Slow down.`);
    }
    buckets.set(subject, { left: left - 1, at: now });
  };
}
