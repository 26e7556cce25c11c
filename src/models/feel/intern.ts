/**
 * Returns the single copy of a text that V8 keeps for property names. Two such copies are compared by
 * address, whereas a name cut out of a file is compared letter by letter at each lookup.
 */
export function intern(text: string): string {
  const names = Object.create(null) as Record<string, true>;
  names[text] = true;
  return Object.keys(names)[0] ?? text;
}
