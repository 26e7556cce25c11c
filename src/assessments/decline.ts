import type { JsonObject } from '../values/json.js';

/** A policy declines by putting a text in `result.declineReason`. */
export function declineReasonIn(result: JsonObject | null | undefined): string | null {
  const reason = result?.declineReason;
  return typeof reason === 'string' && reason.trim() !== '' ? reason : null;
}
