import { expect, test } from '@jest/globals';
import { LIMITS } from '../../src/input/limits.js';
import { WRAP_UP_JOB } from '../../src/workflow-contract/names.js';
import { barrierAtStatus } from '../support/barrier.js';
import { day } from '../support/days.js';
import { eventually } from '../support/eventually.js';
import { scriptTask, straight } from '../support/models.js';
import { ReassessManyDocument, ReportStandingDocument } from '../support/operations.generated.js';
import { FULL_RUN, movesOf, type Starter, type System, without } from '../support/stages.js';
import { refusal } from '../support/steps.js';
import { LIMIT, underSharedLimit } from './awards.js';

const triggersOf = ({ assessments }) => assessments.map(({ trigger }) => trigger);
const RELATED = 'RELATED_APPLICATION_CHANGED';

/** Settles once `count` workflows have been given their inputs and wait for a message. */
const loaded = (system: System, count: number) =>
  eventually(async () => (await system.waitingForMessage()) === count);

const idle = ({ sql }: System) =>
  eventually(
    async () =>
      !(
        await sql(
          `select from aq.student_assessments where student_assessment_status not in ('Completed', 'Cancelled')`,
        )
      ).length,
  );

/** Yearly limits, facts and acceptances, on either engine. */
export function awardsSuite(start: Starter) {
  test("a later term gets what is left of the limit, and another student's takes none of it", async () => {
    const system = await start();
    const { awarded } = await underSharedLimit(system);

    const autumn = await awarded({ wanted: 2_000 });
    const stranger = await awarded(
      { wanted: LIMIT },
      await system.as('student', { subject: 'other' }),
    );
    const winter = await awarded({ wanted: 2_000 });

    expect([autumn, stranger, winter].map(({ award }) => award?.totalCents)).toEqual([
      2_000,
      LIMIT,
      800,
    ]);
    expect((await system.read(autumn.id)).assessments).toHaveLength(1);
  });

  test('when an earlier award changes or goes, those behind are reassessed and told why', async () => {
    const system = await start();
    const { awarded, accept, changeOnAppeal, cancel, reassess, told } =
      await underSharedLimit(system);
    const [autumn, winter] = [await awarded({ wanted: 2_000 }), await awarded({ wanted: 2_000 })];
    await accept(winter.id);

    await reassess(autumn.id);
    await idle(system);
    expect(await system.read(winter.id)).toMatchObject({ status: 'ENROLMENT', assessments: [{}] });

    await changeOnAppeal(autumn.id, { wanted: 2_500 });
    await idle(system);
    expect(await system.read(winter.id)).toMatchObject({
      status: 'ASSESSMENT',
      award: { totalCents: 300 },
    });

    await cancel(autumn.id);
    const after = await system.finished(winter.id);
    expect(after.award).toMatchObject({ totalCents: 2_000 });
    expect(triggersOf(after)).toEqual(['ORIGINAL_ASSESSMENT', RELATED, RELATED]);
    expect(await told(winter.id)).toContainEqual(expect.stringContaining(autumn.number));
    const why = `{ application(id: ${winter.id}) { currentAssessment { trigger causedBy { number } } } }`;
    const seenBy = async (client) => (await client.request(why)).application.currentAssessment;
    const known = { trigger: RELATED, causedBy: { number: autumn.number } };
    expect(await Promise.all([system.student, system.ministry, system.school].map(seenBy))).toEqual(
      [known, known, { trigger: 'MANUAL_REASSESSMENT', causedBy: null }],
    );
  });

  test('an earlier award whose offering changes reassesses those behind, though its result is equal', async () => {
    const system = await start();
    const seen = '={totalCents: 100, earlierEnds: earlierAwards.offering.studyEndDate}';
    const offeringId = await system.offeringUnder(
      straight('weeks', scriptTask('count', seen, 'result')),
    );
    const autumn = await system.enrol({ offeringId });
    const winter = await system.submit({
      offeringId: await system.createOffering({ programYear: 'weeks' }),
    });
    await system.finished(winter.id);

    await system.school.request(ReportStandingDocument, {
      id: autumn.id,
      kind: 'WITHDREW',
      endDate: day('10-01'),
    });
    await idle(system);

    expect((await system.read(winter.id)).award).toMatchObject({ earlierEnds: [day('10-01')] });
  });

  test("one student's applications run at once, and the one that ends second is worked out again", async () => {
    const system = await start();
    await system.addNode();
    const { apply, release, told } = await underSharedLimit(system);
    const autumn = await apply({ wanted: LIMIT, ticket: 'autumn' });
    const winter = await apply({ wanted: LIMIT, ticket: 'winter' });
    await loaded(system, 2);

    await release('winter');
    expect((await system.finished(winter.id)).award).toMatchObject({ totalCents: LIMIT });
    await release('autumn');
    await system.waitFor(autumn.id, ({ assessments: [first] }) => first.history.length > 4);
    expect(await system.read(autumn.id)).toMatchObject({ status: 'IN_PROGRESS', award: null });
    await release('autumn');

    const { award, assessments } = await system.finished(autumn.id);
    expect(award).toMatchObject({ totalCents: 0 });
    expect(assessments.map(movesOf)).toEqual([
      ['CREATED', 'QUEUED', 'IN_PROGRESS', 'QUEUED', 'IN_PROGRESS', 'COMPLETED'],
    ]);
    expect(await told(autumn.id)).toHaveLength(2);
  });

  test('results that reach wrap-up together on two nodes share the limit', async () => {
    const system = await start(without(WRAP_UP_JOB));
    const { apply } = await underSharedLimit(system);
    const terms = await Promise.all(Array.from({ length: 3 }, () => apply({ wanted: 1_500 })));
    for (const { id } of terms) await system.waitFor(id, ({ status }) => status === 'IN_PROGRESS');

    await Promise.all([system.addNode(), system.addNode()]);

    const ended = await Promise.all(terms.map(({ id }) => system.finished(id)));
    expect(ended.map(({ award }) => Number(award?.totalCents)).sort((a, b) => b - a)).toEqual([
      1_500, 1_300, 0,
    ]);
  });

  test('an award cannot be accepted while the one ahead of it is being changed', async () => {
    const system = await start();
    const other = await system.addNode();
    const { awarded, edit, release } = await underSharedLimit(system);
    const autumn = await awarded({ wanted: 0 });
    await release('winter');
    const winter = await awarded({ wanted: LIMIT, ticket: 'winter' });
    const wrapUp = await barrierAtStatus(system.databaseUrl, 'Completed');
    await edit(autumn.id, { wanted: LIMIT });
    await wrapUp.waiting();

    const student = await system.as('student', {}, other);
    const acceptance = student.send(
      `mutation { acceptAssessment(applicationId: ${winter.id}) { status } }`,
    );
    await wrapUp.waiting(2);
    await wrapUp.release();

    expect((await acceptance).errors).toMatchObject([{ extensions: { code: 'INVALID_STATE' } }]);
    await release('winter');
    expect((await system.finished(winter.id)).award).toMatchObject({ totalCents: 0 });
  });

  test('a full year refuses one more application, and a change at its front costs each of the others one run', async () => {
    const system = await start();
    const { apply, awarded, edit, cancel } = await underSharedLimit(system);
    const terms = [];
    while (terms.length < LIMITS.applicationsPerYear) terms.push(await awarded({ wanted: 200 }));
    await expect(apply({ wanted: 1 })).rejects.toMatchObject(refusal('LIMIT_EXCEEDED', '20 live'));

    await edit(terms[0].id, { wanted: 2_500 });
    await idle(system);

    const after = await Promise.all(terms.map(({ id }) => system.read(id)));
    expect(after.map(({ award }) => award?.totalCents)).toEqual([
      2_500,
      200,
      100,
      ...Array(17).fill(0),
    ]);
    expect(after.map(({ assessments }) => assessments.map(movesOf))).toEqual(
      terms.map(() => [FULL_RUN, FULL_RUN]),
    );
    await cancel(terms[19].id);
    await apply({ wanted: 1 });
  });

  test('a batch that changes every term gives each one assessment, one run and two messages', async () => {
    const system = await start();
    const { awarded, told } = await underSharedLimit(system);
    const terms = [];
    while (terms.length < 4) terms.push(await awarded({ wanted: 500 }));
    await system.sql(`update aq.applications set answers = '{"wanted": 1000}'`);

    const numbers = terms.map(({ number }) => number).reverse();
    await system.ministry.request(ReassessManyDocument, { numbers });
    await system.waitFor(terms[3].id, ({ assessments }) => assessments.length > 1);
    await idle(system);

    const after = await Promise.all(terms.map(({ id }) => system.read(id)));
    expect(after.map(({ award }) => award?.totalCents)).toEqual([1_000, 1_000, 800, 0]);
    expect(after.map(({ assessments }) => assessments.map(movesOf))).toEqual(
      terms.map(() => [FULL_RUN, FULL_RUN]),
    );
    expect(await told(terms[3].id)).toHaveLength(4);
  });

  test('a change ahead is left to an unfinished assessment, and gets its own if that is cancelled', async () => {
    const system = await start();
    const { awarded, release, reassess, cancel } = await underSharedLimit(system);
    const ahead = await awarded({ wanted: 2_000 });
    await release('t');
    const { id } = await awarded({ wanted: 2_000, ticket: 't' });
    const unfinished = (await reassess(id)).reassessApplication;

    await cancel(ahead.id);
    expect((await system.read(id)).assessments).toHaveLength(2);
    await system.ministry.request(
      `mutation { cancelAssessment(id: ${unfinished.id}, note: "No") { id } }`,
    );
    await system.waitFor(id, ({ assessments }) => assessments.length === 3);
    await release('t');

    const after = await system.finished(id);
    expect(after).toMatchObject({ award: { totalCents: 2_000 }, problem: null });
    expect(triggersOf(after).at(-1)).toBe(RELATED);
  });

  test("facts come from the ministry and from the policy, and the ministry's newer one wins", async () => {
    const system = await start();
    const { apply, release, setFacts, factsOf } = await underSharedLimit(system);
    const { id } = await apply({
      wanted: 1,
      facts: { bonus: 9 },
      ticket: 't',
      learn: { bonus: 1, seen: true },
    });
    await loaded(system, 1);

    await setFacts(id, { bonus: 2, other: 'kept' });
    await system.waitFor(id, ({ assessments: [first] }) => first.status === 'CANCELLED');
    await release('t');

    const { assessments } = await system.finished(id);
    expect(assessments.map(({ result }) => result?.bonus)).toEqual([undefined, 2]);
    expect(await factsOf(id)).toEqual({ bonus: 2, other: 'kept', seen: true });
    expect([await factsOf(id, system.student), await factsOf(id, system.school)]).toEqual([
      null,
      null,
    ]);
  });

  test('an equal result keeps the acceptance, and another voids it', async () => {
    const system = await start();
    const { awarded, accept, reassess, setFacts, told } = await underSharedLimit(system);
    const { id } = await awarded({ wanted: 1_000 });
    await accept(id);

    await Promise.all([reassess(id), reassess(id)]);
    expect((await system.finished(id)).status).toBe('ENROLMENT');
    expect((await told(id)).at(-1)).toContain('nothing changed');

    await setFacts(id, { bonus: 5 });
    expect((await system.finished(id)).status).toBe('ASSESSMENT');
    await reassess(id);
    expect((await system.finished(id)).status).toBe('ASSESSMENT');
  });

  test.each([
    [
      'the same inputs goes back to its acceptance',
      ({ reassess }, id) => reassess(id),
      'ENROLMENT',
    ],
    [
      'new facts is a problem',
      ({ setFacts }, id) => setFacts(id, { bonus: 1 }, 'APPLICATION'),
      'IN_PROGRESS',
    ],
    [
      'another earlier award is a problem',
      ({ cancel }, _id, aheadId) => cancel(aheadId),
      'IN_PROGRESS',
    ],
  ])('an application whose cancelled assessment had %s', async (_, change, status) => {
    const system = await start();
    const steps = await underSharedLimit(system);
    const ahead = await steps.awarded({ wanted: 2_000 });
    await steps.release('t');
    const { id, award } = await steps.awarded({ wanted: 2_000, ticket: 't' });
    await steps.accept(id);

    await change(steps, id, ahead.id);
    await system.ministry.request(
      `mutation { cancelAssessments(filter: { applicationId: ${id} }, note: "No") }`,
    );

    const after = await system.finished(id);
    expect(after).toMatchObject({ status, award, currentAssessment: { status: 'CANCELLED' } });
    expect(after.problem === null).toBe(status === 'ENROLMENT');
  });

  test('a first award is offered though the reassessment behind it was called off', async () => {
    const system = await start();
    const { apply, reassess, release } = await underSharedLimit(system);
    const { id } = await apply({ wanted: 1_000, ticket: 't' });
    const second = (await reassess(id)).reassessApplication.id;
    await system.ministry.request(
      `mutation { cancelAssessment(id: ${second}, note: "No") { id } }`,
    );
    await system.waitFor(id, ({ currentAssessment }) => currentAssessment.status === 'CANCELLED');

    await release('t');

    const { assessments, ...after } = await system.finished(id);
    expect(after).toMatchObject({ status: 'ASSESSMENT', problem: null });
    const accept = `mutation { acceptAssessment(applicationId: ${id}, assessmentId: ${assessments[0].id}) { status } }`;
    expect(await system.student.request(accept)).toEqual({
      acceptAssessment: { status: 'ENROLMENT' },
    });
  });
}
