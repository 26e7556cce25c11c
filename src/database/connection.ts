import pg from 'pg';
import type { Link } from './link.js';

export type SqlValue = SqlScalar | Buffer | readonly SqlScalar[];
type SqlScalar = string | number | boolean | Date | null;

export interface Sql {
  /** Runs one statement. Rows come back with camelCase names, and bigints as numbers. */
  query<Row>(text: string, values?: SqlValue[]): Promise<Row[]>;
}

export interface SessionOptions {
  link: Link;
  /** How long a frozen node may sit on an open transaction before PostgreSQL ends it. */
  idleTransactionMs: number;
}

// Our statements reach rows by key, in tables that swing between empty and huge within seconds.
// A plan chosen for the empty table must stay good, so each is planned once, to use its indexes.
const PLANNER_SETTINGS = {
  plan_cache_mode: 'force_generic_plan',
  enable_seqscan: 'off',
  enable_bitmapscan: 'off',
  jit: 'off',
};

// Were only the client to give up, each try would leave one more backend waiting on the server.
const TIME_LIMITS = { lock_timeout: '20s', statement_timeout: '25s' };

export const columnTypes = new pg.TypeOverrides();
columnTypes.setTypeParser(pg.types.builtins.INT8, Number);
columnTypes.setTypeParser(pg.types.builtins.DATE, String);

const statementNames = new Map<string, string>();
const fieldNames = new Map<string, string>();

/** One server connection. Statements sent in the same tick share a round trip. */
export class Connection implements Sql {
  private corked = false;

  private constructor(
    private readonly client: pg.PoolClient,
    private readonly pooled: boolean,
    readonly beginStatement: string,
  ) {}

  static async open(client: pg.PoolClient, options: SessionOptions): Promise<Connection> {
    const pooled = await isBehindPooler(client);
    const settings = Object.entries({
      ...PLANNER_SETTINGS,
      ...TIME_LIMITS,
      application_name: options.link.applicationName,
      idle_in_transaction_session_timeout: String(Math.ceil(options.idleTransactionMs)),
    })
      .map(([name, value]) => `set ${pooled ? 'local' : ''} ${name} = ${pg.escapeLiteral(value)}`)
      .join(';');
    if (!pooled) await client.query(settings);
    const begin = 'begin isolation level read committed';
    return new Connection(client, pooled, pooled ? `${begin}; ${settings}` : begin);
  }

  async query<Row>(text: string, values: SqlValue[] = []): Promise<Row[]> {
    this.cork();
    const name = this.pooled ? undefined : nameOf(text);
    const { fields, rows } = await this.client.query({ name, text, values, rowMode: 'array' });
    const names = fields.map((field) => camelCase(field.name));
    return rows.map((columns: unknown[]) => {
      const row: Record<string, unknown> = {};
      names.forEach((name, index) => (row[name] = columns[index]));
      return row as Row;
    });
  }

  /** Runs text that takes no values and returns no rows, such as `begin`. */
  async run(text: string): Promise<void> {
    this.cork();
    await this.client.query(text);
  }

  release(broken: boolean): void {
    this.client.release(broken);
  }

  private cork(): void {
    if (this.corked) return;
    const { stream } = this.client.connection;
    this.corked = true;
    stream.cork();
    process.nextTick(() => {
      this.corked = false;
      stream.uncork();
    });
  }
}

/**
 * A pooler invents the process id that it greets us with. Behind one, the session changes with
 * every transaction, so no setting, prepared statement or LISTEN can be left in it.
 */
export async function isBehindPooler(client: pg.ClientBase): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
  return rows[0]?.pid !== (client as pg.ClientBase & { processID: number }).processID;
}

function nameOf(statement: string): string {
  let name = statementNames.get(statement);
  if (name === undefined) statementNames.set(statement, (name = `s${statementNames.size}`));
  return name;
}

function camelCase(column: string): string {
  let name = fieldNames.get(column);
  if (name === undefined) {
    name = column.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
    fieldNames.set(column, name);
  }
  return name;
}
