import type { Tree } from './read-tree.js';

const MAX_VALUE_LENGTH = 80;
const MAX_SENTENCE_LENGTH = 400;
/** How much of a long expression is shown on each side of what changed in it. */
const CONTEXT_LENGTH = 20;

const STRING_OR_GAP = /("[^"\\]*(?:\\.[^"\\]*)*"?)|(?:\s+|\/\/.*|\/\*[^]*?(?:\*\/|$))+/g;
const STRING_OR_NEEDLESS_SPACE = /("[^"\\]*(?:\\.[^"\\]*)*"?)|(?<!\w) | (?!\w)/g;

export interface Value {
  shown: string;
  /** The same for two values that differ only in their layout. */
  meaning: string;
}

export function plainValue(text: string): Value {
  return { shown: text, meaning: text };
}

/** A FEEL expression, on one line and without its comments. */
export function expressionValue(text: string): Value {
  const shown = text.replace(STRING_OR_GAP, (_gap, string?: string) => string ?? ' ').trim();
  return { shown, meaning: shown.replace(STRING_OR_NEEDLESS_SPACE, '$1') };
}

export function shortened(text: string, maxLength = MAX_VALUE_LENGTH): string {
  return text.length > maxLength ? `${text.slice(0, maxLength - 1)}…` : text;
}

export function quoted(name: string): string {
  return `"${shortened(name.replace(/\s+/g, ' ').trim())}"`;
}

/** Turns `scriptTask` into "script task". */
export function inWords(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

/** An element as people know it: by its name, or else by its id. */
export function nameOf({ attributes: { name, id = '' } }: Tree): string {
  return quoted(name?.trim() || id);
}

/** Words a change, such as "2800 became 3200". For long values it shows only the part that differs. */
export function became({ shown: before }: Value, { shown: after }: Value): string {
  const shorter = Math.min(before.length, after.length);
  let [sameStart, sameEnd] = [0, 0];
  if (Math.max(before.length, after.length) > MAX_VALUE_LENGTH) {
    while (sameStart < shorter && before[sameStart] === after[sameStart]) sameStart++;
    while (sameEnd < shorter - sameStart && before.at(-1 - sameEnd) === after.at(-1 - sameEnd))
      sameEnd++;
  }
  const cutStart = Math.max(0, sameStart - CONTEXT_LENGTH);
  const cutEnd = Math.max(0, sameEnd - CONTEXT_LENGTH);
  const excerpt = (text: string): string => {
    const middle = text.slice(cutStart, text.length - cutEnd);
    return shortened(`${cutStart ? '…' : ''}${middle}${cutEnd ? '…' : ''}`) || 'nothing';
  };
  return `${excerpt(before)} became ${excerpt(after)}`;
}

/** Keeps at most `count` sentences. If there are more, the last counts the rest, and ends with `where`. */
export function atMost(count: number, sentences: string[], where = ''): string[] {
  const kept = sentences.length > count ? sentences.slice(0, count - 1) : sentences;
  const rest = sentences.length - kept.length;
  return [...kept, ...(rest > 0 ? [`And ${rest} more changes${where}.`] : [])].map((sentence) =>
    // A cut may split a surrogate pair, and PostgreSQL can store neither half a pair nor a NUL.
    shortened(sentence, MAX_SENTENCE_LENGTH).replace(/[\0\p{Surrogate}]/gu, ''),
  );
}
