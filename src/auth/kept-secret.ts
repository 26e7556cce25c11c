import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, mkdir, open, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/** The random secret in a file, which is made on first use. `remedy` is for a damaged file. */
export async function keptSecret(file: string, remedy: string): Promise<string> {
  await mkdir(dirname(file), { recursive: true });
  if (!existsSync(file)) await createSecret(file);
  const secret = (await readFile(file, 'utf8')).trim();
  if (secret.length < 32) throw new Error(`${file} is damaged; ${remedy}`);
  return secret;
}

/** A link appears whole and never replaces a file, so processes that start together agree. */
async function createSecret(file: string): Promise<void> {
  const draft = `${file}.${randomUUID()}`;
  await writeFile(draft, randomBytes(32).toString('base64url'), { mode: 0o600, flush: true });
  try {
    await link(draft, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    await rm(draft);
  }
  // Otherwise a power cut could lose the file and keep the data that was encrypted with it.
  const directory = await open(dirname(file));
  await directory.sync().finally(() => directory.close());
}
