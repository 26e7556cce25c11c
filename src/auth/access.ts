import { Refusal } from '../errors/errors.js';
import { CASEWORKERS, STAFF, type Actor, type Role } from './caller.js';
import { reaches, reachOf, type Ownership, type Reach } from './reach.js';

/** The roles in which each kind of thing may be seen, by those who reach its owner. */
const READERS = {
  application: ['student', 'institution', ...STAFF, 'integration'],
  /** With the appeals, whole results, why each assessment was made, and who the student is. */
  answers: ['student', ...STAFF],
  /** The student's name and student number. */
  applicant: ['student', 'institution', ...STAFF],
  /** Students also see those that they can apply for: see `visibleOfferings`. */
  offering: ['institution', ...STAFF, 'integration'],
  offeringChange: ['institution', ...STAFF],
  notification: ['student'],
} as const satisfies Record<string, readonly Role[]>;

export type RecordKind = keyof typeof READERS;

/** Whether it is the actor's own, under this sign-in or another. */
export function isOwn(actor: Actor, { student, signIns }: Ownership): boolean {
  return student === actor.subject || (signIns?.includes(actor.subject) ?? false);
}

/** On their own application a person is only a student, whatever other roles they have. */
export function towards(actor: Actor, owner: Ownership): Actor {
  if (!isOwn(actor, owner)) return actor;
  return { ...actor, roles: actor.roles.filter((role) => role === 'student') };
}

/** Whether the actor may act for the owner in one of these roles. */
export function actsFor(actor: Actor, roles: readonly Role[], owner: Ownership): boolean {
  return reaches(reachOf(towards(actor, owner), roles), owner);
}

export function reachOver(actor: Actor, kind: RecordKind): Reach {
  return reachOf(actor, READERS[kind]);
}

export function canSee(actor: Actor, kind: RecordKind, owner: Ownership): boolean {
  return actsFor(actor, READERS[kind], owner);
}

/** `canSee`, as a condition for lists of an entity that has its owner's columns. */
export function visible(actor: Actor, kind: RecordKind): object {
  const reach = reachOver(actor, kind);
  const { subject } = actor;
  const hasStudent = READERS[kind].some((role) => role === 'student');
  const asStaff = hasStudent ? notOwn(subject) : {};
  if (reach === 'everything') {
    return hasStudent && actor.roles.includes('student')
      ? { $or: [{ student: subject }, asStaff] }
      : asStaff;
  }
  const { student, locations } = reach;
  const atSchool = { locationCode: [...locations], ...asStaff };
  if (student === undefined) return atSchool;
  return locations.length === 0 ? { student } : { $or: [{ student }, atSchool] };
}

function notOwn(subject: string): object {
  const notSignIn = [{ signIns: null }, { $not: { signIns: { $contains: [subject] } } }];
  return { student: { $ne: subject }, $or: notSignIn };
}

/** SQL for the ids of a person's own applications, under any sign-in. It takes SQL for their subject. */
export function ownApplications(subject: string): string {
  return `select id from aq.applications
          where student_id = (select student_id from aq.sign_ins where subject = ${subject})`;
}

/** Whether the actor reads as the ministry does, in any of its people's roles. */
export function isMinistry(actor: Actor, owner: Ownership = {}): boolean {
  return actsFor(actor, STAFF, owner);
}

export function isCaseworker(actor: Actor, owner: Ownership = {}): boolean {
  return actsFor(actor, CASEWORKERS, owner);
}

/** The locations that the actor acts for as a school. */
export function locationsOf(actor: Actor): readonly string[] {
  const reach = reachOf(actor, ['institution']);
  return reach === 'everything' ? [] : reach.locations;
}

/** The answer for an unknown id, and equally for someone else's. */
export function notFound(what: string): Refusal {
  return new Refusal('NOT_FOUND', `There is no such ${what}.`);
}

/** The answer for staff work that would reach the actor's own application. */
export function onlyAStudent(): Refusal {
  return new Refusal(
    'FORBIDDEN',
    'Nobody acts as staff on their own application. A colleague must do this.',
  );
}
