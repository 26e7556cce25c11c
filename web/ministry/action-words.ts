import { words } from '../ui/format.js';

/** The words on the button of each mutation that the record lists, and of those that have no button. */
const BUTTONS: Record<string, string> = {
  allowOverlap: 'Allow overlap',
  approveAppeal: 'Approve appeal',
  approveOfferingChange: 'Approve change',
  awardTotals: 'Group totals by an answer',
  cancelApplication: 'Cancel application',
  cancelAssessment: 'Cancel assessment',
  cancelAssessments: 'Cancel assessments',
  cancelBatch: 'Cancel batch',
  cancelPreview: 'Cancel preview',
  claimTask: 'Claim task',
  completeTask: 'Send answer or Mark as done',
  correctOffering: 'Correct offering',
  correctSin: 'Add SIN or Correct SIN',
  createOffering: 'Add offering',
  declineAppeal: 'Decline appeal',
  declineOfferingChange: 'Decline change',
  deployWorkflows: 'Deploy',
  eraseStudent: 'Erase student',
  exportStudent: 'Export records',
  importTable: 'Apply a table',
  mergeStudents: 'Merge students',
  pauseAssessments: 'Pause assessments',
  previewPolicy: "Preview on this year's awards",
  reassessApplication: 'Reassess',
  reassessApplications: 'Reassess a list',
  reassessPreviewed: 'Reassess those affected',
  releaseApplication: 'Release application',
  releaseStudent: 'Release student',
  releaseTask: 'Release task',
  removeOffering: 'Remove offering',
  repeatErasures: 'Repeat erasures',
  resendMessage: 'Send again',
  restorePolicy: 'Restore release',
  resumeAssessments: 'Resume assessments',
  retryAssessment: 'Retry',
  retryAssessments: 'Retry all',
  revealSin: 'Show SIN',
  reverseAppeal: 'Reverse approval',
  reverseScholasticStanding: 'Reverse standing',
  runScheduler: 'Run now',
  searchBySin: 'Find by SIN',
  setFacts: 'Set facts',
  setPolicy: 'Deploy or Add a year',
  setProgramYear: 'Change settings',
  setStudentFacts: 'Set facts',
  voidAward: 'Void award',
};

export const ACTION_WORDS = [...new Set(Object.values(BUTTONS))].sort();

export function wordsOfAction(action: string): string {
  return BUTTONS[action] ?? words(action);
}

/** The mutations whose words contain what was typed. A mutation's own name, or that put into words, also finds it. */
export function actionsCalled(typed: string): string[] {
  const wanted = typed.trim().replace(/\s+/g, ' ').toLowerCase();
  const byButton = Object.keys(BUTTONS).filter((action) =>
    wordsOfAction(action).toLowerCase().includes(wanted),
  );
  const byName = words(typed.trim())
    .toLowerCase()
    .replace(/\s+(.)/g, (_space, letter: string) => letter.toUpperCase());
  return [...new Set([...byButton, byName])];
}
