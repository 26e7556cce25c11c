/** What the service's wake-ups announce. */
export const TOPICS = {
  /** An assessment or a cancellation may be ready for the execution scheduler. */
  work: 'work',
  /** The same for an assessment that is bulk work. */
  bulkWork: 'bulk-work',
  /** A batch has items to apply. */
  batches: 'batches',
  feed: 'feed',
  /** The same for events that others are about to follow, so that one reading can take them all. */
  feedSoon: 'feed-soon',
  schedulerRequest: 'scheduler-request',
} as const;

export function readyTopic(bulk: boolean): string {
  return bulk ? TOPICS.bulkWork : TOPICS.work;
}
