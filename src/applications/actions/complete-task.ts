import { recordAnswer } from '../../assessments/waits/change-tasks.js';
import { CASEWORKERS } from '../../auth/caller.js';
import type { WorkflowEngine } from '../../engine/engine.js';
import { HistoryKind } from '../../entities/action-record.js';
import { checkAnswers } from '../../input/checks.js';
import { faultsInAnswer } from '../../models/forms/task-answers.js';
import { refuseFaults } from '../../policies/schemas.js';
import { isSameJson, type JsonObject } from '../../values/json.js';
import type { Action } from '../action.js';
import {
  FOR_ITS_AUDIENCE,
  unlessOpen,
  unlessUnclaimed,
  type TaskPart,
} from '../tasks/task-access.js';

export const completeTask: Action<{ variables: JsonObject; engine: WorkflowEngine }, TaskPart> = {
  name: 'completeTask',
  description:
    'answer a task that is addressed to the caller. Giving the same answer again changes nothing.',
  who: ['student', 'institution', ...CASEWORKERS],
  ...FOR_ITS_AUDIENCE,
  checkInput: ({ variables }) => void checkAnswers('variables', variables),
  isDone: ({ actor, part, input }) =>
    part.answeredBy === actor.subject && isSameJson(part.answer ?? null, input?.variables),
  obstacle: ({ actor, part }) => unlessOpen(part) ?? unlessUnclaimed(actor, part),
  check: (_tx, { part, input }) =>
    refuseFaults('variables', faultsInAnswer(part, part.variables ?? {}, input.variables)),

  async apply(tx, cases, { actor }) {
    for (const {
      id,
      part,
      input: { variables, engine },
    } of cases) {
      recordAnswer(tx, id, actor, JSON.stringify(variables));
      await engine.answerTask(tx, { key: part.engineKey, variables, by: actor });
    }
  },

  history: ({ part }) => ({
    kind: HistoryKind.TASK_ANSWERED,
    reason: part.name,
    assessmentId: part.assessmentId,
  }),
};
