import { execFile } from 'node:child_process';
import { chownSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

/** Takes a physical backup of a running cluster. With `asStandby`, the copy follows it once started. */
export async function copyCluster(from, to, { asStandby }) {
  mkdirSync(to.data, { mode: 0o700 });
  if (to.owner) chownSync(to.data, to.owner.uid, to.owner.gid);
  const binaries = dirname(realpathSync(join(from.binaries, 'postgres')));
  const options = ['--username=postgres', '--checkpoint=fast', '--no-sync', '--no-manifest'];
  if (asStandby) options.push('--write-recovery-conf');
  await promisify(execFile)(
    join(binaries, 'pg_basebackup'),
    [`--host=${from.sockets}`, `--pgdata=${to.data}`, ...options],
    { ...to.owner, cwd: '/', env: {} },
  );
}
