// Search terms are stored, so changing how they are made needs a migration that rebuilds them.

/** Unicode normalization leaves these letters as they are, but people type them as plain letters. */
const PLAIN_LETTERS: Partial<Record<string, string>> = {
  æ: 'ae',
  ð: 'd',
  đ: 'd',
  ə: 'e',
  ħ: 'h',
  ı: 'i',
  ł: 'l',
  ŋ: 'n',
  ø: 'o',
  œ: 'oe',
  ß: 'ss',
  ŧ: 't',
  þ: 'th',
  ς: 'σ',
};
const APOSTROPHES = /[’‘ʼʻʹ`´′]/g;
const WORD = /[\p{L}\p{N}]+/gu;
/** Chinese, Japanese and Korean names have no spaces, so a word may start at any character or syllable. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u1100-\u115f]/gu;
const CAPITAL_WITHIN = /(?<=\p{Ll}\p{M}*)\p{Lu}/gu;
/** This many characters keep a term or a key far below the size limit of an index entry. */
const LONGEST_TERM = 100;

function plain(text: string): string {
  return text
    .replace(APOSTROPHES, "'")
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase()
    .replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** A name's words, without case, accents or apostrophes. */
export function wordsOfName(name: string): string[] {
  return plain(name).replaceAll("'", '').match(WORD) ?? [];
}

/** Whether the name has every word of the other, in any order. */
export function hasEveryWord(name: string, wanted: string): boolean {
  const words = wordsOfName(name);
  const wantedWords = wordsOfName(wanted);
  return wantedWords.length > 0 && wantedWords.every((word) => words.includes(word));
}

/** False if either name is unknown. */
export function haveNoWordInCommon(one: string, other: string): boolean {
  const [words, others] = [wordsOfName(one), wordsOfName(other)];
  return words.length > 0 && others.length > 0 && !words.some((word) => others.includes(word));
}

/** Splits a name at spaces, and each piece into parts: "Jean-Luc O'Brien" gives [[jean, luc], [o, brien]]. */
export function partsOfName(name: string): string[][] {
  return plain(name)
    .split(/\s+/)
    .map((stretch) => stretch.replace(UNSPACED, '-$&').match(WORD) ?? [])
    .filter((parts) => parts.length > 0);
}

function termOf(parts: string[]): string {
  const term = parts.join('');
  return term.length > LONGEST_TERM ? [...term].slice(0, LONGEST_TERM).join('') : term;
}

/**
 * The terms by which a name is found, as the text of a `tsvector`. Each part starts a term that runs on
 * to the next space, so "O'Brien" has obrien and brien, and "LeBlanc" has leblanc and blanc.
 */
export function searchTermsOf(name: string): string {
  return partsOfName(name.replace(CAPITAL_WITHIN, '-$&'))
    .flatMap((parts) => parts.map((_, start) => termOf(parts.slice(start))))
    .join(' ');
}

/**
 * Makes the text of a `tsquery` from the `partsOfName` of what was typed. Each piece must be the start
 * of a stored term, or else each of its parts must be.
 */
export function searchQueryOf(typed: string[][]): string {
  const starting = (parts: string[]): string => `${termOf(parts)}:*`;
  const either = (parts: string[]): string =>
    `(${starting(parts)} | ${parts.map((part) => starting([part])).join(' & ')})`;
  return typed.map((parts) => (parts.length > 1 ? either(parts) : starting(parts))).join(' & ');
}

/** A student number without case, accents, spaces or punctuation. It is empty if nothing else is in it. */
export function keyOfStudentNumber(studentNumber: string): string {
  return termOf(wordsOfName(studentNumber));
}
