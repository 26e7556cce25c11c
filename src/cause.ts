/** Who made a change, and why. */
export interface Cause {
  actor: string;
  reason?: string | null | undefined;
}
