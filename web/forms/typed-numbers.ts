import { readCents } from '../ui/format.js';

/** How a number is typed: in dollars if its name ends in `Cents`, and otherwise as it is. */
interface Notation {
  show: (value: number) => string;
  /** Gives nothing for a text that is no number, or that a number cannot hold exactly. */
  read: (typed: string) => number | undefined;
  /** What to say then, after the field's name. */
  advice: string;
}

export const DOLLARS: Notation = {
  show: (cents) => (cents / 100).toFixed(2),
  read(typed) {
    const unsigned = typed.trim().replace(/^-/, '');
    const cents = readCents(unsigned);
    return cents && unsigned !== typed.trim() ? -cents : cents;
  },
  advice: 'must be an amount in dollars, such as 12,000 or 950.50',
};

const plain = new Intl.NumberFormat('en', { useGrouping: false, maximumSignificantDigits: 21 });

export const PLAIN: Notation = {
  show: (value) => plain.format(value),
  read(typed) {
    const match = /^(-?)(?=\.?\d)0*(\d*)(?:\.(\d*?)0*)?$/.exec(typed.trim());
    if (!match) return undefined;
    const [, sign, whole, fraction] = match;
    const exact = `${sign}${whole || '0'}${fraction ? `.${fraction}` : ''}`;
    return plain.format(Number(exact)) === exact ? Number(exact) : undefined;
  },
  advice: 'must be a number of at most 15 digits, such as 12 or 0.5',
};
