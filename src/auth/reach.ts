import { STAFF, type Actor, type Role } from './caller.js';

/** Whose a record is. One that is no student's, or no school's, leaves that part out. */
export interface Ownership {
  student?: string;
  /** Every sign-in of that student, if they have several. */
  signIns?: string[] | null;
  locationCode?: string;
}

/** Whose records a caller reaches: everyone's, or a student's own and those of some locations. */
export type Reach = 'everything' | { student: string | undefined; locations: readonly string[] };

/** How far the caller reaches in these roles. A token's locations count only if it has the role `institution`. */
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
