import { LRUCache } from 'lru-cache';
import { Refusal } from '../errors/errors.js';
import { LIMITS } from '../input/limits.js';
import { VALUE_BYTES } from '../resolvers/response-size.js';

/**
 * A token bucket for each subject, with room for one second's worth of requests. A costly operation
 * counts as several, and may leave its subject in debt. A rate of zero means no limit.
 */
export class RateLimit {
  private readonly buckets = new LRUCache<string, { left: number; at: number }>({ max: 20_000 });

  constructor(private readonly perSecond: number) {}

  countRequest(subject: string): void {
    if (this.perSecond === 0) return;
    if (this.leftFor(subject) < 1) {
      throw new Refusal(
        'LIMIT_EXCEEDED',
        `More than ${this.perSecond} requests a second, where a costly one counts as several. Slow down.`,
      );
    }
    this.spend(subject, 1);
  }

  /** Charges the estimated cost. The function returned corrects that to what was really produced. */
  charge(subject: string, cost: number): (producedBytes: number) => void {
    const charged = extraRequestsFor(cost);
    this.spend(subject, charged);
    return (bytes) => this.spend(subject, extraRequestsFor(bytes / VALUE_BYTES) - charged);
  }

  secondsToWait(subject: string): number {
    if (this.perSecond === 0) return 1;
    return Math.max(1, Math.ceil((1 - this.leftFor(subject)) / this.perSecond));
  }

  private spend(subject: string, requests: number): void {
    if (this.perSecond === 0 || requests === 0) return;
    this.buckets.set(subject, { left: this.leftFor(subject) - requests, at: performance.now() });
  }

  private leftFor(subject: string): number {
    const last = this.buckets.get(subject);
    if (!last) return this.perSecond;
    const earned = ((performance.now() - last.at) * this.perSecond) / 1000;
    return Math.min(this.perSecond, last.left + earned);
  }
}

function extraRequestsFor(cost: number): number {
  return Math.max(0, cost / LIMITS.costOfOneRequest - 1);
}
