// The console imports this file too, so it must import nothing else from the service.
import { TextDecoder } from '@exodus/bytes/encoding-lite.js';

const DECLARED_ENCODING = /(?<=^\s*<\?xml\s[^>]{0,100}encoding\s*=\s*["'])[\w.:-]+/;
/** What browsers and file managers add to the name of a copy. */
const COPY_MARKS = /^cop(?:y of|ie de) |(?:[ _-]*(?:\(\d+\)|\d+|copy|copie))+(?=\.json$)/g;

/**
 * The text of a model, a form or a schema. `settingFiles` are the names that make a file one of a
 * policy's settings. The error's message begins with `name`.
 */
export function decodePolicyFile(name: string, bytes: Uint8Array, settingFiles: string[]): string {
  const own = name.replace(/.*[/\\]/, '').toLowerCase();
  const original = own.replace(COPY_MARKS, '');
  if (original !== own && settingFiles.includes(original))
    throw new Error(
      `${name}: under this name it would be a task's form. Rename it to ${original}.`,
    );

  const declared = DECLARED_ENCODING.exec(new TextDecoder().decode(bytes.subarray(0, 200)))?.[0];
  // UTF-8 is tried first, because editors save as UTF-8 and leave the declaration as it was. Accented letters
  // in another encoding are not valid UTF-8, so such a file falls through to its declared encoding.
  const text = decode(bytes, 'utf-8') ?? (declared && decode(bytes, declared));
  if (text === undefined || text.includes('\0'))
    throw new Error(
      `${name}: the file is not in UTF-8, or in an encoding that it declares. Save it as UTF-8.`,
    );
  if (text.trim() === '') throw new Error(`${name}: the file is empty.`);
  // From here on the text travels as UTF-8, and Camunda would believe the old declaration.
  const isMisdeclared = declared && !/^utf-8$/i.test(declared) && /\P{ASCII}/u.test(text);
  return isMisdeclared ? text.replace(declared, 'UTF-8') : text;
}

function decode(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
