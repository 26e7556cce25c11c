import { cancelUnfinished } from '../../assessments/cancellation.js';
import { createAssessments } from '../../assessments/create-assessments.js';
import { CASEWORKERS } from '../../auth/caller.js';
import type { Transaction } from '../../database/transaction.js';
import { HistoryKind } from '../../entities/action-record.js';
import { Appeal, AppealStatus } from '../../entities/appeal.js';
import { NewsKind } from '../../entities/news.js';
import { announce } from '../../feed/announce.js';
import { record } from '../../records/record.js';
import { checkGivenFacts } from '../../students/set-student-facts.js';
import { isSameJson, type JsonObject } from '../../values/json.js';
import type { Action, ActionCause, Case } from '../action.js';
import {
  lockAppealsForFacts,
  ON_APPEAL,
  reassessOthers,
  unlessPending,
  type AppealPart,
} from '../appeals.js';
import { checkAppeal, noteDroppedAnswers, readAnswers } from '../assessed-answers.js';
import { checkFactsFit, foreseeChange, storeGivenFacts } from '../given-facts.js';
import { checkPublicReason, decisionOf, type PublicReason } from '../public-reason.js';
import { setFacts } from './set-facts.js';

type Approval = PublicReason & { facts?: JsonObject | null | undefined };

export const approveAppeal: Action<Approval, AppealPart> = {
  name: 'approveAppeal',
  description:
    'approve an appeal, apply its answers and any facts given, and reassess the application. ' +
    'A repeat changes nothing.',
  who: CASEWORKERS,
  on: ON_APPEAL,
  checkInput(input) {
    checkPublicReason(input);
    if (input.facts) checkGivenFacts(input.facts);
  },
  async prepare(tx, ids, { facts }) {
    if (facts) await lockAppealsForFacts(tx, ids);
  },
  isDone: ({ part }) => part.status === AppealStatus.APPROVED,
  obstacle: unlessPending,

  async check(tx, { application, part, input: { facts } }) {
    checkAppeal(await readAnswers(tx, application), part.data ?? {});
    if (facts) await checkFactsFit(tx, { application, input: { facts } });
  },

  async apply(tx, cases, cause) {
    for (const one of cases) {
      const { id, application, part, input } = one;
      tx.send(
        'update aq.applications set appealed_answers = appealed_answers || $2 where id = $1',
        [application.id, JSON.stringify(part.data)],
      );
      noteDroppedAnswers(tx, application.id, await readAnswers(tx, application));
      if (input.facts) await setFactsWith(tx, one, input.facts, cause);
      // An unfinished assessment may contain the very answer to a task that the appeal disputes. It could
      // store that answer as a fact, or pass it on to its replacement, and then nobody would be asked again.
      if (input.facts || isSameJson(part.data, {}))
        await cancelUnfinished(tx, [application.id], cause);
      await createAssessments(tx, [application], 'appeal', cause);
      const assessmentId = application.currentAssessmentId;
      tx.update(
        Appeal,
        { id },
        { status: AppealStatus.APPROVED, assessmentId, ...decisionOf(cause, input) },
      );
      announce(tx, NewsKind.APPEAL_DECIDED, id);
    }
  },

  history: ({ application, input }) => ({
    kind: HistoryKind.APPEAL_APPROVED,
    reason: input.reason,
    assessmentId: application.currentAssessmentId,
  }),
};

async function setFactsWith(
  tx: Transaction,
  { id, application, party }: Case<Approval, AppealPart>,
  facts: JsonObject,
  cause: ActionCause,
): Promise<void> {
  const given = { application, input: { facts } };
  const change = JSON.stringify(await foreseeChange(tx, given));
  tx.send('update aq.appeals set facts_change = $2 where id = $1', [id, change]);
  await reassessOthers(tx, application, await storeGivenFacts(tx, [given]), cause);
  record(tx, [
    {
      kind: HistoryKind.FACTS_SET,
      action: setFacts.name,
      target: `appeal ${id}`,
      applicationId: application.id,
      party,
      actor: cause.actor,
      note: cause.reason,
    },
  ]);
}
