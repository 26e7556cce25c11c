export enum TaskAudience {
  STUDENT = 'student',
  INSTITUTION = 'institution',
  MINISTRY = 'ministry',
}

/** A task has one audience: the first of these that its groups name, or else the ministry. */
export function audienceOf(candidateGroups: string[]): TaskAudience {
  const groups = candidateGroups.map((group) => group.toLowerCase());
  const outsiders = [TaskAudience.STUDENT, TaskAudience.INSTITUTION];
  return outsiders.find((audience) => groups.includes(audience)) ?? TaskAudience.MINISTRY;
}
