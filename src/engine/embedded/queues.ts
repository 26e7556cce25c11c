export const TIMER_QUEUE = 'engine:timers';
export const MESSAGE_QUEUE = 'engine:messages';
/** Each job answers a task whose answer was known when it opened. */
export const ANSWER_QUEUE = 'engine:answers';
export const SIGNAL_QUEUE = 'engine:signals';
export const TIMER_START_QUEUE = 'engine:timer-starts';
/** Jobs of any of the engine's queues whose step proved too long to share a batch. */
export const LONG_STEP_QUEUE = 'engine:long-steps';

const EXTERNAL = 'external:';

/** The queue of a job type that workers outside the service take, through the gateway. */
export function externalQueue(jobType: string): string {
  return EXTERNAL + jobType;
}

export function jobTypeOf(queue: string): string {
  return queue.startsWith(EXTERNAL) ? queue.slice(EXTERNAL.length) : queue;
}
