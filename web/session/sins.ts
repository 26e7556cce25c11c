// A browser writes sessionStorage to disk, and brings it back with a closed tab. So whatever a
// person typed goes through this file on its way there, and is stored without any SIN.

/** Nine digits, together or in threes. An address writes a space as a plus. */
const NINE_DIGITS = /(?<!\d\.?)\d{3}(?:[\s\p{Dash}.+]{0,3}\d{3}){2}(?!\d)/gu;

/** Every real SIN passes the Luhn check, which nine in ten other numbers fail. */
function passesLuhn(number: string): boolean {
  const digits = [...number.replace(/\D/g, '')].map(Number);
  const sum = digits.reduce(
    (total, digit, index) => total + (index % 2 ? 2 * digit - (digit > 4 ? 9 : 0) : digit),
    0,
  );
  return sum % 10 === 0;
}

export function replaceSins(text: string, replacement = ''): string {
  return text.replace(NINE_DIGITS, (number) => (passesLuhn(number) ? replacement : number));
}

/** A form's field may contain JSON, which has to stay valid. */
export function fieldWithoutSins(field: string): string {
  if (!field.startsWith('{')) return replaceSins(field);
  try {
    return JSON.stringify(JSON.parse(field), (_name, value: unknown) => {
      if (typeof value === 'string') return replaceSins(value);
      return typeof value === 'number' && replaceSins(String(value)) === '' ? undefined : value;
    });
  } catch {
    return replaceSins(field);
  }
}

/** The page and its filters, to come back to after a sign-in. */
export function storablePage(): string {
  return location.hash.replace(/\?.*/, (filters) => replaceSins(filters));
}
