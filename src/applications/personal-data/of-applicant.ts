import type { FilterQuery } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import type { Caller } from '../../auth/caller.js';
import { checkName } from '../../checks.js';
import type { Application } from '../../entities/application.js';
import { Student } from '../../entities/student.js';
import { visible } from '../access.js';

/** Applications with this student number or name, among those whose applicant the caller may know. */
export function ofApplicant(
  em: EntityManager,
  caller: Caller,
  text: string,
): FilterQuery<Application> {
  checkName('filter.applicant', text);
  const words = text.replace(/[\\%_]/g, '\\$&').split(/\s+/);
  const named = em
    .qb(Student)
    .select('subject')
    .where({ $and: words.map((word) => ({ name: { $ilike: `%${word}%` } })) });
  const student = { $in: named.getKnexQuery() as unknown as string[] };
  return { $and: [visible(caller, 'applicant'), { $or: [{ studentNumber: text }, { student }] }] };
}
