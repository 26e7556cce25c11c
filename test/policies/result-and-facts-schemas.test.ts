import { expect, test } from '@jest/globals';
import { faultsInOwnAnswers } from '../../src/policies/appeal-only.js';
import { SETTINGS } from '../../src/policies/policy-settings.js';
import { ERASE } from '../applications/personal-data/erasing.js';
import { assign, straight } from '../support/models.js';
import { RetryAssessmentDocument } from '../support/operations.generated.js';
import { startPolicies } from './policies.js';

const of = (properties: object, more = {}) => ({ properties, ...more });
const APPEAL_ONLY = { 'x-appeal-only': true };
const MAIN = { 'x-main': true };

test.each([
  ['factsSchema', of({ a: { 'x-scope': 'Year' } }), '"Year" on a, which must be "application" or'],
  ['factsSchema', of({ a: { 'x-scoep': 'year' } }), 'x-scoep on a, which should be spelt x-scope'],
  ['factsSchema', of({ a: of({ b: { 'x-scope': 'year' } }) }), 'x-scope on a.b, but only'],
  ['factsSchema', of({ a: { 'x-replace': 'b' } }), 'should be spelt x-replaces'],
  ['factsSchema', of({ a: { 'x-replaces': true } }), 'must be the name of an answer'],
  [
    'factsSchema',
    of({ a: { 'x-replaces': 'b', 'x-limits': 'b' } }),
    'both x-replaces and x-limits',
  ],
  ['factsSchema', of({ a: of({ b: { 'x-student-sees': true } }) }), 'x-student-sees on a.b, but'],
  ['resultSchema', of({ a: { items: { 'x-unit': 'dollar' } } }), 'x-unit "dollar" on a.[]'],
  ['resultSchema', of({ a: { 'x-units': 'cents' } }), 'should be spelt x-unit'],
  ['resultSchema', of({ a: { 'x-personal': 'yes' } }), 'must be true or false'],
  ['resultSchema', of({ aCents: MAIN, b: of({ cCents: MAIN }) }), 'on aCents and on b.cCents'],
  ['resultSchema', of({ weeks: MAIN }), 'needs an x-unit'],
  ['resultSchema', of({ a: { items: of({ bCents: MAIN }) } }), 'may have several'],
  ['answersSchema', of({ a: { 'x-appealOnly': true } }), 'should be spelt x-appeal-only'],
  ['answersSchema', of({ a: APPEAL_ONLY }, { required: ['a'] }), 'both requires a and'],
  [
    'answersSchema',
    of({ a: { items: of({ b: APPEAL_ONLY }, { required: ['b'] }) } }),
    'requires a.[].b',
  ],
  ['answersSchema', { patternProperties: { '^a': APPEAL_ONLY } }, 'under patternProperties'],
  ['answersSchema', of({ a: { items: [of({ b: APPEAL_ONLY })] } }), 'under items'],
  [
    'answersSchema',
    of({ a: { contains: { $ref: '#/$defs/b' } } }, { $defs: { b: APPEAL_ONLY } }),
    'under contains',
  ],
])('refuses a %s of %j', (name, schema, cause) => {
  expect(() => SETTINGS[name].check(name, schema)).toThrow(cause);
});

test("takes an author's own marks, and an appeal-only answer that only another one requires", () => {
  const schema = of(
    { a: APPEAL_ONLY, b: { ...APPEAL_ONLY, 'x-order': 1 } },
    { dependentRequired: { a: ['b'] } },
  );

  expect(() => SETTINGS.answersSchema.check('answersSchema', schema)).not.toThrow();
});

test('an appeal-only answer is refused in any item of a list, and under any name', () => {
  const schema = of({
    debts: { items: APPEAL_ONLY },
    costs: { additionalProperties: of({ extra: APPEAL_ONLY }) },
  });

  const faults = faultsInOwnAnswers(schema, { debts: [1], costs: { rent: { extra: 2, own: 3 } } });

  expect(faults.map(({ path }) => path)).toEqual(['debts.0', 'costs.rent.extra']);
});

/** A year whose policy ends with the result and the facts that the student gives. */
async function startEcho() {
  const system = await startPolicies();
  const model = straight(
    'echo',
    assign('copy', {
      result: '=data.result',
      facts: '=context merge([facts, get or else(data.facts, {})])',
    }),
  );
  const apply = await system.adopt(model);
  const setSchemas = (schemas: object) =>
    system.ministry.request(
      `mutation ($factsSchema: JSONObject, $resultSchema: JSONObject) {
         setPolicy(programYear: "echo", processId: "echo", factsSchema: $factsSchema, resultSchema: $resultSchema) { version } }`,
      schemas,
    );
  return { ...system, apply, setSchemas, model };
}

