import { expect, test } from '@jest/globals';
import { day } from '../support/days.js';
import * as operations from '../support/operations.generated.js';
import { HELD, SIN, startWithSteps } from '../support/steps.js';

const ATTEMPTS = {
  EDIT: [operations.EditDocument, { data: { ...HELD, incomeCents: 2 } }],
  CANCEL: [operations.CancelApplicationDocument],
  ACCEPT: [operations.AcceptDocument],
  APPEAL: [operations.RequestAppealDocument, { data: { incomeCents: 3 } }],
  CONFIRM_ENROLMENT: [operations.ConfirmDocument],
  REPORT_STANDING: [operations.ReportStandingDocument, { kind: 'DID_NOT_COMPLETE' }],
  REVERSE_STANDING: [operations.ReverseStandingDocument],
  REASSESS: [operations.ReassessDocument],
  SET_FACTS: [
    'mutation ($id: ID!) { setFacts(applicationId: $id, facts: { a: 1 }, note: "Seen") { id } }',
  ],
  RELEASE: ['mutation ($id: ID!) { releaseApplication(id: $id, note: "Twins") { id } }'],
} as const;

// The steps that lead to a state, and what the student, the school and the ministry may do in it.
test.each([
  ['', 'EDIT CANCEL', '', 'CANCEL REASSESS SET_FACTS'],
  ['dropAssessment', 'EDIT CANCEL', '', 'CANCEL REASSESS SET_FACTS'],
  ['shareSin', 'EDIT CANCEL', '', 'CANCEL REASSESS SET_FACTS RELEASE'],
  ['assess', 'EDIT CANCEL ACCEPT APPEAL', '', 'CANCEL REASSESS SET_FACTS'],
  ['assess reassess', 'EDIT CANCEL APPEAL', '', 'CANCEL REASSESS SET_FACTS'],
  ['assess reassess dropAssessment', 'EDIT CANCEL ACCEPT APPEAL', '', 'CANCEL REASSESS SET_FACTS'],
  ['assess accept', 'EDIT CANCEL APPEAL', 'CONFIRM_ENROLMENT', 'CANCEL REASSESS SET_FACTS'],
  ['assess accept confirm', 'APPEAL', 'REPORT_STANDING', 'REASSESS SET_FACTS'],
  ['assess accept confirm reassess', 'APPEAL', 'REPORT_STANDING', 'REASSESS SET_FACTS'],
  ['assess accept confirm withdraw', 'APPEAL', '', 'REVERSE_STANDING REASSESS SET_FACTS'],
  ['assess cancel', '', '', ''],
])('after submit %s, the actions listed are those that succeed', async (path, ...expected) => {
  const system = await startWithSteps();
  const { student, school, ministry, record } = system;
  const firstOffering = await system.createHeldOffering();
  if (path === 'shareSin')
    await system.submit({ offeringId: firstOffering, sin: SIN }, await system.newStudent());
  let tickets = 0;

  async function reach() {
    const ticket = String(++tickets);
    const offeringId = await system.createOffering({ programYear: 'held' });
    const given = { offeringId, data: { ...HELD, ticket }, sin: path === 'shareSin' ? SIN : null };
    const { id } = await system.submit(given);
    const steps = {
      assess: () => system.release(ticket).then(() => system.finished(id)),
      reassess: () => system.reassess(id),
      accept: () => student.request(operations.AcceptDocument, { id }),
      confirm: () => school.request(operations.ConfirmDocument, { id }),
      withdraw: () => system.report(id, 'WITHDREW', day('10-30')),
      cancel: () => student.request(operations.CancelApplicationDocument, { id }),
      shareSin: () => undefined,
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
      // Cancelling again, or releasing what is not held, is answered but does nothing.
      if (errors || (action === 'CANCEL' && status === 'CANCELLED')) continue;
      if (action === 'RELEASE' && path !== 'shareSin') continue;
      succeeded.push(action);
      id = await reach();
    }
    expect(actions).toEqual(succeeded);
    expect(actions.join(' ')).toBe(expected[index]);
  }
});
