import { expect, test } from '@jest/globals';
import {
  getNamedType,
  getNullableType,
  type GraphQLInputType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  isObjectType,
} from 'graphql';
import { RECORDS, refusal, startWithSteps } from '../support/steps.js';
import { OPERATION_RULES } from './access-rules.js';
import { ask, operationNamed, operations } from './documents.js';
import { startWorld } from './world.js';

const SPECIAL_NAMES =
  '{"__raw":true,"sql":"1","__proto__":{"polluted":1},"constructor":{"prototype":2},"toJSON":3,"$ne":4}';
const UNSTORABLE = ['a\0b', 'a\ud800'];
const tooDeep = Array(40)
  .fill(0)
  .reduce((inner) => ({ inner }), {});

/** By type: values that must be refused, and odd ones that may be refused or taken. */
const VALUES = {
  ID: {
    bad: ['', '-1', '1.5', '1 or true', ...UNSTORABLE],
    odd: ['9'.repeat(400), `${2 ** 53 - 1}`],
  },
  String: {
    bad: [...UNSTORABLE, 7],
    odd: ['', 'x'.repeat(9000), `?'"\\%$1 :a ??`, '9'.repeat(16)],
  },
  Int: { bad: [-1, 2 ** 31, 1.5], odd: [0, 2 ** 31 - 1] },
  Boolean: { bad: ['yes'], odd: [] },
  Date: { bad: ['2026-02-30', '0000-01-01', '2026-1-1', 20261030], odd: ['9999-12-31'] },
  DateTimeISO: { bad: ['2026-02-30T00:00:00Z', 'soon'], odd: ['9999-12-31T00:00:00Z'] },
  JSONObject: {
    bad: [[], 'text', { a: ['\0'] }, { '\udc00': 1 }, tooDeep],
    odd: [{}, JSON.parse(SPECIAL_NAMES), { incomeCents: 1e308 }],
  },
};

/** These report on each line or item in their answer, and so refuse no text. */
const REPORTED = /^(content|numbers\.0)$/;

/** An empty one of these lists means something. Any other is a slip. */
const MAY_BE_EMPTY = [
  'schoolFields',
  'groupBy',
  'alsoChanges',
  'previewPolicy.resources',
  'references',
];

interface Attempt {
  path: (string | number)[];
  value: unknown;
  isBad: boolean;
}

function attemptsOn(operation: string, given: GraphQLInputType, path: Attempt['path']): Attempt[] {
  const type = getNullableType(given);
  const here = (value: unknown, isBad: boolean) => ({ path, value, isBad });
  const explicitNull = here(null, isNonNullType(given));
  if (isListType(type)) {
    return [
      explicitNull,
      here([], !MAY_BE_EMPTY.some((name) => `${operation}.${path.join('.')}`.endsWith(name))),
      ...attemptsOn(operation, type.ofType, [...path, 0]),
    ];
  }
  if (isInputObjectType(type)) {
    const fields = Object.values(type.getFields());
    const inner = fields.flatMap((field) =>
      attemptsOn(operation, field.type, [...path, field.name]),
    );
    return [explicitNull, here({}, false), here({ unknown: 1 }, true), ...inner];
  }
  const { bad, odd } = isEnumType(type) ? { bad: ['UNKNOWN'], odd: [] } : VALUES[type.name];
  return [
    explicitNull,
    ...bad.map((value) => here(value, !REPORTED.test(path.join('.')))),
    ...odd.map((value) => here(value, false)),
  ];
}

/** With no cursor, or for a year that has no awards, a subscription rightly waits for something new. */
const leavesNothingToHear = ({ path: [name], value, isBad }: Attempt) =>
  name === 'after' ? value === null : name === 'programYear' && value !== null && !isBad;

function withValue(target, [key, ...rest]: Attempt['path'], value: unknown) {
  const inner = rest.length > 0 ? withValue(target?.[key], rest, value) : value;
  return typeof key === 'number' ? [inner] : { ...target, [key]: inner };
}

