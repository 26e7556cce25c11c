import { whyNotAssessable } from '../../assessments/assessable.js';
import { reassessReached } from '../../assessments/facts/follow-facts.js';
import { CASEWORKERS } from '../../auth/caller.js';
import { HistoryKind } from '../../entities/action-record.js';
import { checkGivenFacts } from '../../students/set-student-facts.js';
import type { Action } from '../action.js';
import { checkFactsFit, lockForFacts, storeGivenFacts, type GivenFacts } from '../given-facts.js';

export const setFacts: Action<GivenFacts> = {
  name: 'setFacts',
  description:
    'merges by top-level name, where null removes one, and reassesses each application that a change reaches.',
  who: [...CASEWORKERS, 'integration'],
  checkInput: ({ facts }) => checkGivenFacts(facts),
  contentOf: (id, { facts, scope }, { reason: note }) => [
    id,
    facts,
    note,
    ...(scope ? [scope] : []),
  ],
  prepare: lockForFacts,
  obstacle: ({ application }) => whyNotAssessable(application),
  check: checkFactsFit,

  async apply(tx, cases, cause) {
    await reassessReached(tx, await storeGivenFacts(tx, cases), 'newFacts', cause);
  },

  history: () => ({ kind: HistoryKind.FACTS_SET }),
};
