import { raw, type FilterQuery } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { visible } from '../../auth/access.js';
import type { Caller } from '../../auth/caller.js';
import type { Application } from '../../entities/application.js';
import { Refusal } from '../../errors/errors.js';
import { checkName } from '../../input/checks.js';
import { LIMITS } from '../../input/limits.js';
import { keyOfStudentNumber, partsOfName, searchQueryOf } from '../../values/names.js';

/** Up to this many matches are named in the query, so that indexes find their applications. */
const FEW = 1000;

interface Search {
  /** SQL for the matches, in the column `found`. It takes what is searched for. */
  sql: string;
  /** The property of an application that `found` is compared with. */
  property: 'student' | 'id';
}

// Only a bitmap scan can read the index of names. The queue's connections have bitmap scans turned off, so
// this search must stay on MikroORM's pool.
const BY_NAME: Search = {
  sql: 'select subject as found from aq.sign_ins where name_terms @@ ?::tsquery',
  property: 'student',
};
const BY_STUDENT_NUMBER: Search = {
  sql: 'select application_id as found from aq.student_number_keys where key = ?',
  property: 'id',
};

/**
 * Applications with this student number, old number or name, among those whose applicant the caller may know.
 */
export async function ofApplicant(
  em: EntityManager,
  caller: Caller,
  text: string,
): Promise<FilterQuery<Application>> {
  checkName('filter.applicant', text);
  const typed = partsOfName(text);
  if (typed.flat().length > LIMITS.searchWords) {
    throw new Refusal('LIMIT_EXCEEDED', `A search may have ${LIMITS.searchWords} words at most.`);
  }
  const ways: object[] = [{ oldNumber: text }];
  if (typed.length > 0) {
    ways.push(
      await foundBy(em, BY_STUDENT_NUMBER, keyOfStudentNumber(text)),
      await foundBy(em, BY_NAME, searchQueryOf(typed)),
    );
  }
  return { $and: [visible(caller, 'applicant'), { $or: ways }] };
}

async function foundBy(
  em: EntityManager,
  { sql, property }: Search,
  wanted: string,
): Promise<object> {
  // If the planner saw the limit, it would read the table in the hope of meeting enough matches early.
  const first = await em.execute<{ found: string }[]>(
    `with matches as materialized (${sql}) select found from matches limit ${FEW + 1}`,
    [wanted],
  );
  if (first.length <= FEW) return { [property]: { $in: first.map(({ found }) => found) } };
  // With so many matches the database walks the newest applications, and soon has a page.
  const isMatch = (alias: string): string =>
    `exists (select from (${sql}) as matches where found = ${alias}.${property})`;
  return { [raw(isMatch, [wanted])]: [] };
}
