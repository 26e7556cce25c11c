// Makes sure that a checkout has PostgreSQL's server to run. Needs the build.
import { findBinaries, OLDEST_MAJOR } from '../dist/database/postgres-binaries.js';
import { requireProgram } from './programs.js';

const hasOwnDatabase = process.argv.includes('--to-serve') && process.env.DATABASE_URL?.trim();
if (!hasOwnDatabase) {
  await requireProgram({
    name: `PostgreSQL ${OLDEST_MAJOR} or later`,
    find: findBinaries,
    packages: {
      usual: 'postgresql',
      dnf: 'postgresql-server',
      zypper: 'postgresql-server',
      brew: 'postgresql@17',
    },
    byHand: 'Install it, and put its initdb on PATH.',
  });
}
