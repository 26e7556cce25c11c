import { canSee, isMinistry } from '../../auth/access.js';
import type { Caller } from '../../auth/caller.js';
import type { Ownership } from '../../auth/reach.js';
import type { Sql } from '../../database/connection.js';
import { idOfNumber } from '../../entities/application-number.js';
import { Refusal } from '../../errors/errors.js';
import { checkName } from '../../input/checks.js';
import { LIMITS } from '../../input/limits.js';
import { idOfHandle } from '../student.js';

/**
 * Of these application numbers and student handles, returns those that the caller must forget
 * because of an erasure.
 */
export async function findErased(
  sql: Sql,
  caller: Caller,
  references: string[],
): Promise<string[]> {
  if (references.length > LIMITS.erasureReferences) {
    throw new Refusal(
      'LIMIT_EXCEEDED',
      `references may have ${LIMITS.erasureReferences} items at most.`,
    );
  }
  for (const reference of references) checkName('references', reference);
  const [applications, students] = await Promise.all([
    sql.query<Ownership & { id: number; erasedOn: Date | null }>(
      'select id, student, sign_ins, location_code, erased_on from aq.applications where id = any($1)',
      [references.flatMap((reference) => idOfNumber(reference) ?? [])],
    ),
    sql.query<{ id: number }>(
      'select id from aq.students where id = any($1) and erased_on is not null',
      [isMinistry(caller) ? references.flatMap((reference) => idOfHandle(reference) ?? []) : []],
    ),
  ]);
  return references.filter((reference) => {
    const [applicationId, studentId] = [idOfNumber(reference), idOfHandle(reference)];
    if (applicationId === undefined) return students.some(({ id }) => id === studentId);
    const application = applications.find(({ id }) => id === applicationId);
    if (application && canSee(caller, 'application', application))
      return application.erasedOn !== null;
    // An erased application is nobody's, so its student cannot tell it from a stranger's or an unknown one.
    return caller.roles.includes('student');
  });
}
