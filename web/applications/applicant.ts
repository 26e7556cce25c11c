import type { ApplicantFragment } from '../api/operations.generated.js';

/** The student's name and number, as far as they are known. */
export function applicantOf({
  studentName,
  studentNumber,
  erasedOn,
}: Pick<ApplicantFragment, 'studentName' | 'studentNumber' | 'erasedOn'>): string {
  if (erasedOn) return 'Erased';
  return [studentName, studentNumber && `no. ${studentNumber}`].filter(Boolean).join(', ');
}

/** The same for a place where it stands alone, so the sign-in's name will do if there is no other. */
export function nameOf(application: ApplicantFragment): string {
  return applicantOf(application) || (application.student ?? '');
}
