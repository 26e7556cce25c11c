export enum TaskAudience {
  STUDENT = 'student',
  INSTITUTION = 'institution',
  MINISTRY = 'ministry',
}

/**
 * A task is for the student if its groups name them, else for the institution if named, else the
 * ministry.
 */
export function audienceOf(candidateGroups: string[]): TaskAudience {
  const groups = candidateGroups.map((group) => group.toLowerCase());
  const outsiders = [TaskAudience.STUDENT, TaskAudience.INSTITUTION];
  return outsiders.find((audience) => groups.includes(audience)) ?? TaskAudience.MINISTRY;
}
