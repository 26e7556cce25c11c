import { createAssessmentsWithCommit } from '../../assessments/create-assessments.js';
import { CASEWORKERS } from '../../auth/caller.js';
import { applicationsOf, type Action } from '../action.js';
import { isCancelled } from '../end-applications.js';

/**
 * What a student is told when an offering change cancels their application. The history recognizes such a
 * cancellation by these stored words, so they must not change.
 */
export const TERMS_CHANGED =
  'Your school changed the terms of your offering, so your application was cancelled. ' +
  'You can apply again on the new terms.';

/** What an approved offering change does to each application that it has not cancelled. */
export const applyNewTerms: Action = {
  name: 'approveOfferingChange',
  description: "reassess the application on its offering's new terms.",
  who: CASEWORKERS,
  isDone: isCancelled,
  apply: (tx, cases, cause) =>
    createAssessmentsWithCommit(tx, applicationsOf(cases), 'offeringChange', cause),
};
