export const TIMER_QUEUE = 'engine:timers';
export const MESSAGE_QUEUE = 'engine:messages';

const EXTERNAL = 'external:';

/** The queue of a job type that workers outside the service take, through the gateway. */
export function externalQueue(jobType: string): string {
  return EXTERNAL + jobType;
}

export function jobTypeOf(queue: string): string {
  return queue.startsWith(EXTERNAL) ? queue.slice(EXTERNAL.length) : queue;
}
