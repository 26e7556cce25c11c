/** Today's date in UTC, as YYYY-MM-DD. Days in that form can be compared as text. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

/** Whether the second day is more than this many months after the first. */
export function isMonthsAfter(first: string, months: number, second: string): boolean {
  const monthOf = (day: string): number =>
    12 * Number(day.slice(0, -6)) + Number(day.slice(-5, -3));
  const apart = monthOf(second) - monthOf(first);
  return apart === months ? second.slice(-2) > first.slice(-2) : apart > months;
}
