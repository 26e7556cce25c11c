import { ApplicationStatus, type Application } from '../entities/application.js';

type Assessable = Pick<Application, 'status' | 'erasedOn'>;

/** An erasure removes the answers, so another assessment could only give a wrong award. */
export const ERASED = "The student's data was erased, so this application can no longer change.";

export function whyNotAssessable({ status, erasedOn }: Assessable): string | undefined {
  if (erasedOn) return ERASED;
  if (status !== ApplicationStatus.CANCELLED) return undefined;
  return `The application's status is ${status}, so it cannot be reassessed.`;
}
