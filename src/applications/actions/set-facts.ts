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
    "set facts through an application, and reassess each of the student's applications whose " +
    'facts change. Facts are merged by top-level name, and null removes one.',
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
