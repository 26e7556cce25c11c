/**
 * SQL that joins a table's key to a list of rows. With `=`, statistics that say "empty" can make the
 * planner scan the table and search the list for each row; a range leaves it only the index lookup.
 */
export function sameKey(key: string, listed: string): string {
  return `${key} between ${listed} and ${listed}`;
}

/** JSON texts as one value. They hold no line break, which saves escaping every quote for an array. */
export function jsonLines(texts: string[]): string {
  return texts.join('\n');
}

/** SQL for the text array in a parameter that `jsonLines` made. */
export function splitLines(parameter: string): string {
  return `string_to_array(${parameter}, chr(10))`;
}
