/** What the service's wake-ups announce. */
export const TOPICS = {
  /** An assessment or a cancellation may be ready for the execution scheduler. */
  work: 'work',
  /** The same for an assessment that is bulk work. */
  bulkWork: 'bulk-work',
  /** A batch has items to apply. */
  batches: 'batches',
  feed: 'feed',
  /**
   * The feed has new events and more will follow shortly, so the reader waits a moment to read them together.
   */
  feedSoon: 'feed-soon',
  schedulerRequest: 'scheduler-request',
} as const;

export function readyTopic(bulk: boolean): string {
  return bulk ? TOPICS.bulkWork : TOPICS.work;
}
