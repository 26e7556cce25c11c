import type { EntityManager } from '@mikro-orm/postgresql';

/** These settings give a report memory to sort and group in, and leave the other cores to the queue. */
const FOR_SCANS = `select set_config('work_mem', '64MB', true), set_config('jit', 'off', true),
  set_config('max_parallel_workers_per_gather', '0', true)`;

/**
 * Runs a statement that reads a whole year. It uses the pool for lists, which the queue does not need,
 * and which keeps no statement prepared.
 */
export async function scan<Row>(em: EntityManager, statement: string): Promise<Row[]> {
  const rows = await em.execute<{ row: Row }[]>(
    `${FOR_SCANS}; select to_json(found) as row from (${statement}) as found`,
  );
  return rows.map(({ row }) => row);
}

/**
 * A text as an SQL literal. Everything but letters and digits is escaped, since the driver would take a
 * question mark for a parameter.
 */
export function literal(text: string): string {
  const escapeOf = (character: string): string =>
    `\\U${(character.codePointAt(0) ?? 0).toString(16).padStart(8, '0')}`;
  return `E'${text.replace(/[^A-Za-z0-9]/gu, escapeOf)}'`;
}
