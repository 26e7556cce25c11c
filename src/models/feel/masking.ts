// Camunda's parser takes more spaces and names than lezer-feel's grammar does. Both rewrites here
// keep the source's length, so that positions in the tree are positions in the source.

const STRING = String.raw`"(?:[^"\\]|\\[^])*"?`;
const QUOTED_NAME = '`[^`]+`';
const COMMENT = String.raw`//[^\n]*|/\*[^]*?\*/`;
const OPEN_COMMENT = String.raw`/\*[^]*`;
const SPACE = String.raw`[^\S \n]|[\u0085\u180e\u200b]`;
const GAP = new RegExp(`${COMMENT}|${SPACE}|(${STRING}|${QUOTED_NAME}|${OPEN_COMMENT})`, 'g');

/** Turns comments, and every character that FEEL counts as a space, into plain spaces. */
export function plainSpaces(source: string): string {
  return source.replace(GAP, (gap, kept: string | undefined) => kept ?? ' '.repeat(gap.length));
}

const phrases = (...list: string[]): string => list.join('|').replaceAll(' ', '\\s+');
const NAME_PART = String.raw`[\w$\u0080-\uffff]`;
const word = (choices: string): string => `(?<!${NAME_PART})(?:${choices})(?!${NAME_PART})`;

const TYPES = phrases(
  'function',
  'date and time',
  'days and time duration',
  'years and months duration',
  'day-time-duration',
  'year-month-duration',
);
const LIST_TYPE = String.raw`(?:list\s*<\s*)+\w[\w -]{0,40}(?:\s*>)+`;
const FUNCTIONS = phrases('get or else', 'date and time', 'years and months duration');
const JOINERS = 'in|and|or|return|satisfies|then|else';
const KEYWORDS = `${JOINERS}|for|some|every|if|between|instance|function`;
// The bracket that ends a range such as `[1..5[` starts no operand.
const OPENING = String.raw`[-+*/=({,:]|(?<!\.\.[^\[\],]{1,80})\[`;
const BEFORE_OPERAND = String.raw`^|${OPENING}|(?<!\.)${word(`${JOINERS}|if`)}`;
const AFTER_OPERAND = String.raw`$|[+*/=!<>)\]},]|\.(?!\d)|${word(JOINERS)}(?!\s*\()|instance\s+of\b`;
const NO_LOOP_NAME = String.raw`[-(\[]|${word(JOINERS)}|between\s(?!\s*in\b)`;
const AWKWARD_NAME = [
  QUOTED_NAME,
  word('external'),
  String.raw`${word(FUNCTIONS)}(?=\s*\()`,
  String.raw`(?<=[^.]\.)${word(KEYWORDS)}`,
  String.raw`${word(KEYWORDS)}(?=\s*:)`,
  // The remaining words are keywords or names, depending on what stands beside them.
  String.raw`${word('for|some|every')}(?=\s*(?:${AFTER_OPERAND}|${NO_LOOP_NAME}))`,
  String.raw`${word('instance')}(?!\s+of\b)`,
  String.raw`${word('if|between')}(?=\s*(?:${AFTER_OPERAND}))`,
  String.raw`${word('between')}(?<=(?:${BEFORE_OPERAND})\s*between)`,
  String.raw`${word('and|or')}(?=\s*\()(?<=(?:${BEFORE_OPERAND})\s*(?:and|or))`,
].join('|');
const TOKEN = new RegExp(
  String.raw`(${STRING})|(\binstance\s+of\s+)(?:${LIST_TYPE}|${word(TYPES)})|${AWKWARD_NAME}`,
  'g',
);

/** Overwrites with underscores each name that the grammar would take for a keyword or could not read. */
export function maskNames(source: string): string {
  return source.replace(
    TOKEN,
    (token, kept: string | undefined, lead: string | undefined) =>
      kept ?? (lead ?? '').padEnd(token.length, '_'),
  );
}
