import { randomBytes } from 'node:crypto';
import { queryOnce } from './postgres.js';

export const LOG_FUNCTIONS = [
  'pg_current_wal_lsn()',
  'pg_current_wal_flush_lsn()',
  'pg_last_wal_replay_lsn()',
  'pg_walfile_name(pg_lsn)',
];

/** Gives an empty database to a new, ordinary role that may not read the log. Returns its name. */
export async function createRoleWithoutLog(url: string) {
  const role = `owner_${randomBytes(6).toString('hex')}`;
  await queryOnce(
    url,
    `create role ${role} login; create schema aq authorization ${role};
     revoke execute on function ${LOG_FUNCTIONS.join()}, pg_current_wal_insert_lsn,
       pg_control_system, pg_control_checkpoint, pg_control_recovery from public`,
  );
  return role;
}
