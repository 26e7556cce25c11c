import { createAssessmentsWithCommit } from '../../assessments/create-assessments.js';
import { CASEWORKERS } from '../../auth/caller.js';
import { ApplicationStatus } from '../../entities/application.js';
import { applicationsOf, type Action } from '../action.js';

/** What an approved offering change does to each application that it has not cancelled. */
export const applyNewTerms: Action = {
  name: 'approveOfferingChange',
  description: "reassess on the offering's new terms.",
  who: CASEWORKERS,
  isDone: ({ application }) => application.status === ApplicationStatus.CANCELLED,
  apply: (tx, cases, cause) =>
    createAssessmentsWithCommit(tx, applicationsOf(cases), 'offeringChange', cause),
};
