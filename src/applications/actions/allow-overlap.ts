import { IS_ACCEPTED } from '../../assessments/standing-award.js';
import { lockStudentsOf } from '../../assessments/statuses/lock-students.js';
import { CASEWORKERS } from '../../auth/caller.js';
import { HistoryKind } from '../../entities/action-record.js';
import { Refusal } from '../../errors/errors.js';
import { OVERLAPPING } from '../../students/overlaps.js';
import { idsOf, type Action } from '../action.js';

const ITS_OVERLAPS = `array(select id from (${OVERLAPPING}) as other)`;

export const allowOverlap: Action = {
  name: 'allowOverlap',
  description:
    "let the application's award stand beside the student's other accepted awards for the same days. " +
    'Those overlaps then need no further decision.',
  who: CASEWORKERS,
  prepare: lockStudentsOf,

  async findObstacles(sql, ids) {
    const alone = await sql.query<{ id: number }>(
      `select id from aq.applications as application
       where id = any($1) and not (${IS_ACCEPTED} and ${ITS_OVERLAPS} <> '{}')`,
      [ids],
    );
    return new Map(
      alone.map(({ id }) => [id, new Refusal('INVALID_STATE', 'Its award overlaps no other.')]),
    );
  },

  apply: (tx, cases) =>
    tx.send(
      `update aq.applications as application set allowed_overlaps = allowed_overlaps || ${ITS_OVERLAPS}
       where id = any($1)`,
      [idsOf(cases)],
    ),

  history: () => ({ kind: HistoryKind.OVERLAP_ALLOWED }),
};
