import { execFileSync, spawn } from 'node:child_process';
import { chmodSync, mkdtempSync } from 'node:fs';

// Waits for its input to close, which happens however the run ends, even by kill -9.
const CLEAN_UP = `
  read -r _
  find "$0" -name postmaster.pid -exec head -n 1 {} ';' | xargs kill -QUIT
  for attempt in 1 2 3 4 5; do sleep 1; rm -rf "$0" && break; done
`;

/** Jest's global set-up. For PostgreSQL it only makes room: the first test that needs it starts it. */
export default function setUp() {
  // The tests' nodes run the built service, so it must be up to date.
  execFileSync(process.execPath, ['scripts/build.js', '--service-only'], { stdio: 'inherit' });
  // Not TMPDIR, which may be too long for a socket or closed to PostgreSQL's user.
  const directory = mkdtempSync('/tmp/aq-test-');
  chmodSync(directory, 0o711);
  process.env.TEST_RUN_DIRECTORY = directory;
  spawn('sh', ['-c', CLEAN_UP, directory], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  }).unref();
}
