import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { readCases } from '../../src/cli/policy-cases.js';
import { findMisses } from '../../src/cli/policy-expectations.js';
import { asResources, readPolicyFiles } from '../../src/cli/policy-files.js';
import { MemoryEngine } from '../../src/models/bpmn/memory-engine.js';
import { checkEnding } from '../../src/policies/policy-ending.js';
import { useBroker } from '../engine/camunda/broker.js';
import { eventually } from '../support/eventually.js';
import { callActivity, scriptTask, serviceTask, straight } from '../support/models.js';
import { AcceptDocument, ConfirmDocument } from '../support/operations.generated.js';
import { startSystem } from '../support/system.js';

// British Columbia's models and recorded cases (bcgov/SIMS), which are not ours to ship.
const folder = process.env.OUTSIDE_MODELS!;
const withModels = folder ? test : test.skip;
const [FULL_TIME, PART_TIME] = ['fulltime-assessment-2025-2026', 'parttime-assessment-2025-2026'];
const POLICY = { programYear: '2025-2026', processId: 'policy-2025' };

function readFiles() {
  const names = ['fulltime', 'parttime'].flatMap((kind) => [
    `${kind}-assessment-2025-2026.bpmn`,
    `${kind}-assessment-decisions.dmn`,
  ]);
  return readPolicyFiles([
    'examples/large-model',
    ...names.map((name) => join(folder, 'definitions', name)),
  ]);
}

async function inMemory() {
  const { models, settings } = await readFiles();
  const engine = new MemoryEngine();
  engine.isOwn = true;
  for (const model of models) await engine.deploy(model);
  const recorded = await readCases(join(folder, 'cases/2025-2026.jsonl'));
  const cases = recorded.filter(({ process }) => [FULL_TIME, PART_TIME].includes(process));
  return { engine, models, settings, cases };
}

/** Where each yearly total that the models read is kept in an earlier award. */
const TOTALS = {
  BooksAndSuppliesCost: 'booksCents',
  ReturnTransportationCost: 'returnTransportCents',
  ScholarshipsBursaries: 'exemptScholarshipsCents',
  FederalFSC: 'federalContributionCents',
  ProvincialFSC: 'provincialContributionCents',
  SpouseContributionWeeks: 'partnerWeeks',
};

function earlierAward(name: string, value: number) {
  const [, kind, what] = /^programYearTotal(Full|Part)Time(.*)/.exec(name)!;
  const kept = { [TOTALS[what] ?? what]: what.endsWith('Weeks') ? value : value * 100 };
  return { result: { intensity: `${kind} Time`, [what in TOTALS ? 'used' : 'cents']: kept } };
}

/** A recorded case as the policy is given it: each input from the one who knows it. */
function bySource({ process, variables }) {
  const [data, school, facts, earlierAwards] = [{}, {}, {}, []];
  // The province's tests fill in parents whom the student does not have.
  const unlisted = variables.studentDataParents?.length === 2 ? /^$/ : /^parent2/;
  for (const [name, value] of Object.entries(variables)) {
    if (value === null || unlisted.test(name)) continue;
    if (name.startsWith('programYearTotal')) earlierAwards.push(earlierAward(name, value));
    else if (/^(offering|institution|programLength|programCred)/.test(name)) school[name] = value;
    else if (/^(studentData(?!CRA)|appeals)/.test(name)) data[name] = value;
    else facts[name] = value;
  }
  facts.hasVerifiedDisability = data.studentDataApplicationPDPPDStatus === 'yes';
  const waived = data.appealsStepParentWaiverAppealData?.selectedParent;
  if (waived) {
    const selectedParent = waived === variables.parent1SupportingUserId ? 1 : 2;
    data.appealsStepParentWaiverAppealData = { selectedParent };
  }
  const offering = {
    studyStartDate: variables.offeringStudyStartDate ?? '2026-02-01',
    studyEndDate: variables.offeringStudyEndDate ?? '2026-05-24',
    tuitionCents: Math.round(variables.offeringActualTuitionCosts * 100),
    data: { ...school, offeringIntensity: process === FULL_TIME ? 'Full Time' : 'Part Time' },
  };
  return { applicationNumber: '1', data, offering, facts, earlierAwards, standing: null };
}

