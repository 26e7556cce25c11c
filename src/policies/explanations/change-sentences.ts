import type { WordedChange } from '../wording.js';

const MAX_SENTENCES = 20;
/** A longer value does not fit in a sentence. */
const MAX_VALUE_LENGTH = 80;

/** With `isNew`, the earlier values are not known, so only the new ones are told. */
export function changeSentences(changes: WordedChange[], prefix = '', isNew = false): string[] {
  const sentences = changes.slice(0, MAX_SENTENCES).map(({ title, before, after }) => {
    const [was, is] = [before ?? 'none', after ?? 'none'];
    if (Math.max(was.length, is.length) > MAX_VALUE_LENGTH || was === is)
      return `${prefix}${title} ${isNew ? 'was given' : 'changed'}.`;
    return `${prefix}${title} ${isNew ? 'is' : `went from ${was} to`} ${is}.`;
  });
  const more = changes.length - sentences.length;
  return more > 0 ? [...sentences, `And ${more} more changed.`] : sentences;
}
