import type { TaskAudience } from '../api/operations.generated.js';

/** Whose tasks belong to each area of the console. */
export const AUDIENCES: Record<string, TaskAudience> = {
  student: 'STUDENT',
  school: 'INSTITUTION',
  ministry: 'MINISTRY',
};

const WORDS: Record<string, Record<TaskAudience, string>> = {
  student: { STUDENT: 'you', INSTITUTION: 'your school', MINISTRY: 'the ministry' },
  school: { STUDENT: 'the student', INSTITUTION: 'your school', MINISTRY: 'the ministry' },
  ministry: { STUDENT: 'the student', INSTITUTION: 'the school', MINISTRY: 'the ministry' },
};

/** An audience, as the reader of this area would name it. */
export function whom(audience: TaskAudience, area: string): string {
  return WORDS[area]?.[audience] ?? audience;
}
