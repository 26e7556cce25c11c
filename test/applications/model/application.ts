import { type Term, TERMS } from './cast.js';
import type { Person } from './people.js';
import type { Award } from './policy.js';

export type Figures = Record<string, number>;

/** The service chooses these, so a record has them only once it has been sent. */
interface Stored {
  id?: string;
  number?: string;
}

export interface Appeal extends Stored {
  status: 'PENDING' | 'APPROVED' | 'DECLINED' | 'REVERSED' | 'RETIRED' | 'CLOSED';
  /** Those of its answers that no edit has retired. */
  answers: Figures;
}

export interface Standing extends Stored {
  kind: string;
  isReversed: boolean;
}

export interface Application extends Stored {
  /** Who submitted it. It stays after an erasure, so that later steps can still aim at it. */
  student: string;
  /** An erased application is nobody's. */
  person: Person | undefined;
  term: Term;
  /** Its status when no hold keeps an assessment waiting. */
  status: 'SUBMITTED' | 'ASSESSMENT' | 'ENROLMENT' | 'COMPLETED' | 'CANCELLED';
  answers: Figures;
  /** Its own, without those of its year and its student. */
  facts: Figures;
  /** An approval moves an appeal to the end, so the last one wins. */
  appeals: Appeal[];
  standings: Standing[];
  award: Award | null;
  /** The cause that finance is given, once it is cancelled. */
  endedBy?: string;
  /** Whether the student has edited it since its award was worked out. */
  isEdited: boolean;
  /** The applications with which the ministry has let it overlap. */
  mayOverlap: Application[];
}

export const isLive = ({ status }: Application) => status !== 'CANCELLED';
export const isErased = ({ person }: Application) => !person;
export const isHeld = (application: Application) =>
  isLive(application) && application.person?.isHeld === true;
export const isOpen = (application: Application) =>
  isLive(application) && application.status !== 'COMPLETED';
export const isAccepted = ({ status }: Application) =>
  status === 'ENROLMENT' || status === 'COMPLETED';
export const isAssessable = (application: Application) =>
  isLive(application) && !isErased(application);
export const standingOf = ({ standings }: Application) =>
  standings.find(({ isReversed }) => !isReversed);
export const yearOf = ({ term }: Application) => TERMS[term].programYear;

export function hasLeftEarly(application: Application) {
  const standing = standingOf(application);
  return standing !== undefined && standing.kind !== 'DID_NOT_COMPLETE';
}

/** A hold gives each unconfirmed award an assessment that waits. */
export function shownStatus(application: Application) {
  const isWaiting = isHeld(application) && isOpen(application) && application.award;
  return isWaiting ? 'IN_PROGRESS' : application.status;
}

export function shareDays(one: Application, other: Application) {
  const firstDay = ({ term }: Application) => TERMS[term].studyStartDate;
  const lastDay = (each: Application) =>
    TERMS[each.term][hasLeftEarly(each) ? 'leavingDate' : 'studyEndDate'];
  return firstDay(one) <= lastDay(other) && firstDay(other) <= lastDay(one);
}
