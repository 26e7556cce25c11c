import type { ApplicationSummaryFragment } from '../api/operations.generated.js';

/** The student's name and number, as far as they are known. */
export function applicantOf({
  studentName,
  studentNumber,
  erasedOn,
}: Pick<ApplicationSummaryFragment, 'studentName' | 'studentNumber' | 'erasedOn'>): string {
  if (erasedOn) return 'Erased';
  return [studentName, studentNumber && `no. ${studentNumber}`].filter(Boolean).join(', ');
}
