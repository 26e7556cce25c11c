/** Who made a change, and why. */
export interface Cause {
  actor: string;
  reason?: string | null | undefined;
}

/** For what the service does by itself as it starts. */
export const BY_SERVICE: Cause = { actor: 'assessment-queue' };
