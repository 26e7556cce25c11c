import { sql } from '@mikro-orm/core';
import { whyNotAssessable } from '../../assessments/assessable.js';
import { createAssessmentsWithCommit } from '../../assessments/create-assessments.js';
import { recordStandings } from '../../assessments/record-award-changes.js';
import { CASEWORKERS } from '../../auth/caller.js';
import { HistoryKind } from '../../entities/action-record.js';
import { Application } from '../../entities/application.js';
import { ScholasticStanding } from '../../entities/scholastic-standing.js';
import { applicationsOf, idsOf, type Action } from '../action.js';

/** `Application.actions` asks about the standing in force, and so gives no `reversedOn`. */
export const reverseStanding: Action<undefined, { reversedOn?: Date | null }> = {
  name: 'reverseScholasticStanding',
  description:
    'undo a reported standing, and reassess the application. ' +
    'The school may then report another. A repeat changes nothing.',
  who: CASEWORKERS,
  on: { noun: 'standing', table: 'scholastic_standings', columns: 'reversed_on' },
  isDone: ({ part }) => Boolean(part.reversedOn),
  obstacle: ({ application }) =>
    application.standing ? whyNotAssessable(application) : 'There is no standing to reverse.',

  async apply(tx, cases, cause) {
    recordStandings(tx, idsOf(applicationsOf(cases)), 'STANDING_REVERSAL');
    for (const { id, application } of cases) {
      tx.update(ScholasticStanding, { id }, { reversedOn: sql.now(), note: cause.reason ?? null });
      tx.update(Application, { id: application.id }, { standing: null });
    }
    await createAssessmentsWithCommit(tx, applicationsOf(cases), 'standingReversal', cause);
  },

  history: () => ({ kind: HistoryKind.STANDING_REVERSED }),
};
