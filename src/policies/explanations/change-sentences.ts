import type { WordedChange } from '../wording.js';

const MAX_SENTENCES = 20;
/** A longer value does not fit in a sentence. */
const MAX_VALUE_LENGTH = 80;

export function changeSentences(changes: WordedChange[], prefix = ''): string[] {
  const sentences = changes.slice(0, MAX_SENTENCES).map(({ title, before, after }) => {
    const values = [before ?? 'none', after ?? 'none'];
    return values.some(({ length }) => length > MAX_VALUE_LENGTH) || before === after
      ? `${prefix}${title} changed.`
      : `${prefix}${title} went from ${values.join(' to ')}.`;
  });
  const more = changes.length - sentences.length;
  return more > 0 ? [...sentences, `And ${more} more changed.`] : sentences;
}
