import type { Role } from '../../../src/auth/caller.js';
import { OTHER_SIN, SIN } from '../../support/steps.js';

/**
 * Everyone who signs in, by subject. Ana has a second sign-in, with a word more in her name, and Cyd
 * is also an officer. `sin` is the one that they mostly give.
 */
export const SIGN_INS: Record<string, { roles: Role[]; sin?: string; name?: string }> = {
  ana: { roles: ['student'], sin: SIN, name: 'Ana Silva' },
  'ana-again': { roles: ['student'], sin: SIN, name: 'Silva Ana Maria' },
  ben: { roles: ['student'], sin: '193456787', name: 'Ben Okafor' },
  cyd: { roles: ['student', 'officer'], sin: OTHER_SIN, name: 'Cyd Tremblay' },
  school: { roles: ['institution'] },
  ministry: { roles: ['ministry'] },
};

export const STUDENTS = Object.keys(SIGN_INS).filter((subject) =>
  SIGN_INS[subject].roles.includes('student'),
);

export const SINS = [...new Set(STUDENTS.map((subject) => SIGN_INS[subject].sin!))];

const daysAgo = (days: number) =>
  new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

const period = (start: number, leaving: number, end: number) => ({
  studyStartDate: daysAgo(start),
  leavingDate: daysAgo(leaving),
  studyEndDate: daysAgo(end),
});

/**
 * Each term has one offering. The bridge begins on the day after a student would leave the autumn
 * term, and shares just one day with the winter term.
 */
export const TERMS = {
  autumn: { programYear: 'first', ...period(200, 180, 141) },
  winter: { programYear: 'first', ...period(140, 120, 81) },
  bridge: { programYear: 'second', ...period(179, 160, 140) },
};

export type Term = keyof typeof TERMS;

export const TUITION_CENTS = 2_000_000;
