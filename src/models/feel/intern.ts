/**
 * Gives the one copy of a text that V8 keeps for the names of properties. A name that was cut out of a
 * file is otherwise compared letter by letter at each lookup, and two interned ones by their addresses.
 */
export function intern(text: string): string {
  const names = Object.create(null) as Record<string, true>;
  names[text] = true;
  return Object.keys(names)[0] ?? text;
}
