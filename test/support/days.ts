const now = new Date();
const LAST_AUTUMN = now.getUTCFullYear() - (now.getUTCMonth() === 11 ? 0 : 1);

/**
 * A day such as `10-30` in the year of the last autumn, as YYYY-MM-DD. Whenever the tests run, that
 * term still takes applications, and its days up to the end of November are in the past.
 */
export function day(monthAndDay: string, yearsLater = 0) {
  return `${LAST_AUTUMN + yearsLater}-${monthAndDay}`;
}
