import { Refusal } from '../errors/errors.js';
import { CASEWORKERS, STAFF, type Actor, type Role } from './caller.js';
import { reaches, reachOf, type Ownership, type Reach } from './reach.js';

/** The roles that may read each kind of data. The caller must also reach its owner: see `reachOf`. */
const READERS = {
  application: ['student', 'institution', ...STAFF, 'integration'],
  /** This also covers appeals, whole results, why each assessment was made, and the student's subject. */
  answers: ['student', ...STAFF],
  /** The student's name and student number. */
  applicant: ['student', 'institution', ...STAFF],
  /** Students also see the offerings that they can apply for: see `visibleOfferings`. */
  offering: ['institution', ...STAFF, 'integration'],
  offeringChange: ['institution', ...STAFF],
  notification: ['student'],
} as const satisfies Record<string, readonly Role[]>;

export type RecordKind = keyof typeof READERS;

/** Whether the actor is the student who owns the data, under this sign-in or another. */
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

/** The rule of `canSee` as a query condition, for an entity that has the columns of `Ownership`. */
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

/** SQL for the ids of a person's applications under any sign-in. `subject` is an SQL expression. */
export function ownApplications(subject: string): string {
  return `select id from aq.applications
          where student_id = (select student_id from aq.sign_ins where subject = ${subject})`;
}

/** Whether the actor has any of the ministry's staff roles, and is not the owner. */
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

/** An unknown id and someone else's id get the same refusal, so that callers cannot tell which ids exist. */
export function notFound(what: string): Refusal {
  return new Refusal('NOT_FOUND', `There is no such ${what}.`);
}

/** The refusal for staff work that would touch the actor's own application. */
export function onlyAStudent(): Refusal {
  return new Refusal(
    'FORBIDDEN',
    'Nobody acts as staff on their own application. A colleague must do this.',
  );
}
