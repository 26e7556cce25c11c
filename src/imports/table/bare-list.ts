import { hasLongNumber } from './row-kinds.js';
import type { Line } from './text-rows.js';

/** Digits in groups stay together, so that 046 454 286 is one entry and can be masked as a SIN. */
const GROUPED = String.raw`\d{1,4}(?:(,|[ \u00A0\u202F-]{1,3})\d{3})(?:\1\d{3}){1,2}(?:[.,]00?)?(?!\d)`;
const WITH_DECIMAL_COMMA = String.raw`\d,\d+e\+\d+|\d+,00?(?!\d)`;
const WORD = new RegExp(String.raw`${GROUPED}|${WITH_DECIMAL_COMMA}|[^\s,;|]+|\t`, 'gi');

/** The entries of a list of numbers. A line with no number becomes an entry too, so that it gets reported. */
export function* entriesOf(lines: Iterable<Line>): Generator<Line> {
  for (const { line, text } of lines) {
    let hasEntry = false;
    // After a name or in a later column, a short number is something else, such as an amount.
    let isAside = false;
    for (const [word] of text.replace(/=?"([\d\s,.]{1,20})"/g, '$1').matchAll(WORD)) {
      const isLong = hasLongNumber(word) && !word.includes('@');
      if (isLong || (!isAside && /^\W*\d+\W*$|\d{4}.*\p{L}/u.test(word.slice(0, 80)))) {
        yield { line, text: word };
        hasEntry = true;
        isAside = false;
      } else {
        isAside = true;
      }
    }
    if (!hasEntry) yield { line, text: text.trim() };
  }
}
