import { expect, test } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import {
  callActivity,
  catchEvent,
  receiveTask,
  scriptTask,
  straight,
  timer,
  userTask,
} from '../support/models.js';
import { startEmbedded } from '../support/stages.js';
import { askIncome, asking, underTasks } from '../tasks/asking.js';
import { explanationsSuite } from './explanations-suite.js';
import { fromAnswers, fromTaxAgency, grantOf, rates, underGrant } from './grants.js';
import { releasesSuite } from './releases-suite.js';

releasesSuite(startEmbedded);
explanationsSuite(startEmbedded);

test('after a retry on a mended table, the award names the mended version', async () => {
  const system = await startEmbedded();
  const { apply, deploy, settled, explain } = await underGrant(
    system,
    grantOf(fromAnswers),
    rates('assert(1, false)'),
  );
  const { id } = await apply({ income: 1 });
  const { currentAssessment } = await system.waitFor(id, ({ problem }) => problem);

  await deploy([rates(60)]);
  await system.ministry.request(`mutation { retryAssessment(id: ${currentAssessment.id}) { id } }`);

  expect((await settled(id)).policyVersion).toBe(2);
  expect(await explain(currentAssessment.id, 'gaps models { id version }')).toEqual({
    gaps: [],
    models: [
      { id: 'wrapper', version: 1 },
      { id: 'grant', version: 1 },
      { id: 'rates', version: 2 },
    ],
  });
});

const WHOLE = `inputs gaps models { id version } outsideAnswers { kind elementId variables } path { model { id } ids }
  decisions { decisionId matchedRuleIds inputs { label value } output } steps { elementId wrote }`;

async function awardedByMessage() {
  const system = await startEmbedded();
  const steps = await underGrant(system, grantOf(fromTaxAgency), rates(60));
  const application = await steps.apply({ note: 'mine' });
  await steps.tell(application, 30_000);
  return { ...system, ...steps, application, assessment: await steps.settled(application.id) };
}

test("an explanation is whole after the engine's state is gone and the rules have changed", async () => {
  const { explain, deploy, sql, assessment, application } = await awardedByMessage();
  await deploy([grantOf(fromAnswers), rates(1, 1)]);
  await sql('delete from aq.workflow_instances; delete from aq.messages');

  const { inputs, steps, ...rest } = await explain(assessment.id, WHOLE);

  expect(inputs).toMatchObject({
    data: { note: 'mine' },
    facts: {},
    applicationNumber: application.number,
    offering: { tuitionCents: 320_000 },
  });
  expect(rest).toEqual({
    gaps: [],
    models: ['wrapper', 'grant', 'rates'].map((id) => ({ id, version: 1 })),
    outsideAnswers: [{ kind: 'message', elementId: 'await-income', variables: { income: 30_000 } }],
    path: [
      { model: { id: 'wrapper' }, ids: ['start', 'call-grant', 'end'] },
      { model: { id: 'grant' }, ids: ['start', 'await-income', 'find-percent', 'award', 'end'] },
    ],
    decisions: [
      {
        decisionId: 'rates',
        matchedRuleIds: ['high'],
        inputs: [{ label: 'Income', value: 30_000 }],
        output: 10,
      },
    ],
  });
  expect(steps.filter(({ wrote }) => wrote)).toEqual([
    { elementId: 'find-percent', wrote: { percent: 10 } },
    { elementId: 'award', wrote: { result: { totalCents: 32_000 } } },
  ]);
});

test('a replay that does not end in the stored result is not shown, and the stored path and rules are', async () => {
  const { explain, sql, assessment } = await awardedByMessage();
  await sql(`update aq.student_assessments set result = '{"totalCents": 32001}'`);

  expect(await explain(assessment.id, WHOLE)).toMatchObject({
    gaps: [expect.stringContaining('does not give the same result')],
    steps: null,
    path: [{}, {}],
    decisions: [{ matchedRuleIds: ['high'], inputs: null, output: null }],
  });
});

test('an explanation warns that its values may differ if FEEL has changed since it ran', async () => {
  const { explain, sql, assessment } = await awardedByMessage();
  await sql(`update aq.student_assessments set journal = journal::jsonb - 'feel'`);

  expect(await explain(assessment.id, WHOLE)).toMatchObject({
    gaps: [expect.stringContaining('earlier version of FEEL')],
    decisions: [{ matchedRuleIds: ['high'], output: 10 }],
  });
});

