/**
 * What a policy tells the student, as a list of texts in `result.notes`. Anything else there
 * is an ordinary value.
 */
export function notesIn({ notes }: Record<string, unknown>): string[] | undefined {
  const isTexts = Array.isArray(notes) && notes.every((note) => typeof note === 'string');
  return isTexts ? notes : undefined;
}
