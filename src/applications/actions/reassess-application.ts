import { whyNotAssessable } from '../../assessments/assessable.js';
import {
  createAssessments,
  createAssessmentsWithCommit,
} from '../../assessments/create-assessments.js';
import { CASEWORKERS } from '../../auth/caller.js';
import { applicationsOf, type Action } from '../action.js';

/** Its result is the new assessment's id. */
export const reassessApplication: Action<undefined, object, number> = {
  name: 'reassessApplication',
  description:
    'assess an application again. The new assessment runs after any that are still waiting or running.',
  who: CASEWORKERS,
  contentOf: (id, _input, { reason: note }) => [id, note],
  obstacle: ({ application }) => whyNotAssessable(application),

  async apply(tx, cases, cause) {
    // Only a single mutation needs the id, and a batch saves a round trip by not waiting for it.
    const create = cause.batchId === undefined ? createAssessments : createAssessmentsWithCommit;
    await create(tx, applicationsOf(cases), 'ministryOrder', cause);
    return cases.map(({ application }) => application.currentAssessmentId);
  },
};
