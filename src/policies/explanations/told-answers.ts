import type { Answer } from '../../models/runs/answers.js';
import { groupBy } from '../../values/group-by.js';
import { isSameJson, type JsonObject } from '../../values/json.js';
import { TaskAudience } from '../../workflow-contract/task-audience.js';
import { Wording } from '../wording.js';
import { changeSentences } from './change-sentences.js';

/** What reached a run from outside. The answer to a task has its audience, and the schema of its form. */
export interface OutsideAnswer extends Omit<Answer, 'question' | 'processId'> {
  processId?: string;
  audience?: TaskAudience | undefined;
  form?: JsonObject | null | undefined;
}

/** A student is shown their own answers. Of anyone else's answers, they learn only who gave them. */
const OTHERS = {
  [TaskAudience.INSTITUTION]: 'Your school gave new information about your application.',
  [TaskAudience.MINISTRY]: 'The ministry made a new review of your application.',
  system: 'The ministry received new information about your application.',
};

/** A question that is no longer asked is no change, since its answer is usually kept as a fact. */
export function changedAnswers(before: OutsideAnswer[], now: OutsideAnswer[]): string[] {
  const earlier = groupBy(before, ({ elementId }) => elementId);
  const sentences = now.flatMap(({ elementId, audience, form, variables }) => {
    const was = earlier.get(elementId)?.shift()?.variables;
    if (isSameJson(was, variables) || isSameJson(variables, {})) return [];
    if (audience !== TaskAudience.STUDENT) return OTHERS[audience ?? 'system'];
    const changes = Wording.of(form).changes(was, variables);
    return changeSentences(changes, 'Your answer to a question: ', was === undefined);
  });
  return [...new Set(sentences)];
}

/** Who gave values to the run. Undefined stands for a worker, a message or an operator. */
export function sourcesOf(answers: OutsideAnswer[]): Set<TaskAudience | undefined> {
  const withValues = answers.filter(({ variables }) => !isSameJson(variables, {}));
  return new Set(withValues.map(({ audience }) => audience));
}
