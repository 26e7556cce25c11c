/** What the service's wake-ups announce. */
export const TOPICS = {
  /** An assessment or a batch may be ready for the execution scheduler. */
  work: 'work',
  feed: 'feed',
  schedulerRequest: 'scheduler-request',
} as const;
