import { expect, test } from '@jest/globals';
import type { Starter } from '../support/stages.js';
import { withAccounts, YEAR } from './accounts.js';

/** Undoing an award, on either engine. */
export function undoingSuite(start: Starter) {
  test.each([
    ['COMPLETED', 'voidAward', 'ministry', 'VOID', 'VOIDED'],
    ['ENROLMENT', 'declineEnrolment', 'school', 'ENROLMENT_DECLINED', 'ENROLMENT_DECLINED'],
  ])(
    'an award in %s ends with %s: finance and the student learn why, and the yearly limit is freed',
    async (status, mutation, who, cause, kind) => {
      const system = await withAccounts(await start());
      const { student } = system;
      const first = await system.award(status, { need: 900 }, student);
      const offeringId = await system.createOffering({ programYear: YEAR });
      const second = await system.award('ASSESSMENT', { need: 900 }, student, { offeringId });
      expect((await system.read(second)).award.grantCents).toBe(100);

      const ended = await system.mutate(
        system[who],
        `${mutation}(applicationId: ${first}, reason: "Never came.")`,
        '{ status award }',
      );

      expect(ended).toEqual({ status: 'CANCELLED', award: null });
      expect((await system.finished(second)).award.grantCents).toBe(900);
      const changes = (await system.changes()).filter(
        ({ applicationId }) => applicationId === first,
      );
      expect(changes.at(-1)).toMatchObject({
        kind: 'CHANGED',
        cause,
        applicationStatus: 'CANCELLED',
        beforeCents: 900,
        after: null,
      });
      const seen = await student.request(
        `{ application(id: ${first}) { history { kind reason } } notifications { nodes { message } } }`,
      );
      expect(seen.application.history.at(-1)).toEqual({
        kind,
        reason: expect.stringContaining('Never came.'),
      });
      expect(seen.notifications.nodes).toContainEqual({
        message: expect.stringContaining('Never came.'),
      });
      expect(await system.totals()).toMatchObject([{ count: 1, amounts: { grantCents: 900 } }]);
    },
  );
}
