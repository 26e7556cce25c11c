import type { Cause } from '../auth/cause.js';
import type { Transaction } from '../database/transaction.js';
import { isSameJson } from '../values/json.js';
import { createAssessments, type Occasion } from './create-assessments.js';
import { findReached, reassessReached } from './facts/follow-facts.js';
import { joinFacts } from './facts/stored-facts.js';
import { IS_ACCEPTED } from './standing-award.js';
import { lockLiveApplications } from './statuses/lock-applications.js';
import { savePlaces } from './yearly-limits/lock-years.js';
import { readYearsOf } from './yearly-limits/read-years.js';

const hasAward = (places: string): string =>
  `exists (select from aq.applications where id = any(${places}) and application_status <> 'Cancelled')`;

// Where both students have awards in the year, the accepted awards draw on its limits first.
const JOIN_YEARS = `
  with moved as (delete from aq.student_years where student_id = $2 returning *)
  insert into aq.student_years as year (student_id, program_year, places, facts, facts_set_at)
  select $1, program_year, places, facts, facts_set_at from moved
  on conflict (student_id, program_year) do update
  set ${joinFacts('year', 'excluded')},
      places = array(select id from aq.applications where id = any(year.places || excluded.places)
                     order by not ${IS_ACCEPTED} and ${hasAward('year.places')} and ${hasAward('excluded.places')},
                              array_position(year.places || excluded.places, id))`;

const JOIN_STUDENTS = `
  update aq.students as staying set ${joinFacts('staying', 'leaving')}
  from aq.students as leaving where staying.id = $1 and leaving.id = $2`;

/**
 * Moves the leaving student's facts and years to the staying student, and reassesses each
 * application whose facts or earlier awards change as a result. `moveApplications` must give the
 * applications their new student.
 */
export async function joinStudents(
  tx: Transaction,
  { stayingId, leavingId }: { stayingId: number; leavingId: number },
  moveApplications: () => void,
  occasion: Occasion,
  cause: Cause,
): Promise<void> {
  const studentIds = [stayingId, leavingId];
  const live = await lockLiveApplications(tx, studentIds);
  const ids = live.map(({ id }) => id);
  const yearsBefore = await readYearsOf(tx, ids);
  const reached = await findReached(tx, studentIds, () => {
    tx.send(JOIN_YEARS, studentIds);
    tx.send(JOIN_STUDENTS, studentIds);
    moveApplications();
  });
  const years = await readYearsOf(tx, ids);
  savePlaces(tx, new Set(years.values()));
  await reassessReached(tx, reached, occasion, cause);
  const outdated = live.filter(
    ({ id }) =>
      years.get(id)?.resultOf(id) &&
      !reached.some(({ application }) => application.id === id) &&
      !isSameJson(years.get(id)?.awardsAheadOf(id), yearsBefore.get(id)?.awardsAheadOf(id)),
  );
  await createAssessments(tx, outdated, occasion, cause);
}
