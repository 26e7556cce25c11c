// The number is the id plus a constant, so finding one needs no index of its own.
const FIRST_NUMBER = 1_000_000_000;

export function numberOf(applicationId: number): string {
  return String(FIRST_NUMBER + applicationId);
}

/**
 * Undefined unless the text is ten digits, however they are grouped or quoted. The application need
 * not exist.
 */
export function idOfNumber(text: string): number | undefined {
  const digits = text.length > 40 ? '' : text.replace(/[\s,'"\p{Dash}\p{Cf}]/gu, '');
  return /^\d{10}$/.test(digits) ? Number(digits) - FIRST_NUMBER : undefined;
}