test.each([0, 1, 2])(
  'bad input in any argument gets a coded error and writes nothing (part %i)',
  async (part) => {
    const world = await startWorld();
    const clients = { owner: world.student, school: world.school, ministry: world.ministry };
    const faults: string[] = [];

    for (const operation of operations.filter((_, index) => index % 3 === part)) {
      const { name, kind, field } = operation;
      const client = clients[OPERATION_RULES[name].answered.findLast((who) => who in clients)!];
      const selection = isObjectType(getNamedType(field.type)) ? '{ __typename }' : '';
      const attempts = field.args
        .flatMap((argument) => attemptsOn(name, argument.type, [argument.name]))
        .filter((each) => kind !== 'subscription' || !leavesNothingToHear(each));
      let variables = await world.argumentsFor(name);

      async function attempt({ path, value, isBad }: Attempt) {
        const transport = kind === 'subscription' ? 'socket' : 'http';
        const changed = withValue(variables, path, value);
        const { refused } = await ask(client, transport, operation, changed, selection);
        const allowed = isBad
          ? ['BAD_USER_INPUT', 'LIMIT_EXCEEDED']
          : ['BAD_USER_INPUT', 'LIMIT_EXCEEDED', 'NOT_FOUND', 'CONFLICT', undefined];
        const what = `${name} ${path.join('.')} = ${JSON.stringify(value).slice(0, 30)}`;
        if (!allowed.includes(refused)) faults.push(`${what}: ${refused}`);
        if (refused || kind !== 'mutation') return;
        if (name === 'pauseAssessments') await world.resume();
        variables = await world.argumentsFor(name);
      }

      const records = async () =>
        kind === 'mutation' && world.idle().then(() => world.dump(RECORDS));
      const before = await records();
      for (const each of attempts.filter(({ isBad }) => isBad)) await attempt(each);
      if (JSON.stringify(await records()) !== JSON.stringify(before)) faults.push(`${name} wrote`);
      for (const each of attempts.filter(({ isBad }) => !isBad)) await attempt(each);
    }

    expect(faults).toEqual([]);
  },
);

test('answers with names that JavaScript treats specially are kept as they were given', async () => {
  const { submit, finished, appeal, approve, edit, record } = await startWithSteps();
  const special = JSON.parse(SPECIAL_NAMES);
  const data = { incomeCents: 1, inner: special, ...special };
  const entriesOf = (value) =>
    JSON.stringify(value, (_name, inner) =>
      inner && typeof inner === 'object' && !Array.isArray(inner)
        ? Object.entries(inner).sort()
        : inner,
    );
  const { id } = await finished((await submit({ data })).id);

  await approve((await appeal(id, special)).id);
  await edit(id, data);

  expect((await finished(id)).status).toBe('ASSESSMENT');
  const { data: stored, assessments, appeals } = await record(id);
  expect(entriesOf(stored)).toBe(entriesOf(data));
  expect(entriesOf(assessments.at(-1)!.data)).toBe(entriesOf(data));
  expect(entriesOf(appeals![0].data)).toBe(entriesOf(special));
  expect({}).not.toHaveProperty('polluted');
});

test('answers written into the query are checked like those in a variable', async () => {
  const { student, offeringId, sql } = await startWithSteps({ ROLES: 'api' });
  for (const data of ['"text"', '[1]', '7', '{ a: 1e999 }', '{ a: "\\u0000" }']) {
    const query = `mutation { submitApplication(input: { offeringId: ${offeringId}, data: ${data} }) { id } }`;
    await expect(student.request(query)).rejects.toMatchObject(refusal('BAD_USER_INPUT'));
  }
  expect(await sql('select from aq.applications')).toEqual([]);
});

test('a filter that says nothing cancels nothing', async () => {
  const { submit, read, ministry } = await startWithSteps({ ROLES: 'api' });
  const { id } = await submit();

  for (const filter of [{}, { status: null, applicationId: null }]) {
    const variables = { filter, note: 'A slip' };
    const result = await ask(ministry, 'http', operationNamed('cancelAssessments'), variables);
    expect(result.refused).toBe('BAD_USER_INPUT');
  }
  expect((await read(id)).currentAssessment.status).toBe('CREATED');
});
