import type { Sql } from '../../database/connection.js';
import type { SqlValue } from '../../database/round-trip.js';
import type { Transaction } from '../../database/transaction.js';
import { FactScope, type ScopedFacts } from '../../entities/facts.js';
import { readForBatch } from '../../entities/portions.js';
import { checkAnswers } from '../../input/checks.js';
import { withChanges } from './scopes.js';

/** SQL for the ScopedFacts of the row `application`. `year` is SQL for its program year. */
export function scopedFacts(year: string): string {
  return `json_build_object(
    '${FactScope.APPLICATION}', application.facts,
    '${FactScope.YEAR}', coalesce((select facts from aq.student_years
                     where student_id = application.student_id and program_year = ${year}), '{}'),
    '${FactScope.STUDENT}', coalesce((select facts from aq.students where id = application.student_id), '{}'))`;
}

/** Where facts are kept. A student's own facts have no application, and may have no year. */
export interface FactsPlace {
  studentId: number | null;
  programYear?: string | null | undefined;
  applicationId?: number;
}

export interface ApplicationFacts extends Required<FactsPlace> {
  programYear: string;
  facts: ScopedFacts;
}

export const FACTS_OF_APPLICATIONS = `
  select id as application_id, student_id, program_year, ${scopedFacts('offering.program_year')} as facts
  from aq.applications as application,
       lateral (select program_year from aq.offerings where id = offering_id offset 0) as offering
  where id = any($1)`;

export async function readFacts(
  sql: Sql,
  applicationIds: number[],
): Promise<Map<number, ApplicationFacts>> {
  const rows = await readForBatch<ApplicationFacts>(sql, FACTS_OF_APPLICATIONS, [applicationIds]);
  return new Map(rows.map((row) => [row.applicationId, row]));
}

const SET_NOW = `(select coalesce(jsonb_object_agg(name, extract(epoch from clock_timestamp())), '{}')
                  from jsonb_object_keys($2::jsonb) as name)`;

/**
 * Merges the changes into each scope, as `withChanges` does. The transaction must have locked the student if
 * a fact of the year or the student changes.
 */
export function storeFacts(tx: Transaction, place: FactsPlace, changes: ScopedFacts): void {
  const { studentId, programYear = null, applicationId = null } = place;
  function send(scope: FactScope, statement: string, ...keys: SqlValue[]): void {
    const names = Object.keys(changes[scope]);
    const set = JSON.stringify(withChanges({}, changes[scope]));
    if (names.length > 0) tx.send(statement, [names, set, ...keys]);
  }
  const change = (table: string): string => `set facts = (${table}.facts - $1::text[]) || $2`;
  const changeShared = (table: string): string =>
    `${change(table)}, facts_set_at = (${table}.facts_set_at - $1::text[]) || ${SET_NOW}`;
  send(
    FactScope.APPLICATION,
    `update aq.applications ${change('applications')} where id = $3`,
    applicationId,
  );
  send(
    FactScope.STUDENT,
    `update aq.students ${changeShared('students')} where id = $3`,
    studentId,
  );
  send(
    FactScope.YEAR,
    `insert into aq.student_years (facts, facts_set_at, student_id, program_year) values ($2, ${SET_NOW}, $3, $4)
     on conflict (student_id, program_year) do update ${changeShared('student_years')}`,
    studentId,
    programYear,
  );
}

/** SQL that sets a row's facts to its own and another row's together. Where both have a fact, the one set last wins. */
export function joinFacts(own: string, other: string): string {
  const joined = (
    column: string,
  ): string => `${column} = ${other}.${column} || ${own}.${column} || (
    select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(${other}.${column})
    where ${other}.facts_set_at -> key > ${own}.facts_set_at -> key)`;
  return `${joined('facts')}, ${joined('facts_set_at')}`;
}

export function checkSizes(stored: ScopedFacts, changes: ScopedFacts): void {
  for (const scope of Object.values(FactScope)) {
    checkAnswers(
      `The ${scope.toLowerCase()}'s facts, with these,`,
      withChanges(stored[scope], changes[scope]),
    );
  }
}
