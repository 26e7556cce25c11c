import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

export const OLDEST_MAJOR = 14;

/**
 * Where packages install the server outside PATH: a directory, a pattern for its subdirectories,
 * and the path from those to the binaries.
 */
const PACKAGED: [string, RegExp, string][] = [
  ['/usr/lib/postgresql', /^\d+$/, 'bin'],
  ['/usr', /^pgsql-\d+$/, 'bin'],
  ['/usr/lib', /^postgresql\d+$/, 'bin'],
  ['/usr/libexec', /^postgresql\d+$/, '.'],
  ['/opt/homebrew/opt', /^postgresql/, 'bin'],
  ['/usr/local/opt', /^postgresql/, 'bin'],
  ['/Applications/Postgres.app/Contents/Versions', /^\d+$/, 'bin'],
];

/** The directory of this machine's PostgreSQL server: of the given major version, or the newest. */
export function findBinaries(major?: number): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const packaged = PACKAGED.filter(([parent]) => existsSync(parent)).flatMap(
    ([parent, pattern, rest]) =>
      readdirSync(parent)
        .filter((name) => pattern.test(name))
        .map((name) => join(parent, name, rest)),
  );
  return [...new Set([...onPath, ...packaged].map((directory) => resolve(directory)))]
    .filter((directory) =>
      ['postgres', 'initdb'].every((name) => existsSync(join(directory, name))),
    )
    .map((directory) => ({ directory, version: majorVersionIn(directory) }))
    .filter(({ version }) => (major === undefined ? version >= OLDEST_MAJOR : version === major))
    .sort((a, b) => b.version - a.version)[0]?.directory;
}

function majorVersionIn(directory: string): number {
  try {
    const banner = execFileSync(join(directory, 'postgres'), ['--version'], { stdio: 'pipe' });
    return Number(/\d+/.exec(banner.toString())?.[0]);
  } catch {
    // A broken installation must not hide a working one.
    return NaN;
  }
}
