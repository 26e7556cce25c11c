// Makes sure that a checkout has the programs that only the tests run.
import { findChromium, findProgram, requireProgram } from './programs.js';

if (process.env.CHROMIUM && !findChromium()) {
  console.error(`CHROMIUM is set to ${process.env.CHROMIUM}, which does not exist.`);
  process.exit(1);
}
await requireProgram({
  name: 'Chromium',
  find: findChromium,
  packages: { usual: 'chromium', brew: '--cask google-chrome' },
  byHand: 'Install it or Chrome, and put it on PATH or its path in CHROMIUM.',
});
for (const name of ['PgBouncer', 'OpenSSL', 'bash', 'curl', 'jq']) {
  const program = name.toLowerCase();
  await requireProgram({
    name,
    find: () => findProgram(program),
    packages: { usual: program },
    byHand: `Install it, and put ${program} on PATH.`,
  });
}
