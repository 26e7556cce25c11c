// Makes sure that a checkout has PostgreSQL's server to run. Needs the build.
import { spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline/promises';
import { findBinaries, OLDEST_MAJOR } from '../dist/database/postgres-binaries.js';

const isRoot = process.getuid?.() === 0;
const sudo = isRoot ? '' : 'sudo ';
const INSTALL_LINES = {
  'apt-get': `${sudo}sh scripts/apt-install.sh postgresql`,
  dnf: `${sudo}dnf install -y postgresql-server`,
  apk: `${sudo}apk add postgresql`,
  pacman: `${sudo}pacman -S --needed --noconfirm postgresql`,
  zypper: `${sudo}zypper --non-interactive install postgresql-server`,
  brew: 'brew install postgresql@17',
};

function succeeds(line, stdio = 'ignore') {
  return spawnSync('/bin/sh', ['-c', line], { stdio }).status === 0;
}

async function mayRun(line) {
  // With nobody to ask, only root goes ahead, as in a container.
  if (!process.stdin.isTTY) return isRoot;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal
    .question(`PostgreSQL is not installed. Run "${line}"? [Y/n] `)
    .catch(() => 'no');
  terminal.close();
  return /^(y|yes|)$/i.test(answer.trim());
}

const hasOwnDatabase = process.argv.includes('--to-serve') && process.env.DATABASE_URL?.trim();
if (!hasOwnDatabase && !findBinaries()) {
  const [, line] =
    Object.entries(INSTALL_LINES).find(([tool]) => succeeds(`command -v ${tool}`)) ?? [];
  const installed = line && (await mayRun(line)) && succeeds(line, ['inherit', 2, 2]);
  if (!findBinaries()) {
    const advice = line && !installed ? `Run: ${line}` : 'Install it, and put its initdb on PATH.';
    console.error(`PostgreSQL ${OLDEST_MAJOR} or later is needed. ${advice}`);
    process.exit(1);
  }
}
