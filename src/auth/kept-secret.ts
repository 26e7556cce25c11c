import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, mkdir, open, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/** Reads the secret in a file, which is created on first use. `remedy` says what to do if it is damaged. */
export async function keptSecret(file: string, remedy: string): Promise<string> {
  await mkdir(dirname(file), { recursive: true });
  if (!existsSync(file)) await createSecret(file);
  const secret = (await readFile(file, 'utf8')).trim();
  if (secret.length < 32) throw new Error(`${file} is damaged; ${remedy}`);
  return secret;
}

/** A hard link is atomic and never replaces a file, so processes that start together get the same secret. */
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
