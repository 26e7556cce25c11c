/** The most data that one instance may store, with the processes that it called, in characters of JSON. */
export const MAX_STATE_SIZE = 4_000_000;
export const MAX_VALUE_DEPTH = 100;
export const MAX_TOKENS = 10_000;
export const MAX_WAITS = 5_000;
export const MAX_CALL_DEPTH = 32;
/** The longest job type, message name, correlation key, error code or id. */
export const MAX_NAME_LENGTH = 256;
/** The longest message of an incident. A longer one is cut. */
export const MAX_MESSAGE_LENGTH = 10_000;
export const MAX_LOOP_ITEMS = 1_000;
/** How many waits may be answered in a row, each less than REST_MS after the one before. */
export const MAX_QUICK_ROUNDS = {
  timer: 100,
  message: 1_000,
  signal: 1_000,
  task: 10_000,
  job: 10_000,
};
export const REST_MS = 1_000;
/** How many signals may follow from one another, across instances, with no other wait between them. */
export const MAX_SIGNAL_CHAIN = 16;

/** The most characters that a model or a form may have. */
export const MAX_FILE_SIZE = 4_000_000;
