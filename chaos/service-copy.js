import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '..');

/** For each guard: a file of dist/, text that occurs in it once, and what replaces that text. */
export const GUARDS = {
  // Only for the workers' moves. Without any of it, even a calm run would write nonsense.
  'status-guard': [
    [
      'assessments/statuses/move-assessments.js',
      'and student_assessment_status = $from',
      `and (student_assessment_status = $from or $to::aq.assessment_status in ('In progress', 'Completed'))`,
    ],
  ],
  'ordering-guard': [
    ['assessments/create-assessments.js', 'true) as ready', 'true) or true as ready'],
    [
      'entities/migrations/003-assessments.js',
      'create unique index one_running_assessment',
      'create index one_running_assessment',
    ],
  ],
  'wrap-up-check': [
    [
      'assessments/yearly-limits/check-results.js',
      '!isSameJson(outcome.loaded.earlierAwards, year.awardsAheadOf(applicationId))',
      'false',
    ],
  ],
  cascade: [['assessments/yearly-limits/reassess-behind.js', 'ids.length > 0;', 'false;']],
  'overlap-check': [
    ['applications/actions/accept-assessment.js', 'row.overlapId !== null', 'false'],
  ],
  'student-lock': [['applications/actions/accept-assessment.js', 'prepare: lockStudentsOf,', '']],
  hold: [['students/identify.js', 'return claimants.some(', 'return false && claimants.some(']],
};

/** Copies the built service into `directory`, less one guard if asked, and returns its dist/. */
export function copyService(directory, without) {
  const dist = join(directory, 'dist');
  cpSync(join(ROOT, 'dist'), dist, { recursive: true });
  for (const name of ['node_modules', 'package.json', 'workflows']) {
    symlinkSync(join(ROOT, name), join(directory, name));
  }
  for (const [file, guard, replacement] of without ? GUARDS[without] : []) {
    const parts = readFileSync(join(dist, file), 'utf8').split(guard);
    if (parts.length !== 2) {
      throw new Error(
        `Cannot remove the ${without}: dist/${file} has "${guard}" ${parts.length - 1} times, not once.`,
      );
    }
    writeFileSync(join(dist, file), parts.join(replacement));
  }
  return dist;
}
