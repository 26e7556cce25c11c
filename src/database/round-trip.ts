import pg from 'pg';
import { markStatementTimeout } from './outage.js';

export type SqlValue = SqlScalar | Date | Buffer | readonly SqlScalar[];
type SqlScalar = string | number | boolean | null;

interface Column {
  name: string;
  parse: (text: string) => unknown;
}

/** The statements that a connection has prepared, with the columns of each. */
export type Prepared = Map<string, Column[]>;

interface Statement {
  text: string;
  values: (string | Buffer | null)[];
  columns: Column[];
  rows: Record<string, unknown>[];
}

const columnTypes = new pg.TypeOverrides();
columnTypes.setTypeParser(pg.types.builtins.INT8, Number);
columnTypes.setTypeParser(pg.types.builtins.DATE, String);

const statementNames = new Map<string, string>();

/**
 * Statements that are sent in one write and answered in one. In pg's own pipeline mode the server
 * answers each separately, which for small statements costs more than running them. After a failure
 * the server skips the rest, and the promises of all the statements reject.
 */
export class RoundTrip implements pg.Submittable {
  readonly answered: Promise<void>;
  /** pg wraps this callback in order to clear its query timeout. */
  callback: (error?: Error) => void = () => undefined;
  private readonly statements: Statement[] = [];
  private completed = 0;
  private sentAt = 0;

  /** Without `prepared`, statements are unnamed and leave nothing in the session, as a pooler requires. */
  constructor(private readonly prepared: Prepared | undefined) {
    this.answered = new Promise((resolve, reject) => {
      this.callback = (error) => (error ? reject(error) : resolve());
    });
  }

  add<Row>(text: string, values: SqlValue[]): Promise<Row[]> {
    const rows: Statement['rows'] = [];
    this.statements.push({ text, values: values.map(parameterOf), columns: [], rows });
    return this.answered.then(() => rows as Row[]);
  }

  submit(wire: pg.Connection): void {
    this.sentAt = performance.now();
    wire.stream.cork();
    for (const statement of this.statements) {
      const { text, values } = statement;
      const name = this.prepared ? nameOf(text) : '';
      const columns = this.prepared?.get(text);
      if (!columns) {
        // An earlier try may have been parsed before it failed.
        wire.close({ type: 'S', name }, true);
        wire.parse({ name, text, types: [] }, true);
      }
      wire.bind({ statement: name, values }, true);
      if (columns) statement.columns = columns;
      else wire.describe({ type: 'P' }, true);
      wire.execute({}, true);
    }
    wire.sync();
    wire.stream.uncork();
  }

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    this.current.columns = fields.map(({ name, dataTypeID }) => ({
      name: name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()),
      parse: columnTypes.getTypeParser(dataTypeID) as unknown as Column['parse'],
    }));
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    const { columns, rows } = this.current;
    const row: Record<string, unknown> = {};
    columns.forEach(({ name, parse }, index) => {
      const text = fields[index];
      row[name] = typeof text === 'string' ? parse(text) : null;
    });
    rows.push(row);
  }

  handleCommandComplete(): void {
    this.prepared?.set(this.current.text, this.current.columns);
    this.completed++;
  }

  /** Only now has a statement outside a transaction been committed. */
  handleReadyForQuery(): void {
    this.callback();
  }

  handleError(error: Error): void {
    markStatementTimeout(error, this.sentAt);
    this.callback(error);
  }

  private get current(): Statement {
    const statement = this.statements[this.completed];
    if (!statement) throw new Error('PostgreSQL answered a statement that was not sent.');
    return statement;
  }
}

function nameOf(text: string): string {
  let name = statementNames.get(text);
  if (name === undefined) statementNames.set(text, (name = `s${statementNames.size}`));
  return name;
}

/** This must never throw. The statement would then not be sent, and so could not make the commit fail. */
function parameterOf(value: SqlValue): string | Buffer | null {
  if (value === null || Buffer.isBuffer(value)) return value;
  if (value instanceof Date) return value.toJSON() ?? 'an invalid date';
  return typeof value === 'object' ? `{${value.map(elementOf).join()}}` : String(value);
}

function elementOf(value: SqlScalar): string | number | boolean {
  if (value === null) return 'null';
  return typeof value === 'string' ? `"${value.replace(/["\\]/g, '\\$&')}"` : value;
}
