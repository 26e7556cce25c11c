import pg from 'pg';

export const STATEMENT_TIMEOUT_MS = 25_000;

/**
 * The settings that our statements and parsers rely on. A server, database or role may have other defaults.
 */
const ASSUMED = {
  datestyle: 'ISO, YMD',
  timezone: 'UTC',
  intervalstyle: 'postgres',
  bytea_output: 'hex',
  extra_float_digits: '3',
  standard_conforming_strings: 'on',
  backslash_quote: 'safe_encoding',
  array_nulls: 'on',
  transform_null_equals: 'off',
  search_path: 'pg_catalog, public',
  default_transaction_isolation: 'read committed',
  exit_on_error: 'off',
  enable_indexscan: 'on',
  enable_nestloop: 'on',
  // The server must time out too, or each retry by the client would leave one more backend waiting.
  lock_timeout: '20s',
  statement_timeout: String(STATEMENT_TIMEOUT_MS),
  idle_in_transaction_session_timeout: '8s',
  idle_session_timeout: '0',
  transaction_timeout: '0',
};

/**
 * SQL that applies the assumed settings and those in `more`, skipping any that the server is too
 * old to know. It changes `synchronous_commit` only if that is `off`, which would lose acknowledged
 * commits in a crash; the other values are the operator's choice of how to replicate.
 */
export function settingsSql(
  more: Record<string, string>,
  lasting: 'session' | 'transaction',
): string {
  const rows = Object.entries({ ...ASSUMED, ...more }).map(
    (setting) => `(${setting.map(pg.escapeLiteral).join()})`,
  );
  return `select count(pg_catalog.set_config(name, value, ${lasting === 'transaction'}))
    from (values ${rows.join()},
      ('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'))
    ) as setting (name, value)
    where current_setting(name, true) is not null`;
}

/**
 * Detects a pooler by the made-up process id that it reports on connecting. Behind one, the session
 * changes with every transaction, so no setting, prepared statement or LISTEN can be left in it.
 */
export async function isBehindPooler(client: pg.ClientBase): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
  return rows[0]?.pid !== (client as pg.ClientBase & { processID: number }).processID;
}
