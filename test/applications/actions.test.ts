import { expect, test } from '@jest/globals';
import { day } from '../support/days.js';
import * as operations from '../support/operations.generated.js';
import { HELD, startWithSteps } from '../support/steps.js';

const ATTEMPTS = {
  EDIT: [operations.EditDocument, { data: { ...HELD, incomeCents: 2 } }],
  CANCEL: [operations.CancelApplicationDocument],
  ACCEPT: [operations.AcceptDocument],
  APPEAL: [operations.RequestAppealDocument, { data: { incomeCents: 3 } }],
  CONFIRM_ENROLMENT: [operations.ConfirmDocument],
  REPORT_STANDING: [operations.ReportStandingDocument, { kind: 'DID_NOT_COMPLETE' }],
  REVERSE_STANDING: [operations.ReverseStandingDocument],
  REASSESS: [operations.ReassessDocument],
} as const;

// The steps that lead to a state, and what the student, the school and the ministry may do in it.
test.each([
  ['', 'EDIT CANCEL', '', 'CANCEL REASSESS'],
  ['dropAssessment', 'EDIT CANCEL', '', 'CANCEL REASSESS'],
  ['assess', 'EDIT CANCEL ACCEPT APPEAL', '', 'CANCEL REASSESS'],
  ['assess reassess', 'EDIT CANCEL APPEAL', '', 'CANCEL REASSESS'],
  ['assess reassess dropAssessment', 'EDIT CANCEL APPEAL', '', 'CANCEL REASSESS'],
  ['assess accept', 'EDIT CANCEL APPEAL', 'CONFIRM_ENROLMENT', 'CANCEL REASSESS'],
  ['assess accept confirm', 'APPEAL', 'REPORT_STANDING', 'REASSESS'],
  ['assess accept confirm reassess', 'APPEAL', 'REPORT_STANDING', 'REASSESS'],
  ['assess accept confirm withdraw', 'APPEAL', '', 'REVERSE_STANDING REASSESS'],
  ['assess cancel', '', '', ''],
])('after submit %s, the actions listed are those that succeed', async (path, ...expected) => {
  const system = await startWithSteps();
  const { student, school, ministry, record } = system;
  const offeringId = await system.createHeldOffering();
  let tickets = 0;

  async function reach() {
    const ticket = String(++tickets);
    const { id } = await system.submit({ offeringId, data: { ...HELD, ticket } });
    const steps = {
      assess: () => system.release(ticket).then(() => system.finished(id)),
      reassess: () => system.reassess(id),
      accept: () => student.request(operations.AcceptDocument, { id }),
      confirm: () => school.request(operations.ConfirmDocument, { id }),
      withdraw: () => system.report(id, 'WITHDREW', day('10-30')),
      cancel: () => student.request(operations.CancelApplicationDocument, { id }),
      async dropAssessment() {
        const { currentAssessment } = await system.read(id);
        await ministry.request(operations.CancelAssessmentDocument, { id: currentAssessment.id });
        await system.finished(id);
      },
    };
    for (const step of path.split(' ').filter(Boolean)) await steps[step]();
    return id;
  }

  let id = await reach();
  for (const [index, caller] of [student, school, ministry].entries()) {
    const { actions, status } = await record(id, caller);
    const succeeded: string[] = [];
    for (const [action, [document, more]] of Object.entries(ATTEMPTS)) {
      const standing = action === 'REVERSE_STANDING' && (await record(id)).standings.at(-1);
      const target = action === 'REVERSE_STANDING' ? (standing?.id ?? '0') : id;
      const { errors } = await caller.send(document, { id: target, ...more });
      if (errors) expect(errors[0].extensions.code).toMatch(/FORBIDDEN|INVALID_STATE|NOT_FOUND/);
      // Cancelling again is answered, but does nothing.
      if (errors || (action === 'CANCEL' && status === 'CANCELLED')) continue;
      succeeded.push(action);
      id = await reach();
    }
    expect(actions).toEqual(succeeded);
    expect(actions.join(' ')).toBe(expected[index]);
  }
});