/** The awards among a model's own outputs. */
function centsIn(outputs) {
  const awards = Object.entries<number>(outputs).flatMap(([name, dollars]) => {
    const [, award] = /^final\w+AwardNet(\w+)Amount$/.exec(name) ?? [];
    const isEligible =
      outputs[`awardEligibility${award}`] || outputs[`awardEligibility${award}2Year`];
    return award ? [[award, isEligible ? Math.round(dollars * 100) : 0]] : [];
  });
  return Object.fromEntries(awards);
}

withModels("the policy gives the models' own awards in every recorded case", async () => {
  const { engine, settings, cases } = await inMemory();

  expect(cases).toHaveLength(341);
  for (const recorded of cases) {
    const { id } = recorded;
    const unwrapped = engine.start(recorded.process, recorded.variables).variables;
    const { result } = engine.start(POLICY.processId, bySource(recorded)).variables;

    expect(recorded.expect.flatMap((check) => findMisses(check, unwrapped))).toEqual([]);
    expect({ id, cents: result?.cents }).toEqual({ id, cents: centsIn(unwrapped) });
    expect(checkEnding({ result, factsBefore: {}, factsAfter: {} }, settings).result).toBe(result);
  }
});

withModels('every input that the models read has one source', async () => {
  const { models, settings } = await inMemory();
  const [policy, ...others] = models;
  const namesIn = (xml: string) =>
    xml.match(
      /\b(studentData|programYearTotal(Full|Part)|parent\d|partner1|offering)[A-Z]\w+(?!\w|" target)/g,
    ) ?? [];
  const read = others
    .filter(({ name }) => name.endsWith('.bpmn'))
    .flatMap(({ xml }) =>
      namesIn(xml.match(/(source|expression)="[^"]*"|<bpmn:conditionExpression[^/]*/g)!.join(' ')),
    );
  const given = JSON.stringify(settings) + policy.xml.replace(/(\w+):/g, '"$1"');

  expect(new Set(read).size).toBeGreaterThan(80);
  // The full-time model works that one out by itself.
  expect([...new Set(read)].filter((name) => !given.includes(`"${name}"`))).toEqual([
    'studentDataNumberOfParents',
  ]);
});

withModels('a withdrawal never raises the award of a recorded case', async () => {
  const { engine, cases } = await inMemory();
  const totalOf = (variables) =>
    engine.start(POLICY.processId, variables).variables.result.totalCents;
  let loweredCount = 0;

  for (const recorded of cases) {
    const variables = bySource(recorded);
    const { offering } = variables;
    const whole = totalOf(variables);
    for (const weeks of [1, 11, offering.data.offeringWeeks + 2]) {
      const end = Date.parse(offering.studyStartDate) + (weeks * 7 - 1) * 86_400_000;
      const endDate = [new Date(end).toISOString().slice(0, 10), offering.studyEndDate].sort()[0];
      const standing = { kind: 'WITHDREW', endDate };
      const after = totalOf({
        ...variables,
        standing,
        offering: { ...offering, studyEndDate: endDate },
      });
      expect([recorded.id, weeks, after <= whole]).toEqual([recorded.id, weeks, true]);
      if (weeks === 1 && after < whole) loweredCount++;
    }
  }
  expect(loweredCount).toBeGreaterThan(cases.length / 2);
});

const ANSWERS = {
  studentDataTaxReturnIncome: 12_000,
  studentDataRelationshipStatus: 'single',
  studentDataDependantstatus: 'independant',
  studentDataLivingAtHome: 'no',
  studentDataSelfContainedSuite: 'no',
};
const PROGRAM = {
  offeringIntensity: 'Full Time',
  offeringWeeks: 16,
  offeringDelivered: 'onsite',
  offeringMandatoryFees: 400,
  offeringProgramRelatedCosts: 1_400,
  offeringExceptionalExpenses: 0,
  programCredentialType: 'undergraduateDegree',
  programLength: '4YearsToLessThan5Years',
  institutionType: 'BC Public',
};
const AS_PART_TIME = { offeringIntensity: 'Part Time', offeringCourseLoad: 40 };
/** A day of an academic year that began 50 weeks ago, so that its terms can still be applied for. */
const dayOf = (week: number, day = 0) =>
  new Date(Date.now() + ((week - 50) * 7 + day) * 86_400_000).toISOString().slice(0, 10);
const TERMS = [0, 17, 34].map((week) => [dayOf(week), dayOf(week + 15, 6)]);

/** The example as the year's policy, and the steps of one student under it. */
async function underExample(start) {
  const system = await start();
  const { ministry, student, school, finished } = system;
  const { models, settings } = await readFiles();
  await ministry.request(
    `mutation ($resources: [ResourceInput!]!, $policy: PolicyInput) {
       deployWorkflows(resources: $resources, policy: $policy) { processIds } }`,
    { resources: asResources(models), policy: { ...POLICY, ...settings } },
  );
  const awardOf = async (id: string) => (await finished(id)).award;
  async function apply([studyStartDate, studyEndDate]: string[], answers = {}, program = {}) {
    const terms = { programYear: POLICY.programYear, studyStartDate, studyEndDate };
    const offeringId = await system.createOffering({ ...terms, data: { ...PROGRAM, ...program } });
    return (await system.submit({ offeringId, data: { ...ANSWERS, ...answers } })).id;
  }
  return {
    ...system,
    apply,
    awardOf,
    /** Applies for a term under each program, and gives the awards. */
    async study(answers: object, ...programs: object[]) {
      const awards = [];
      for (const [index, program] of programs.entries())
        awards.push(await awardOf(await apply(TERMS[index], answers, program)));
      return awards;
    },
    setFacts: (id: string, facts: object) =>
      ministry.request(
        `mutation ($facts: JSONObject!) { setFacts(applicationId: ${id}, facts: $facts, note: "Verified") { id } }`,
        { facts },
      ),
    async withdraw(id: string, endDate: string) {
      await student.request(AcceptDocument, { id });
      await school.request(ConfirmDocument, { id });
      await school.request(
        `mutation { reportScholasticStanding(applicationId: ${id}, kind: WITHDREW, endDate: "${endDate}") { id } }`,
      );
      return awardOf(id);
    },
  };
}

describe('a student of the large example', () => {
  withModels("shares the year's allowances among three full-time terms", async () => {
    const { study } = await underExample(startSystem);
    const answers = {
      studentDataRelationshipStatus: 'married',
      studentDataEstimatedSpouseIncome: 70_000,
      studentDataLivingWithPartner: 'no',
      studentDataScholarshipAmount: 1_000,
      studentDataReturnTripHomeCost: 450,
    };

    const used = (await study(answers, {}, {}, {})).map((award) => award.used);

    expect(used.map((each) => each.booksCents)).toEqual([140_000, 140_000, 20_000]);
    expect(used.map((each) => each.exemptScholarshipsCents)).toEqual([100_000, 80_000, 0]);
    expect(used.map((each) => each.returnTransportCents)).toEqual([90_000, 90_000, 0]);
    expect(used.map((each) => each.partnerWeeks)).toEqual([16, 16, 2.67]);
  });

  withModels("shares the year's grants and the loan's limit among part-time terms", async () => {
    const { study, ministry, student } = await underExample(startSystem);
    await student.request('mutation { setSin(sin: "046454286") { id } }');
    await ministry.request(`mutation { setStudentFacts(subject: "student-1", programYear: "2025-2026",
      facts: { latestCSLPBalance: 4000 }, note: "From the lender") { id } }`);

    const awards = await study({}, AS_PART_TIME, AS_PART_TIME, AS_PART_TIME);
    const cents = awards.map((award) => award.cents);

    expect(cents.map((each) => each.CSPT)).toEqual([252_000, 0, 0]);
    expect(cents.map((each) => each.BCAG)).toEqual([100_000, 0, 0]);
    expect(cents[0].CSLP + cents[1].CSLP + cents[2].CSLP).toBe(600_000);
    expect(awards[0].notes).toBeUndefined();
    expect(awards[1].notes).toEqual([
      expect.stringContaining('The Canada Student Grant for part-time students is cut'),
      expect.stringContaining('The B.C. Access Grant is cut'),
    ]);
  });

  withModels(
    'gets the disability grant once, in any intensity, and only when it is verified',
    async () => {
      const { apply, awardOf, ministry } = await underExample(startSystem);
      const answers = { studentDataApplicationPDPPDStatus: 'yes' };
      const first = await apply(TERMS[0], answers, AS_PART_TIME);
      const task = await eventually(
        async () => (await ministry.request('{ tasks { nodes { id } } }')).tasks.nodes[0],
      );

      await ministry.request(
        `mutation { completeTask(id: ${task.id}, variables: { finding: "yes" }) { id } }`,
      );
      const partTime = await awardOf(first);
      const fullTime = await awardOf(await apply(TERMS[1], answers));

      expect([partTime.cents.CSGP, fullTime.cents.CSGP]).toEqual([280_000, 0]);
      expect([partTime.cents.SBSD, fullTime.cents.SBSD]).toEqual([80_000, 0]);
      expect(fullTime.cents.BGPD).toBeGreaterThan(0);
    },
  );

  withModels('keeps the funded weeks after withdrawing in the last week', async () => {
    const { apply, awardOf, withdraw } = await underExample(startSystem);
    const id = await apply([dayOf(0), dayOf(35, 6)], {}, { offeringWeeks: 34 });
    const before = await awardOf(id);

    expect(await withdraw(id, dayOf(35, 3))).toEqual({ ...before, weeks: 34 });
  });

  withModels('gets no more by withdrawing, though their parents then owe less', async () => {
    const { engine } = await inMemory();
    const endDate = '2025-11-10';
    let cappedCount = 0;

    for (
      let parent1TotalIncome = 150_000;
      parent1TotalIncome <= 400_000;
      parent1TotalIncome += 25_000
    ) {
      const { runs, result } = engine.start(POLICY.processId, {
        data: { ...ANSWERS, studentDataDependantstatus: 'dependant', studentDataParents: [{}] },
        facts: { parent1TotalIncome },
        earlierAwards: [],
        standing: { kind: 'WITHDREW', endDate },
        offering: {
          studyStartDate: '2025-09-02',
          studyEndDate: endDate,
          tuitionCents: 2_000_000,
          data: { ...PROGRAM, offeringWeeks: 34 },
        },
      }).variables;
      const [whole, shortened] = runs.map(({ totalCents }) => totalCents);
      expect(result.totalCents).toBe(Math.min(whole, shortened));
      if (shortened > whole) cappedCount++;
    }
    expect(cappedCount).toBeGreaterThan(0);
  });

  withModels('is independent when not single, whatever they answer', async () => {
    const { study } = await underExample(startSystem);
    const answers = {
      studentDataRelationshipStatus: 'other',
      studentDataDependantstatus: 'dependant',
      studentDataParents: [{}],
    };

    const [award] = await study(answers, {});

    expect(award.cents.CSGF).toBeGreaterThan(0);
  });

  withModels('cannot send what needs an appeal or is a fact', async () => {
    const { apply } = await underExample(startSystem);
    const married = {
      studentDataRelationshipStatus: 'married',
      studentDataEstimatedSpouseIncome: 1,
    };
    const dependant = { studentDataDependantstatus: 'dependant', studentDataParents: [{}] };
    const forAppeals = [
      { studentDataCurrentYearIncome: 0 },
      { studentDataExceptionalExpenseAmount: 9_000 },
      { appealsRoomAndBoardCostsAppealData: { roomAndBoardAmount: 900 } },
      { ...married, studentDataCurrentYearPartnerIncome: 0 },
      { ...dependant, studentDataParents: [{ currentYearParentIncome: 0 }] },
      { ...dependant, appealsStepParentWaiverAppealData: { selectedParent: 1 } },
    ];
    const facts = `studentDataCRAReportedIncome hasVerifiedDisability parent1TotalIncome latestCSLPBalance
      studentDataIsYourPartnerAbleToReport appealsStudentFinancialInformationAppealData`;

    for (const answers of forAppeals)
      await expect(apply(TERMS[0], answers)).rejects.toThrow('can be given only in an appeal');
    for (const name of facts.split(/\s+/))
      await expect(apply(TERMS[0], { [name]: 0 })).rejects.toThrow(`${name} is not asked for`);
    await expect(
      apply(TERMS[0], { studentDataRelationshipStatus: 'marriedUnable' }),
    ).rejects.toThrow('must be one of');
  });

  withModels("waits for the parents' figures, which count even if one is not listed", async () => {
    const { apply, awardOf, setFacts, waitFor } = await underExample(startSystem);
    const id = await apply(TERMS[0], {
      studentDataDependantstatus: 'dependant',
      studentDataParents: [{}],
    });
    await waitFor(id, ({ assessments }) => assessments[0].status === 'IN_PROGRESS');

    await setFacts(id, { parent1TotalIncome: 30_000 });
    const withOne = await awardOf(id);
    await setFacts(id, { parent2CRAReportedIncome: 300_000 });

    expect(withOne.cents.CSGF).toBeGreaterThan(0);
    expect((await awardOf(id)).cents.CSGF).toBe(0);
  });
});

const broker = useBroker();

describe.each([
  ['the embedded engine', startSystem],
  ['Camunda', broker.start],
])('on %s', (_name, start) => {
  test('a task unpacks a context into variables, or says what it needs', async () => {
    const { offeringUnder, submit, finished, read, newStudent, node } = await start({
      RETRY_AFTER_SECONDS: '0',
    });
    const offeringId = await offeringUnder(
      straight(
        'wrapper',
        serviceTask('unpack-variables', { inputs: { variables: '=data.inputs' } }),
        callActivity('call', 'model'),
      ),
      straight('model', scriptTask('add', '={ totalCents: a + b }', 'result')),
    );

    const good = await submit({ offeringId, data: { inputs: { a: 1, b: 2 } } });
    expect((await finished(good.id)).award).toEqual({ totalCents: 3 });
    const faults = [[7, 'to be a context']];
    // Camunda evaluates FEEL itself, and gives null.
    if (start === startSystem)
      faults.push([{ a: '15000', b: 2 }, 'text is used as a number in arithmetic (+)']);
    for (const [inputs, cause] of faults) {
      const bad = await submit({ offeringId, data: { inputs } }, await newStudent());
      // On Camunda, it is the retry scheduler that finds an incident inside a policy.
      await eventually(async () => {
        await node.schedulers.retry.tick();
        return (await read(bad.id)).problem?.message.includes(cause);
      });
    }
  });

  withModels(
    "the tax agency's figure reaches both terms, and only an appeal overrides it",
    async () => {
      const { apply, awardOf, setFacts, student, ministry, withdraw } = await underExample(start);
      const ids = [await apply(TERMS[0]), await apply(TERMS[1])];
      const grants = async () => [
        (await awardOf(ids[0])).cents.CSGF,
        (await awardOf(ids[1])).cents.CSGF,
      ];
      const claimed = await grants();

      await setFacts(ids[0], { studentDataCRAReportedIncome: 150_000 });
      const verified = await grants();
      const { requestAppeal } =
        await student.request(`mutation { requestAppeal(applicationId: ${ids[0]},
      data: { studentDataCurrentYearIncome: 12000 }, reason: "I lost my job.") { id } }`);
      await ministry.request(`mutation { approveAppeal(id: ${requestAppeal.id}) { id } }`);

      expect(Math.min(...claimed)).toBeGreaterThan(0);
      expect([verified, await grants()]).toEqual([
        [0, 0],
        [claimed[0], 0],
      ]);
      expect(await withdraw(ids[0], dayOf(7, 6))).toMatchObject({
        weeks: 8,
        cents: { CSGF: claimed[0] / 2 },
      });
    },
  );
});
