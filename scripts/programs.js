// Finds the programs that a checkout needs, and installs one that is missing.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';

const isRoot = process.getuid?.() === 0;
const sudo = isRoot ? '' : 'sudo ';
const INSTALL_COMMANDS = {
  'apt-get': `${sudo}sh scripts/apt-install.sh`,
  dnf: `${sudo}dnf install -y`,
  apk: `${sudo}apk add`,
  pacman: `${sudo}pacman -S --needed --noconfirm`,
  zypper: `${sudo}zypper --non-interactive install`,
  brew: 'brew install',
};

/** The first of these names or paths that exists. Debian keeps servers off a user's PATH. */
export function findProgram(...names) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'].filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
}

export function findChromium() {
  if (process.env.CHROMIUM) return findProgram(process.env.CHROMIUM);
  const onMac = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  return findProgram('chromium', 'chromium-browser', 'google-chrome', onMac);
}

async function mayRun(name, line) {
  // With nobody to ask, only root goes ahead, as in a container.
  if (!process.stdin.isTTY) return isRoot;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal
    .question(`${name} is not installed. Run "${line}"? [Y/n] `)
    .catch(() => 'no');
  terminal.close();
  return /^(y|yes|)$/i.test(answer.trim());
}

/** Exits with one line unless `find` succeeds. `packages` has a name for each manager, or `usual`. */
export async function requireProgram({ name, find, packages, byHand }) {
  if (find()) return;
  const manager = Object.keys(INSTALL_COMMANDS).find((tool) => findProgram(tool));
  const line = manager && `${INSTALL_COMMANDS[manager]} ${packages[manager] ?? packages.usual}`;
  const installed =
    line &&
    (await mayRun(name, line)) &&
    spawnSync('/bin/sh', ['-c', line], { stdio: ['inherit', 2, 2] }).status === 0;
  if (find()) return;
  console.error(`${name} is needed. ${line && !installed ? `Run: ${line}` : byHand}`);
  process.exit(1);
}
