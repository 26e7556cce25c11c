import type { Sql } from '../database/connection.js';
import { EXAMPLE_YEAR } from '../workflow-contract/names.js';

/** Adds an offering to a private database that has none, so that a new user has something to apply for. */
export async function addSampleOffering(sql: Sql): Promise<void> {
  await sql.query(
    `insert into aq.offerings
       (name, location_code, program_year, study_start_date, study_end_date, tuition_cents)
     select 'Sample offering', 'ABCD', $1, current_date, current_date + 111, 320000
     where not exists (select from aq.offerings)`,
    [EXAMPLE_YEAR],
  );
}
