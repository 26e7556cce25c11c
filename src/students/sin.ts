/** The nine digits of a Social Insurance Number, or undefined if the text is not one or its check digit is wrong. */
export function normalizeSin(text: string): string | undefined {
  const digits = withoutSpacesAndDashes(text);
  return /^\d{9}$/.test(digits) && passesLuhnCheck(digits) ? digits : undefined;
}

export function withoutSpacesAndDashes(text: string): string {
  return text.replace(/[\s\p{Dash}]+/gu, '');
}

function passesLuhnCheck(digits: string): boolean {
  let sum = 0;
  for (let index = 0; index < digits.length; index++) {
    const weighted = Number(digits[index]) * (index % 2 === 0 ? 1 : 2);
    sum += weighted > 9 ? weighted - 9 : weighted;
  }
  return sum % 10 === 0;
}
