import { raw, type FilterQuery } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { UNFINISHED } from '../../assessments/statuses/moves.js';
import { isMinistry, reachOver, visible, type RecordKind } from '../../auth/access.js';
import type { Actor, Caller } from '../../auth/caller.js';
import { Application, ApplicationStatus } from '../../entities/application.js';
import { Batch } from '../../entities/batch.js';
import type { Offering } from '../../entities/offering.js';
import { Policy } from '../../entities/policy.js';
import { SignIn } from '../../entities/sign-in.js';
import { StudentAssessment, type AssessmentStatus } from '../../entities/student-assessment.js';
import { AssessmentWait } from '../../entities/task.js';
import { checkStorable } from '../../input/checks.js';

/** A condition on rows that belong to the applications which meet `where`. */
export function ofApplications(
  em: EntityManager,
  where: FilterQuery<Application>,
): { applicationId?: { $in: number[] } } {
  if (Object.keys(where).length === 0) return {};
  const ids = em
    .qb(Application)
    .select('id')
    .where(where as object);
  return { applicationId: { $in: ids.getKnexQuery() as unknown as number[] } };
}

/** A condition on rows of any application but the reader's own, for a list that only staff may read. */
export function ofOthersApplications(em: EntityManager, { subject }: Actor): object {
  const own = em
    .qb(Application)
    .select('id')
    .where({ studentId: { $in: studentOf(em, subject) } });
  return { $or: [{ applicationId: null }, { applicationId: { $nin: own.getKnexQuery() } }] };
}

/** A student's present id, and those from before any merge. */
const IDS_OF_SIGN_IN = `select id from aq.students, (select student_id from aq.sign_ins where subject = ?) as own
                        where id = student_id or merged_into = student_id`;

/** A condition on rows that are about the student who has this sign-in. */
export function aboutStudent(subject: string): object {
  return { [raw((alias) => `${alias}.student_id in (${IDS_OF_SIGN_IN})`, [subject])]: [] };
}

/** Like `ofOthersApplications`, for rows that may be about a student instead of an application. */
export function ofOthers(em: EntityManager, reader: Actor): object {
  const notSelf = {
    [raw((alias) => `${alias}.student_id not in (${IDS_OF_SIGN_IN})`, [reader.subject])]: [],
  };
  return {
    $and: [ofOthersApplications(em, reader), { $or: [{ studentId: null }, notSelf] }],
  };
}

/** A subquery for the id of the student who has this sign-in. */
export function studentOf(em: EntityManager, subject: string): number[] {
  return em.qb(SignIn).select('studentId').where({ subject }).getKnexQuery() as unknown as number[];
}

/** A condition on rows that belong to the applications of which the reader may see this kind of thing. */
export function ofVisibleApplications(em: EntityManager, reader: Actor, kind: RecordKind): object {
  if (reachOver(reader, kind) !== 'everything') return ofApplications(em, visible(reader, kind));
  // Excluding the reader's own few applications is much quicker than listing all the others.
  const others = ofOthersApplications(em, reader);
  return reader.roles.includes('student')
    ? { $or: [others, ofApplications(em, { student: reader.subject })] }
    : others;
}

/** Applications with a status, in a form that an index serves. */
export function withStatus(em: EntityManager, status: ApplicationStatus): FilterQuery<Application> {
  if (status !== ApplicationStatus.SUBMITTED && status !== ApplicationStatus.IN_PROGRESS) {
    return { stage: status, status };
  }
  // Until it has its award, an application has an unfinished assessment or a problem.
  const unsettled = em
    .qb(StudentAssessment)
    .select('applicationId')
    .where({ $or: [{ status: UNFINISHED }, { problemSince: { $ne: null } }] });
  return { status, id: { $in: unsettled.getKnexQuery() as unknown as number[] } };
}

/**
 * Live applications that share their student and offering with another. Only old data has these, since a
 * submission refuses a duplicate.
 */
export function duplicates(): FilterQuery<Application> {
  const ids = `select unnest(array[later.id, other.id])
    from aq.applications as later join aq.applications as other using (student, offering_id)
    where later.duplicate_number > 0 and other.id <> later.id
      and later.stage <> 'Cancelled' and other.stage <> 'Cancelled'`;
  return { [raw((alias) => `${alias}.id in (${ids})`)]: [] };
}

/** A student is shown no offering whose year has no policy, since nobody could apply for it. */
export function visibleOfferings(em: EntityManager, caller: Caller): FilterQuery<Offering> {
  const asStaff = visible(caller, 'offering');
  if (!caller.roles.includes('student') || isMinistry(caller)) return asStaff;
  const years = em.qb(Policy).select('programYear').getKnexQuery() as unknown as string[];
  return { $or: [{ programYear: { $in: years } }, asStaff] };
}

/** Drops the filters that are null or undefined, since MikroORM would take them to mean `is null`. */
export function given<Filter extends object>(
  filter: Filter,
): { [Name in keyof Filter]?: NonNullable<Filter[Name]> } {
  const entries = Object.entries(filter).filter(([, value]) => (value ?? null) !== null);
  for (const [name, value] of entries) if (typeof value === 'string') checkStorable(name, value);
  return Object.fromEntries(entries) as { [Name in keyof Filter]?: NonNullable<Filter[Name]> };
}

export interface AssessmentCriteria {
  status?: AssessmentStatus | null;
  applicationId?: number | null;
  offeringId?: number | null;
  batchId?: number | null;
  hasProblem?: boolean | null;
  problemStep?: string | null;
  problemContains?: string | null;
  waitingAt?: string | null;
}

export function matchingAssessments(
  em: EntityManager,
  filter: AssessmentCriteria,
): FilterQuery<StudentAssessment>[] {
  const { offeringId, batchId, hasProblem, problemContains, waitingAt, ...plain } = given(filter);
  const conditions: FilterQuery<StudentAssessment>[] = [
    plain,
    ofApplications(em, given({ offeringId })),
  ];
  if (hasProblem === false) conditions.push({ problemSince: null });
  if (hasProblem || problemContains !== undefined || plain.problemStep !== undefined) {
    conditions.push({ problemSince: { $ne: null } });
  }
  if (problemContains !== undefined) {
    // Not `raw`: the query builder would read a question mark in the text as a placeholder.
    const literal = problemContains.replace(/[\\%_]/g, '\\$&');
    conditions.push({ problemMessage: { $like: `%${literal}%` } });
  }
  if (waitingAt !== undefined) {
    const waits = em.qb(AssessmentWait).select('assessmentId').where({ elementId: waitingAt });
    conditions.push({ id: { $in: waits.getKnexQuery() as unknown as number[] } });
  }
  if (batchId !== undefined) {
    // The batch's range of ids lets the primary key find the rows. An index on the batch would slow the
    // writes of every assessment.
    const bound = (name: 'assessmentsAfter' | 'assessmentsUpTo'): number =>
      em.qb(Batch).select(name).where({ id: batchId }).getKnexQuery() as unknown as number;
    const id = { $gt: bound('assessmentsAfter'), $lte: bound('assessmentsUpTo') };
    conditions.push({ batchId, id });
  }
  return conditions;
}
