import type { Caller } from '../auth/caller.js';
import { type Batch, BatchKind } from '../entities/batch.js';
import { Refusal } from '../errors.js';

/** Whose an application is. */
export interface Ownership {
  student: string;
  locationCode: string;
}

export function isMinistry(caller: Caller): boolean {
  return caller.roles.includes('ministry');
}

/** The subject under which the caller owns applications, if a student. */
export function studentOf(caller: Caller): string | undefined {
  return caller.roles.includes('student') ? caller.subject : undefined;
}

/** The locations that the caller acts for. A claim counts only together with the role. */
export function locationsOf(caller: Caller): readonly string[] {
  return caller.roles.includes('institution') ? caller.locations : [];
}

export function isOwner(caller: Caller, { student }: Pick<Ownership, 'student'>): boolean {
  return studentOf(caller) === student;
}

export function isSchool(caller: Caller, at: Pick<Ownership, 'locationCode'>): boolean {
  return locationsOf(caller).includes(at.locationCode);
}

export function canSee(caller: Caller, application: Ownership): boolean {
  return isMinistry(caller) || isOwner(caller, application) || isSchool(caller, application);
}

/** Answers and appeals are not a school's business. */
export function canSeeAnswers(caller: Caller, application: Ownership): boolean {
  return isMinistry(caller) || isOwner(caller, application);
}

/** An upload is its uploader's, and that of anyone who acts for all of the uploader's locations. */
export function canSeeBatch(caller: Caller, { kind, createdBy, locations }: Batch): boolean {
  if (isMinistry(caller)) return true;
  const isColleague = locations?.every((locationCode) => isSchool(caller, { locationCode }));
  return kind === BatchKind.WITHDRAWAL && (createdBy === caller.subject || isColleague === true);
}

/** The answer for an unknown id, and equally for someone else's. */
export function notFound(what: string): Refusal {
  return new Refusal('NOT_FOUND', `There is no such ${what}.`);
}
