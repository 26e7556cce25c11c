import { STAFF, type Actor, type Role } from './caller.js';

/** The student and the school that a row belongs to. A part is left out if the row has no such owner. */
export interface Ownership {
  student?: string;
  /** Every sign-in of that student, if they have several. */
  signIns?: string[] | null;
  locationCode?: string;
}

/** Whose data a caller reaches: everyone's, or that of one student and of some locations. */
export type Reach = 'everything' | { student: string | undefined; locations: readonly string[] };

/**
 * Whose data the caller reaches, counting only those of their roles that are in `roles`. A token's locations
 * give access only through the role `institution`, and its subject only through the role `student`.
 */
export function reachOf(caller: Actor, roles: readonly Role[]): Reach {
  const actsAs = (role: Role): boolean => roles.includes(role) && caller.roles.includes(role);
  if (STAFF.some(actsAs) || actsAs('integration')) return 'everything';
  return {
    student: actsAs('student') ? caller.subject : undefined,
    locations: actsAs('institution') ? caller.locations : [],
  };
}

export function reaches(reach: Reach, { student, locationCode }: Ownership): boolean {
  return (
    reach === 'everything' ||
    (student !== undefined && student === reach.student) ||
    (locationCode !== undefined && reach.locations.includes(locationCode))
  );
}
