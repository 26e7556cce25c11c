import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { readCases } from '../../src/cli/policy-cases.js';
import { findMisses } from '../../src/cli/policy-expectations.js';
import { readPolicyFiles } from '../../src/cli/policy-files.js';
import { MemoryEngine } from '../../src/models/bpmn/memory-engine.js';
import { useBroker } from '../engine/camunda/broker.js';
import { eventually } from '../support/eventually.js';
import { callActivity, scriptTask, serviceTask, straight } from '../support/models.js';
import { OFFERING, startSystem } from '../support/system.js';

// British Columbia's models and recorded cases (bcgov/SIMS), which are not ours to ship.
const folder = process.env.OUTSIDE_MODELS!;
const withModels = folder ? test : test.skip;
const MODEL = 'fulltime-assessment-2025-2026';
const AWARDS = ['CSGF', 'CSGD', 'CSGP', 'CSLF', 'BCAG', 'BCSL', 'BGPD', 'SBSD'];

async function readOutside() {
  const { models } = await readPolicyFiles([
    'examples/large-model',
    ...[`${MODEL}.bpmn`, 'fulltime-assessment-decisions.dmn'].map((name) =>
      join(folder, 'definitions', name),
    ),
  ]);
  const engine = new MemoryEngine();
  engine.isOwn = true;
  for (const model of models) await engine.deploy(model);
  const recorded = await readCases(join(folder, 'cases/2025-2026.jsonl'));
  return { models, engine, cases: recorded.filter(({ process }) => process === MODEL) };
}

/** A recorded case's inputs, each from the one who knows it. */
function bySource(variables) {
  const sources = { data: {}, school: {}, facts: {} };
  for (const [name, value] of Object.entries(variables)) {
    if (value === null) continue;
    const isSchools = /^(offering|institution|programLength|programCredential)/.test(name);
    const source = /^studentData(?!CRA)/.test(name) ? 'data' : isSchools ? 'school' : 'facts';
    sources[source][name] = value;
  }
  return { ...sources, tuitionCents: Math.round(variables.offeringActualTuitionCosts * 100) };
}

function centsIn(outputs) {
  const amountOf = (award) =>
    outputs[`finalFederalAwardNet${award}Amount`] ??
    outputs[`finalProvincialAwardNet${award}Amount`];
  return Object.fromEntries(
    AWARDS.map((award) => [
      award,
      outputs[`awardEligibility${award}`] || outputs[`awardEligibility${award}2Year`]
        ? Math.round(amountOf(award) * 100)
        : 0,
    ]),
  );
}

withModels("the guide's wrapper gives the awards of every recorded case", async () => {
  const { engine, cases } = await readOutside();

  expect(cases.length).toBeGreaterThan(200);
  for (const { id, variables, expect: checks } of cases) {
    const unwrapped = engine.start(MODEL, variables).variables;
    const { data, school, facts, tuitionCents } = bySource(variables);
    const { offeringStudyStartDate: studyStartDate, offeringStudyEndDate: studyEndDate } =
      variables;
    const offering = { studyStartDate, studyEndDate, tuitionCents, data: school };
    const wrapped = engine.start('full-time-policy', { data, facts, offering, earlierAwards: [] });

    expect(checks.flatMap((check) => findMisses(check, unwrapped))).toEqual([]);
    expect({
      id,
      incidents: wrapped.waits('incident'),
      result: wrapped.variables.result,
    }).toMatchObject({ id, incidents: [], result: { cents: centsIn(unwrapped) } });
  }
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

  withModels("only the ministry can give the model the tax agency's figure", async () => {
    const { models, engine, cases } = await readOutside();
    const { offeringUnder, createOffering, submit, finished, ministry } = await start();
    await offeringUnder(...models);
    const variables = { ...cases[0].variables, studentDataTaxReturnIncome: 200_000 };
    const { data, school, tuitionCents } = bySource(variables);
    const figure = { studentDataCRAReportedIncome: 1_000 };
    const terms = { programYear: 'full-time-policy', tuitionCents, data: { ...school, ...figure } };
    const dates = {
      offeringStudyStartDate: OFFERING.studyStartDate,
      offeringStudyEndDate: OFFERING.studyEndDate,
    };
    const centsWith = (more) =>
      centsIn(engine.start(MODEL, { ...variables, ...dates, ...more }).variables);

    const { id } = await submit({
      offeringId: await createOffering(terms),
      data: { ...data, ...figure },
    });
    const claimed = (await finished(id)).award!.cents;
    await ministry.request(
      `mutation ($facts: JSONObject!) { setFacts(applicationId: ${id}, facts: $facts, note: "Verified") { id } }`,
      { facts: figure },
    );
    const verified = (await finished(id)).award!.cents;

    expect([claimed, verified]).toEqual([centsWith({}), centsWith(figure)]);
    expect(verified).not.toEqual(claimed);
  });
});
