import { status } from '@grpc/grpc-js';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { eventually } from '../support/eventually.js';
import {
  businessRuleTask,
  bpmn,
  chain,
  end,
  flow,
  gateway,
  scriptTask,
  serviceTask,
  start,
} from '../support/models.js';
import { startGateway, statusOf } from '../support/zeebe.js';
import { rates, underGrant } from './grants.js';

const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = 6;

const rules = fc.record({
  low: fc.integer({ min: 30, max: 90 }),
  threshold: fc.constantFrom(15_000, 25_000, 35_000),
  limit: fc.constantFrom(null, 150_000, 250_001, 400_000),
  declinesAbove: fc.constantFrom(40_000, 1e9),
  bonus: fc.constantFrom(
    '0',
    'get or else(facts.bonus, 0)',
    'get or else(facts.verified, 0) / 100',
  ),
  asksAbove: fc.constantFrom(20_000, 20_000, 20_000, 10_000),
  keepsAnswer: fc.boolean(),
});
type Rules = typeof rules extends fc.Arbitrary<infer Value> ? Value : never;

const application = fc.record({
  income: fc.integer({ min: 0, max: 50 }).map((thousands) => thousands * 1_000 + 7),
  bonus: fc.option(fc.integer({ min: 1, max: 9_999 }), { freq: 2 }),
  isOdd: fc.constantFrom(false, false, true),
});

const round = fc.record({
  before: rules,
  after: rules,
  failsIfOdd: fc.boolean(),
  students: fc.array(fc.array(application, { minLength: 1, maxLength: 3 }), {
    minLength: 4,
    maxLength: 4,
  }),
});

/** A worker checks higher incomes, unless its answer is already a fact. */
function filesOf(
  { low, threshold, limit, declinesAbove, bonus, asksAbove, keepsAnswer }: Rules,
  failsIfOdd = false,
) {
  const wanted = `floor(offering.tuitionCents * percent / 100.7 + ${bonus})`;
  const left = `${limit} - sum(append(earlierAwards.result.totalCents, 0))`;
  const amount = limit === null ? wanted : `max(0, min(${wanted}, ${left}))`;
  const result = `if income > ${declinesAbove} then {totalCents: 0, declineReason: "Too high"}
    else {totalCents: assert(${amount}, not(${failsIfOdd} and data.isOdd)), percent: percent}`;
  const grant = bpmn(
    'grant',
    chain(
      start(),
      scriptTask('read', '=get or else(facts.verified, data.income)', 'income'),
      gateway('exclusive', 'is-checked', 'find-percent'),
      businessRuleTask('find-percent', 'rates', 'percent'),
      scriptTask('award', `=${result}`, 'result'),
      end(),
    ),
    flow('is-checked', 'check', `=facts.verified = null and income > ${asksAbove}`),
    chain(
      serviceTask('check', { inputs: { claimed: '=income' }, outputs: { income: '=checked' } }),
      scriptTask(
        'keep',
        keepsAnswer ? '=context put(facts, "verified", income)' : '=facts',
        'facts',
      ),
      'find-percent',
    ),
  );
  return [grant, rates(low, 20, threshold)];
}

test.each(
  fc.sample(round, { seed: SEED, numRuns: ROUNDS }).map((each, index) => ({ index, ...each })),
)(
  'a preview equals deploying and reassessing, and unchanged files change nothing (round $index)',
  async ({ before, after, failsIfOdd, students }) => {
    const system = await startGateway();
    const { ministry, sql, zeebe } = system;
    const { preview, deploy } = await underGrant(system, ...filesOf(before));
    /** Works as the worker until all that is left is an incident, or waits behind one. */
    const settle = () =>
      eventually(async () => {
        for (const { key: jobKey, variables } of await system.available('check')) {
          const answer = { jobKey, variables: { checked: variables.claimed + 3_001 } };
          // New facts may have replaced the assessment since its job was taken.
          expect([status.OK, status.NOT_FOUND]).toContain(
            await statusOf(zeebe.completeJob(answer)),
          );
        }
        const busy = await sql(`
          select from aq.batches where finished_on is null union all
          select from aq.student_assessments
          where student_assessment_status not in ('Completed', 'Cancelled') and application_id not in (
            select application_id from aq.student_assessments join aq.workflow_instances as instance
              on business_id = student_assessments.id where has_incident)`);
        return busy.length === 0;
      });
    const terms = [];
    for (const tuitionCents of [320_000, 123_457, 255_555])
      terms.push(await system.createOffering({ programYear: 'wrapper', tuitionCents }));
    const lines = await Promise.all(
      students.map(async (applications) => {
        const student = await system.newStudent();
        const ids: string[] = [];
        for (const [term, { bonus, ...data }] of applications.entries()) {
          const { id } = await system.submit({ offeringId: terms[term], data }, student);
          ids.push(id);
          if (bonus)
            await ministry.request(
              `mutation { setFacts(applicationId: ${id}, facts: { bonus: ${bonus} }, note: "Bonus") { id } }`,
            );
        }
        return ids;
      }),
    );
    const ids = lines.flat();
    const readAll = async () => (await settle(), Promise.all(ids.map(system.read)));
    const old = await readAll();
    const files = filesOf(after, failsIfOdd);

    expect(await preview(filesOf(before))).toMatchObject({
      changedCount: 0,
      undecidedCount: 0,
      unchangedCount: ids.length,
    });
    const found = await preview(
      files,
      'items { nodes { application { id } outcome reason explanationAfter { result } } }',
    );
    await deploy(files);
    await ministry.request(
      `mutation { reassessPreviewed(previewId: ${found.id}, note: "New rules") { id } }`,
    );
    const now = await readAll();

    let difference = 0;
    expect(found.items.nodes).toHaveLength(ids.length);
    for (const {
      application: { id },
      outcome,
      reason,
      explanationAfter,
    } of found.items.nodes) {
      const [was, is] = [old, now].map((all) => all[ids.indexOf(id)]);
      if (outcome === 'UNDECIDED') {
        if (reason.startsWith('It would fail')) expect(is.problem).not.toBeNull();
        else expect(reason).toMatch(/not on record: "check"|depends on application/);
        continue;
      }
      expect({ id, award: is.award, problem: is.problem }).toEqual({
        id,
        award: explanationAfter.result,
        problem: null,
      });
      expect(outcome === 'UNCHANGED').toBe(JSON.stringify(was.award) === JSON.stringify(is.award));
      difference += is.award.totalCents - was.award.totalCents;
    }
    expect(found.differences.totalCents ?? 0).toBe(difference);
  },
);
