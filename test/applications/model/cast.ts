import type { Role } from '../../../src/auth/caller.js';
import { OTHER_SIN, SIN } from '../../support/steps.js';

/** Everyone who signs in, by subject. Ana has a second sign-in, and Cyd is also an officer. */
export const SIGN_INS: Record<string, { roles: Role[]; sin?: string }> = {
  ana: { roles: ['student'], sin: SIN },
  'ana-again': { roles: ['student'], sin: SIN },
  ben: { roles: ['student'], sin: '193456787' },
  cyd: { roles: ['student', 'officer'], sin: OTHER_SIN },
  school: { roles: ['institution'] },
  ministry: { roles: ['ministry'] },
};

export const STUDENTS = Object.keys(SIGN_INS).filter((subject) =>
  SIGN_INS[subject].roles.includes('student'),
);

const daysAgo = (days: number) =>
  new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

const period = (startedDaysAgo: number) => ({
  studyStartDate: daysAgo(startedDaysAgo),
  leavingDate: daysAgo(startedDaysAgo - 20),
  studyEndDate: daysAgo(startedDaysAgo - 59),
});

/**
 * Each term has one offering. A year has two terms at most, because a third award could pass through
 * another amount while the two ahead of it change. Whether it stayed accepted would depend on timing.
 */
export const TERMS = {
  autumn: { programYear: 'first', ...period(200) },
  winter: { programYear: 'first', ...period(140) },
  summer: { programYear: 'second', ...period(80) },
};

export type Term = keyof typeof TERMS;

export const TUITION_CENTS = 2_000_000;
