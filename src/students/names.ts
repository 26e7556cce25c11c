/** A name's words, without case, accents or apostrophes. */
export function wordsOfName(name: string): string[] {
  const plain = name
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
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
