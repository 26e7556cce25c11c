import type { ImportKind } from '../api/operations.generated.js';
import { CASEWORKERS, MINISTRY } from '../api/roles.js';

interface Kind {
  label: string;
  /** What one row is. */
  noun: string;
  about: string;
  /** Who may send it. */
  roles: string[];
  needsYear?: true;
  needsNote?: true;
  /** Whether application numbers may be pasted in place of a file. */
  takesList?: true;
}

export const KINDS: Record<ImportKind, Kind> = {
  WITHDRAWALS: {
    label: 'Withdrawals',
    noun: 'withdrawal',
    about:
      "Reports students who withdrew. Each one's award is worked out again, up to that day. The file may also be of fixed width.",
    roles: ['institution', ...CASEWORKERS],
  },
  REASSESSMENTS: {
    label: 'Reassessments',
    noun: 'reassessment',
    about:
      "Works out each listed application's award again, under the policy in force. A plain list of numbers needs no header.",
    roles: CASEWORKERS,
    needsNote: true,
    takesList: true,
  },
  OFFERINGS: {
    label: 'Offerings',
    noun: 'offering',
    about: 'Adds an offering for each row, so that students can apply. Tuition is in dollars.',
    roles: ['institution', ...CASEWORKERS],
    needsYear: true,
  },
  CONFIRMATIONS: {
    label: 'Confirmations',
    noun: 'answer',
    about:
      'Says whether the listed students are enrolled. Write yes or no under Enrolled, and give each no a reason, which the student reads. A table of nothing but application numbers confirms them all.',
    roles: ['institution'],
  },
  FACTS: {
    label: 'Facts',
    noun: 'row',
    about:
      'Sets facts, such as incomes from a tax file, and reassesses the applications that they reach. Each row needs an application number or a SIN.',
    roles: CASEWORKERS,
    needsYear: true,
    needsNote: true,
  },
  APPLICATIONS: {
    label: 'Applications from an earlier system',
    noun: 'application',
    about:
      "Brings in an earlier system's applications, with their awards as they stand. Students are not told, and the record of awards marks them as imported.",
    roles: MINISTRY,
    needsNote: true,
  },
};
