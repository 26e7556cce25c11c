import type { FilterQuery } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { visible } from '../../auth/access.js';
import type { Caller } from '../../auth/caller.js';
import type { Application } from '../../entities/application.js';
import { SignIn } from '../../entities/sign-in.js';
import { checkName } from '../../input/checks.js';

/** Up to this many students are named in the query, so that indexes find their applications. */
const FEW = 200;

/** Applications with this student number, old number or name, among those whose applicant the caller may know. */
export async function ofApplicant(
  em: EntityManager,
  caller: Caller,
  text: string,
): Promise<FilterQuery<Application>> {
  checkName('filter.applicant', text);
  const words = text.replace(/[\\%_]/g, '\\$&').split(/\s+/);
  const named = { $and: words.map((word) => ({ name: { $ilike: `%${word}%` } })) };
  const first = await em.find(SignIn, named, { fields: ['subject'], limit: FEW + 1 });
  // For a common name the database walks the newest applications, and soon has a page.
  const subjects =
    first.length > FEW
      ? (em.qb(SignIn).select('subject').where(named).getKnexQuery() as unknown as string[])
      : first.map(({ subject }) => subject);
  const student = { $in: subjects };
  return {
    $and: [
      visible(caller, 'applicant'),
      { $or: [{ studentNumber: text }, { oldNumber: text }, { student }] },
    ],
  };
}
