/** A shorter subject would be found in a note by chance. */
const SHORTEST_SUBJECT = 4;

const LETTER_OR_DIGIT = '[0-9A-Za-z\\u00c0-\\u1fff]';

/**
 * The texts that can mean only one student. A student number is not among them, since a student can
 * type anything as that.
 */
export interface Identity {
  subjects: string[];
  names: string[];
  emails: string[];
  sins: string[];
}

/**
 * A regular expression, for JavaScript and PostgreSQL alike, that finds the student's SIN, address,
 * subject or full name as whole words. Undefined if they have none that can be looked for.
 */
export function mentionPattern({ subjects, names, emails, sins }: Identity): string | undefined {
  // One word, such as Mark, is also an ordinary word or someone else's name.
  const fullNames = names
    .map((name) => name.trim().split(/\s+/))
    .filter((words) => words.length > 1);
  const forms = [
    ...sins.map((sin) => [...sin].join('[ -]?')),
    ...emails.map(inAnyCase),
    ...subjects.filter(({ length }) => length >= SHORTEST_SUBJECT).map(inAnyCase),
    ...fullNames.map((words) => words.map(inAnyCase).join('[\\s_-]+')),
  ];
  if (forms.length === 0) return undefined;
  return `(?<!${LETTER_OR_DIGIT})(?:${forms.join('|')})(?!${LETTER_OR_DIGIT})`;
}

/** It spells out both cases of each letter, because how PostgreSQL folds them depends on its locale. */
function inAnyCase(text: string): string {
  const patternOf = (character: string): string => {
    if (/[!-/:-@[-`{-~]/.test(character)) return `\\${character}`;
    return `(?:${[...new Set([character, character.toLowerCase(), character.toUpperCase()])].join('|')})`;
  };
  return [...text].map(patternOf).join('');
}

function replaceIn(table: string, columns: string[], condition = 'true'): string {
  const changes = columns.map(
    (column) => `${column} = regexp_replace(${column}, $1, '[erased]', 'g')`,
  );
  const mentions = columns.map((column) => `${column} ~ $1`);
  return `update aq.${table} set ${changes.join()} where ${condition} and (${mentions.join(' or ')})`;
}

/**
 * These statements run in order. They remove mentions of the student from what people wrote about others.
 * `$1` is the student's `mentionPattern`.
 */
export const ERASE_MENTIONS = [
  // These two tables are very large, and their free text is only copied from the record. So they are scanned
  // only if the record has a mention.
  replaceIn('assessment_events', ['reason'], 'exists (select from aq.records where note ~ $1)'),
  replaceIn('notifications', ['message'], 'exists (select from aq.records where reason ~ $1)'),
  replaceIn('records', ['note', 'reason']),
  // A filter that chose assessments is kept as its target, and may contain any text.
  replaceIn('records', ['target'], `action is not null and target like '{%'`),
  replaceIn('batches', ['note', 'file_name']),
  replaceIn('batch_items', ['detail'], 'application_id is null and skipped_by_check'),
  replaceIn('appeals', ['reason', 'note', 'decision_reason']),
  replaceIn('scholastic_standings', ['note']),
  replaceIn('offering_changes', ['reason', 'note', 'decision_reason']),
  replaceIn('policy_releases', ['note']),
];
