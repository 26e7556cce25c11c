import { HistoryKind } from '../../entities/action-record.js';
import { Appeal } from '../../entities/appeal.js';
import { ApplicationStatus } from '../../entities/application.js';
import { NewsKind } from '../../entities/news.js';
import { Refusal } from '../../errors/errors.js';
import { announce } from '../../feed/announce.js';
import { checkAnswers, checkText } from '../../input/checks.js';
import { LIMITS } from '../../input/limits.js';
import type { JsonObject } from '../../values/json.js';
import type { Action } from '../action.js';
import { checkAppeal, readAnswers } from '../assessed-answers.js';

/** Its result is the new appeal's id. */
export const requestAppeal: Action<{ data: JsonObject; reason: string }, object, number> = {
  name: 'requestAppeal',
  description:
    "appeal an award, with a reason and any answers that should replace the application's.",
  who: ['student'],
  checkInput({ data, reason }) {
    checkAnswers('data', data);
    checkText('reason', reason);
  },
  contentOf: (id, { data, reason }) => [id, data, reason],

  obstacle({ application: { status, awardedById } }) {
    if (status === ApplicationStatus.CANCELLED)
      return `The application's status is ${status}, so it cannot be appealed.`;
    return awardedById ? undefined : 'There is no award to appeal yet.';
  },

  async check(tx, { id, application, input }) {
    checkAppeal(await readAnswers(tx, application), input.data);
    const earlier = await tx.query('select from aq.appeals where application_id = $1', [id]);
    if (earlier.length < LIMITS.appealsPerApplication) return;
    throw new Refusal(
      'LIMIT_EXCEEDED',
      `An application can have ${LIMITS.appealsPerApplication} appeals at most.`,
    );
  },

  async apply(tx, cases) {
    const ids = await Promise.all(
      cases.map(({ id, input }) => tx.insert(Appeal, { applicationId: id, ...input })),
    );
    for (const id of ids) announce(tx, NewsKind.APPEAL_REQUESTED, id);
    return ids;
  },

  history: ({ input }) => ({ kind: HistoryKind.APPEALED, reason: input.reason }),
};