test('a student is told what changed and why, with no fact or note, and a school nothing', async () => {
  const system = await startEmbedded();
  const { awarded, deploy, settled, explain } = await underGrant(
    system,
    grantOf(fromAnswers),
    rates(60),
  );
  const { id } = await awarded({ income: 1 });
  await deploy([rates(60, 20)]);
  await system.ministry.request('mutation { pauseAssessments(note: "Secret") { paused } }');
  await system.ministry.request(
    `mutation { setFacts(applicationId: ${id}, facts: { flag: "Secret" }, note: "Secret") { id } }`,
  );
  await system.student.request(
    `mutation { editApplication(id: ${id}, data: { income: 30000 }) { id } }`,
  );
  await system.ministry.request('mutation { resumeAssessments { paused } }');
  const assessment = await settled(id);
  const all = `${WHOLE} summary changes { sinceSequence inputs { path after } rules { path before after } amounts { path } }`;

  const own = await explain(assessment.id, all, system.student);

  expect(JSON.stringify(own)).not.toMatch(/Secret|flag/);
  expect(own).toMatchObject({
    decisions: null,
    steps: null,
    outsideAnswers: null,
    changes: { rules: null },
  });
  expect(own.summary).toEqual([
    'You changed your answers.',
    'Income went from 1 to 30,000.',
    'Information that the ministry holds about your application changed.',
    'The rules for the year changed.',
    'Total went from $1,920.00 to $640.00.',
    'Information that the ministry holds was used as well.',
  ]);
  expect((await explain(assessment.id, all)).changes).toEqual({
    sinceSequence: 1,
    inputs: [
      { path: 'data.income', after: 30_000 },
      { path: 'facts.flag', after: 'Secret' },
    ],
    rules: [
      { path: 'rates.version', before: 1, after: 2 },
      { path: 'rates.matchedRules', before: 'low', after: 'high' },
    ],
    amounts: [{ path: 'totalCents' }],
  });
  expect(await explain(assessment.id, all, system.school)).toBeNull();
});

test('a preview uses the answers on record, and guesses none', async () => {
  const { preview } = await awardedByMessage();
  const outcomeOf = async (...files) =>
    (await preview(files, 'items { nodes { outcome reason after } }')).items.nodes[0];
  const undecided = (text: string) => ({
    outcome: 'UNDECIDED',
    reason: expect.stringContaining(text),
    after: null,
  });

  expect(await outcomeOf(rates(60, 20))).toMatchObject({
    outcome: 'CHANGED',
    after: { totalCents: 64_000 },
  });
  expect(await outcomeOf(grantOf(fromTaxAgency, catchEvent('pause', timer('P1D'))))).toMatchObject({
    outcome: 'UNCHANGED',
  });
  expect(
    await outcomeOf(grantOf(fromTaxAgency, receiveTask('review', 'reviewed', '=assessmentId'))),
  ).toEqual(undecided('not on record: "review"'));
  expect(await outcomeOf(rates(60, 'assert(1, false, "No rate")'))).toEqual(undecided('No rate'));
  expect(await outcomeOf(straight('grant', scriptTask('nothing', '=1', 'other')))).toEqual(
    undecided('no `result`'),
  );
});

test('yearly limits cascade inside a preview, and so does being undecided', async () => {
  const system = await startEmbedded();
  const limited = (limit: string) =>
    straight(
      'grant',
      scriptTask(
        'award',
        `={totalCents: min(data.wanted, ${limit} - sum(append(earlierAwards.result.totalCents, 0)))}`,
        'result',
      ),
    );
  const { awarded, preview } = await underGrant(system, limited('1000'));
  await awarded({ wanted: 700 });
  const winterId = await system.createOffering({ programYear: 'wrapper' });
  await system.finished((await system.submit({ offeringId: winterId, data: { wanted: 600 } })).id);
  const itemsUnder = async (limit: string) =>
    (await preview([limited(limit)], 'items { nodes { outcome after } }')).items.nodes;

  expect(await itemsUnder('500')).toEqual(
    [500, 0].map((totalCents) => ({ outcome: 'CHANGED', after: { totalCents } })),
  );
  expect(await itemsUnder('assert(1000, data.wanted < 700)')).toEqual(
    Array(2).fill({ outcome: 'UNDECIDED', after: null }),
  );
});

test("a student reads their own answer to a task, and not an officer's to a task with the same id", async () => {
  const review = straight('review', userTask('ask', { formId: 'income' }));
  const model = asking(callActivity('call-review', 'review'), askIncome('student'));
  const system = await underTasks(await startEmbedded(), review, model);
  const { id } = await system.apply({});
  async function answer(ofOfficer: number, ofStudent: number) {
    for (const [by, income] of [
      [system.ministry, ofOfficer],
      [system.student, ofStudent],
    ] as const)
      await system.complete(
        await eventually(async () => (await system.inbox(by))[0]),
        { income },
        by,
      );
    return system.settled(id);
  }
  await answer(111, 2);
  await system.student.request(`mutation { editApplication(id: ${id}, data: { a: 1 }) { id } }`);

  const { summary } = await system.explain((await answer(999, 24)).id, 'summary', system.student);

  expect(summary.slice(2)).toEqual([
    'The ministry made a new review of your application.',
    'Your answer to a question: Income went from 2 to 24.',
    'Total went from $0.02 to $0.24.',
    'Information that the ministry holds was used as well.',
  ]);
});
