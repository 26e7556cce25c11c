import { readFile } from 'node:fs/promises';
import { messageOf, UsageError } from '../errors.js';

/** Reads UTF-8. With `fatal` off, other bytes become replacement characters. */
export async function readText(file: string, fatal = true): Promise<string> {
  try {
    return new TextDecoder('utf-8', { fatal }).decode(await readFile(file));
  } catch (error) {
    throw new UsageError(`${file}: cannot be read: ${messageOf(error)}`);
  }
}
