/** How a number is typed: in dollars if its name ends in `Cents`, and otherwise as it is. */
interface Notation {
  show: (value: number) => string;
  /** Gives nothing for a text that is no number, could be two, or that a number cannot represent exactly. */
  read: (typed: string) => number | undefined;
  /** What to say then, after the field's name. */
  advice: string;
}

/** The marks between a number's groups of digits, beside spaces, and before its decimals. */
interface Marks {
  group: string;
  decimal: string;
}

type ToNumber = (sign: string, whole: string, fraction: string) => number | undefined;

const ENGLISH: Marks = { group: ',', decimal: '.' };
const exactly = new Intl.NumberFormat('en', { useGrouping: false, maximumSignificantDigits: 21 });

const toCents: ToNumber = (sign, whole, fraction) =>
  whole.length > 12 || fraction.length > 2
    ? undefined
    : Number(sign + whole + fraction.padEnd(2, '0')) || 0;

const toPlain: ToNumber = (sign, whole, fraction) => {
  const exact = `${sign}${whole.replace(/^0+/, '') || '0'}.${fraction}`.replace(/\.?0*$/, '');
  return exactly.format(Number(exact)) === exact ? Number(exact) : undefined;
};

function readWith(
  { group, decimal }: Marks,
  typed: string,
  toNumber: ToNumber,
): number | undefined {
  // The groups in the middle have two digits in India.
  const grouped = `[1-9]\\d{0,2}(?:[${group}\\s]\\d{3})+|[1-9]\\d?(?:,\\d\\d)+,\\d{3}`;
  const match = new RegExp(`^([-−]?)\\s*(${grouped}|\\d*)(?:[${decimal}](\\d*))?$`).exec(typed);
  const [, minus, whole = '', fraction = ''] = match ?? [];
  if (!whole && !fraction) return undefined;
  return toNumber(minus ? '-' : '', whole.replace(/\D/g, ''), fraction);
}

export function notationsIn(locale: string | undefined): { dollars: Notation; plain: Notation } {
  const local = new Intl.NumberFormat(locale, { numberingSystem: 'latn' });
  const parts = local.formatToParts(1_234_567.8);
  const markOf = (type: string): string => parts.find((part) => part.type === type)?.value ?? '';
  const own: Marks = { group: markOf('group').replace(/['’]/, "'’"), decimal: markOf('decimal') };
  const withOwnMark = (text: string): string => text.replace('.', own.decimal);

  /** The pages are in English, so a person may write either way. If the two readings differ, neither is taken. */
  function read(typed: string, toNumber: ToNumber): number | undefined {
    const [asOwn, asEnglish] = [own, ENGLISH].map((marks) => readWith(marks, typed, toNumber));
    // In French, "12,000" is twelve with too many decimals for an amount, and not twelve thousand.
    if (asOwn === undefined) return /,\d+$/.test(typed) ? undefined : asEnglish;
    return asEnglish === undefined || asEnglish === asOwn ? asOwn : undefined;
  }

  const ofAmbiguity = own.decimal === '.' ? '' : '. After three decimals, add a 0';
  return {
    dollars: {
      show: (cents) => withOwnMark((cents / 100).toFixed(2)),
      read: (typed) => read(typed.trim().replace(/^([-−]?)\$\s*|\s*\$$/g, '$1'), toCents),
      advice: `must be an amount in dollars, such as ${local.format(12_000)} or ${withOwnMark('950.50')}`,
    },
    plain: {
      show: (value) => withOwnMark(exactly.format(value)),
      read: (typed) => read(typed.trim(), toPlain),
      advice: `must be a number of at most 15 digits, such as 12 or ${withOwnMark('0.5')}${ofAmbiguity}`,
    },
  };
}

export const { dollars: DOLLARS, plain: PLAIN } = notationsIn(globalThis.navigator?.language);
