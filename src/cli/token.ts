import type { Role } from '../auth/caller.js';
import { localSecret, mintToken } from '../auth/local-tokens.js';
import { UsageError } from '../errors/errors.js';
import { readSettings, type Settings } from '../settings/settings.js';

export interface TokenOptions {
  subject?: string;
  location?: string[];
  expiresIn?: string;
  name?: string;
  email?: string;
}

const SECONDS_IN: Record<string, number> = { '': 1, s: 1, m: 60, h: 3600, d: 86_400 };

export async function printToken(role: Role, options: TokenOptions): Promise<void> {
  console.log(await localToken(readSettings(process.env), role, options));
}

/** With no options, every command and sign-in link stands for the same person in each role. */
export async function localToken(
  settings: Settings,
  role: Role,
  { subject = `${role}-1`, location, expiresIn = '12h', name, email }: TokenOptions = {},
): Promise<string> {
  const [, amount, unit = ''] = /^(\d{1,9})([smhd]?)$/.exec(expiresIn) ?? [];
  const expiresInSeconds = Number(amount) * (SECONDS_IN[unit] ?? 1);
  if (!(expiresInSeconds > 0)) {
    throw new UsageError('--expires-in must be a time such as 90, 15m, 12h or 7d.');
  }
  const locations = location ?? (role === 'institution' ? ['ABCD'] : []);
  return mintToken(await localSecret(settings), {
    subject,
    roles: [role],
    locations,
    expiresInSeconds,
    name,
    email,
  });
}
