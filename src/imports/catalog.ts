import { applyNewTerms } from '../applications/actions/apply-new-terms.js';
import { taking, type BatchMeans } from '../batches/batch-work.js';
import { BatchKind } from '../entities/batch.js';
import { applicationsImport } from './kinds/applications.js';
import { confirmationsImport } from './kinds/confirmations.js';
import { factsImport } from './kinds/facts.js';
import { offeringsImport } from './kinds/offerings.js';
import { reassessmentsImport } from './kinds/reassessments.js';
import { withdrawalsImport } from './kinds/withdrawals.js';

export const IMPORT_KINDS = {
  WITHDRAWALS: withdrawalsImport,
  REASSESSMENTS: reassessmentsImport,
  OFFERINGS: offeringsImport,
  CONFIRMATIONS: confirmationsImport,
  FACTS: factsImport,
  APPLICATIONS: applicationsImport,
};

export type ImportKindName = keyof typeof IMPORT_KINDS;

/** What each kind of batch does. Every kind but OFFERING_CHANGE belongs to a kind of import. */
export const BATCH_WORKS = {
  ...Object.fromEntries(
    Object.values(IMPORT_KINDS).map(({ batchKind, work }) => [batchKind, work]),
  ),
  [BatchKind.OFFERING_CHANGE]: {
    apply: taking(applyNewTerms, () => undefined),
    whyNotCancellable:
      "An offering change's batch cannot be cancelled, since awards would stay on the old terms.",
  },
} as BatchMeans['works'];
