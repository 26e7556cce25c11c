/**
 * SQL that joins a table's key to a list of rows. With `=`, statistics that say "empty" can make the
 * planner scan the table and search the list for each row; a range leaves it only the index lookup.
 */
export function sameKey(key: string, listed: string): string {
  return `${key} between ${listed} and ${listed}`;
}

/**
 * Joins JSON texts, which contain no line break, into one parameter. An array would need every quote escaped.
 */
export function jsonLines(texts: string[]): string {
  return texts.join('\n');
}

/** SQL for the text array in a parameter that `jsonLines` made. */
export function splitLines(parameter: string): string {
  return `string_to_array(${parameter}, chr(10))`;
}
