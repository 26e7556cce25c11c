import type { FilterQuery } from '@mikro-orm/core';
import { CASEWORKERS, STAFF, type Caller, type Role } from '../auth/caller.js';
import { reaches, reachOf, type Ownership, type Reach } from '../auth/reach.js';
import { BatchKind, type Batch } from '../entities/batch.js';
import { Refusal } from '../errors/errors.js';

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

type Kind = keyof typeof READERS;

export function reachOver(caller: Caller, kind: Kind): Reach {
  return reachOf(caller, READERS[kind]);
}

export function canSee(caller: Caller, kind: Kind, owner: Ownership): boolean {
  return reaches(reachOver(caller, kind), owner);
}

/** `canSee`, as a condition for lists of an entity that has its owner's columns. */
export function visible(caller: Caller, kind: Kind): object {
  const reach = reachOver(caller, kind);
  if (reach === 'everything') return {};
  const { student, locations } = reach;
  const atSchool = { locationCode: [...locations] };
  if (student === undefined) return atSchool;
  return locations.length === 0 ? { student } : { $or: [{ student }, atSchool] };
}

/** An upload is for whoever acts for the locations of all its lines now, whoever sent it. */
export function visibleBatches(caller: Caller): FilterQuery<Batch> {
  if (isMinistry(caller)) return {};
  return { kind: BatchKind.WITHDRAWAL, locations: { $contained: [...locationsOf(caller)] } };
}

/** Whether the caller may act for the owner in one of these roles. */
export function actsFor(caller: Caller, roles: readonly Role[], owner: Ownership): boolean {
  return reaches(reachOf(caller, roles), owner);
}

/** Whether the caller reads as the ministry does, in any of its people's roles. */
export function isMinistry(caller: Caller): boolean {
  return actsFor(caller, STAFF, {});
}

export function isCaseworker(caller: Caller): boolean {
  return actsFor(caller, CASEWORKERS, {});
}

/** The locations that the caller acts for as a school. */
export function locationsOf(caller: Caller): readonly string[] {
  const reach = reachOf(caller, ['institution']);
  return reach === 'everything' ? [] : reach.locations;
}

/** The answer for an unknown id, and equally for someone else's. */
export function notFound(what: string): Refusal {
  return new Refusal('NOT_FOUND', `There is no such ${what}.`);
}