test('both schemas are parts of a release, which stay when left out and can be restored', async () => {
  const { ministry, setSchemas } = await startEcho();
  const schemas = { factsSchema: of({ a: {} }), resultSchema: of({ b: {} }) };

  await setSchemas(schemas);
  await setSchemas({ resultSchema: null });
  await expect(setSchemas({ factsSchema: of({ a: { 'x-scope': 'term' } }) })).rejects.toMatchObject(
    { code: 'BAD_USER_INPUT' },
  );
  const { restorePolicy } = await ministry.request(
    'mutation { restorePolicy(programYear: "echo", version: 2, note: "Back") { factsSchema resultSchema } }',
  );

  const { policyReleases } = await ministry.request(
    '{ policyReleases(programYear: "echo") { nodes { changes factsSchema resultSchema } } }',
  );
  expect(restorePolicy).toEqual(schemas);
  expect(policyReleases.nodes.slice(1, 3)).toEqual([
    { ...schemas, resultSchema: null, changes: ['The schema of results changed.'] },
    { ...schemas, changes: ['The schema of facts changed.', 'The schema of results changed.'] },
  ]);
});

test('an ending that cannot be an award is a problem, until a new schema allows it', async () => {
  const { apply, setSchemas, stuck, finished, ministry } = await startEcho();
  await finished(await apply({ result: { other: 1 } }));
  await setSchemas({ factsSchema: of({ a: {} }), resultSchema: of({ totalCents: {} }) });
  const endings = [
    [{ result: { totalCents: 100_000 / 3 } }, 'result.totalCents must be a whole number of cents'],
    [{ result: {}, facts: { b: 1 } }, 'facts.b is not asked for'],
    [{ result: { other: 1 } }, 'result.other is not asked for'],
  ] as const;

  let last;
  for (const [data, cause] of endings) {
    const id = await apply(data);
    last = { id, assessment: await stuck(id) };
    expect(last.assessment.problem.message).toContain(cause);
  }
  expect((await finished(await apply({ result: { declineReason: 'No.' } }))).award).toEqual({
    declineReason: 'No.',
  });
  await setSchemas({ resultSchema: of({ other: {} }) });
  await ministry.request(RetryAssessmentDocument, { id: last.assessment.id });

  expect((await finished(last.id)).award).toEqual({ other: 1 });
});

test('a result of over 64 KB is a problem', async () => {
  const { adopt, stuck, finished } = await startPolicies();
  const result = '={ text: string join(for n in 1..data.count return "éééééééé") }';
  const apply = await adopt(straight('long', assign('write', { result })));

  expect((await finished(await apply({ count: 4_000 }))).award!.text).toHaveLength(32_000);
  expect((await stuck(await apply({ count: 4_100 }))).problem!.message).toContain('too large');
});

test("an erasure goes by the schema that checked a result, or else by the year's", async () => {
  const { apply, setSchemas, finished, read, ministry } = await startEcho();
  const awarded = async () => finished(await apply({ result: { aCents: 1, bCents: 2, loan: 3 } }));
  const personal = { 'x-personal': true };
  const beforeAny = await awarded();
  await setSchemas({
    resultSchema: of({ aCents: personal, bCents: {}, loan: { 'x-unit': 'dollars' } }),
  });
  const underFirst = await awarded();
  await setSchemas({ resultSchema: of({ aCents: {}, bCents: personal, loan: {} }) });

  const left = [];
  for (const { id } of [beforeAny, underFirst]) {
    const { application } = await ministry.request(`{ application(id: ${id}) { student } }`);
    await ministry.request(`mutation { cancelApplication(id: ${id}) { id } }`);
    await ministry.request(ERASE, { student: application.student });
    left.push((await read(id)).assessments[0].result);
  }

  expect(left).toEqual([{ aCents: 1 }, { bCents: 2, loan: 3 }]);
});

test('a fact cannot replace an answer that the year does not ask for', async () => {
  const { ministry } = await startEcho();

  await expect(
    ministry.request(
      `mutation ($facts: JSONObject, $answers: JSONObject) {
         setPolicy(programYear: "echo", processId: "echo", factsSchema: $facts, answersSchema: $answers) { version } }`,
      { facts: of({ verified: { 'x-replaces': 'incom' } }), answers: of({ income: {} }) },
    ),
  ).rejects.toThrow('verified stands for the answer incom');
});
