import { whyNotAssessable } from '../../assessments/assessable.js';
import { mergeMinistryFacts } from '../../assessments/facts.js';
import { replaceAssessments } from '../../assessments/replace-assessments.js';
import { CASEWORKERS } from '../../auth/caller.js';
import { HistoryKind } from '../../entities/action-record.js';
import { badInput, checkAnswers } from '../../input/checks.js';
import type { JsonObject } from '../../values/json.js';
import { applicationsOf, type Action } from '../action.js';

export const setFacts: Action<JsonObject> = {
  name: 'setFacts',
  description: 'merges by top-level name, and reassesses.',
  who: [...CASEWORKERS, 'integration'],
  checkInput(facts) {
    if (checkAnswers('facts', facts) === '{}')
      throw badInput('facts', 'must set at least one fact');
  },
  contentOf: (id, facts, { reason: note }) => [id, facts, note],
  obstacle: ({ application }) => whyNotAssessable(application),

  async apply(tx, cases, cause) {
    for (const { id, input: facts } of cases) await mergeMinistryFacts(tx, id, facts);
    await replaceAssessments(tx, applicationsOf(cases), 'newFacts', cause);
  },

  history: () => ({ kind: HistoryKind.FACTS_SET }),
};
