import { expect, test } from '@jest/globals';
import { ROLES } from '../../src/auth/caller.js';
import { withImports, YEAR } from '../imports/importing.js';
import { afterTest } from '../support/after-test.js';
import { TestClient } from '../support/client.js';
import { FeedCursorDocument } from '../support/operations.generated.js';
import { OTHER_SIN, SIN, startWithSteps } from '../support/steps.js';
import {
  BLIND_READS,
  FIELD_RULES,
  IMPORTERS,
  INSIDERS,
  NARROW_ROLES,
  OPEN_READS,
  OPERATION_RULES,
  OUTSIDERS,
  type Who,
} from './access-rules.js';
import {
  ask,
  objectTypes,
  type Operation,
  operationNamed,
  operations,
  schema,
} from './documents.js';
import { ANSWERS, DECLINE, NOTE, startWorld } from './world.js';

const UNKNOWN_ID = '999999';
/** They hold nothing but their items, whose own types have rules. */
const PAGING = /(Connection|Edge|^PageInfo)$/;

/** Only the ministry reaches these, and they need a fault, a busy queue, a webhook or a very large year. */
const MAY_BE_EMPTY =
  /^(ActivitySample|Delivery|FailingTimer|QueueDepth|Scheduler|SchedulerRun)\.|^PolicyPreview\.(failure|cancelledOn)|^CsvPart\.next|^PreviewItem\.reason/;

const transportsOf = ({ kind }: Operation) =>
  kind === 'subscription' ? ['socket'] : ['http', 'socket'];

/** Each `Type.field` that has a value in an answer. */
function fieldsWithValues(value): string[] {
  if (Array.isArray(value)) return value.flatMap(fieldsWithValues);
  if (!value?.__typename) return [];
  const { __typename: type, ...fields } = value;
  return Object.entries(fields).flatMap(([name, inner]) => [
    ...(inner === null || PAGING.test(type) ? [] : [`${type}.${name}`]),
    ...fieldsWithValues(inner),
  ]);
}

function withUnknownIds(variables) {
  const entries = Object.entries(variables).map(([name, value]) => {
    if (name === 'number') return [name, '1000999999'];
    return [name, /^id$|Id$/.test(name) ? UNKNOWN_ID : value];
  });
  return Object.fromEntries(entries);
}

test('every operation and every field has a rule, and no rule is left over', () => {
  expect(Object.keys(OPERATION_RULES).sort()).toEqual(operations.map(({ name }) => name).sort());
  const fields = objectTypes
    .filter(({ name }) => !PAGING.test(name))
    .flatMap((type) => Object.keys(type.getFields()).map((field) => `${type.name}.${field}`));
  const ruled = Object.entries(FIELD_RULES).flatMap(([type, rules]) =>
    Object.keys(rules).map((field) => `${type}.${field}`),
  );
  expect(ruled.sort()).toEqual(fields.sort());
});

test('each caller gets what the rules allow and no more, over HTTP and sockets', async () => {
  const world = await startWorld();
  const insiders = { owner: world.student, school: world.school, ministry: world.ministry };
  const seenBy = new Map<string, Set<Who>>();
  let strangers = 0;

  /** Outsiders are new each time, so that any record that they get is someone else's. */
  function clientFor(who: Who) {
    const subject = `stranger-${++strangers}`;
    // A location claim counts only together with the role.
    if (who === 'otherStudent') return world.as('student', { subject, locations: ['ABCD'] });
    if (who === 'otherSchool') return world.as('institution', { subject, locations: [subject] });
    return insiders[who];
  }

  async function expectBlind(client, transport: string, operation: Operation, variables, at) {
    if (operation.name === 'notificationAdded') {
      // Events come in order, so any of the owner's would come before the caller's own.
      const own = await world.submit({}, client);
      const { answer } = await ask(client, transport, operation, variables);
      return expect([at, answer.notification.application.id]).toEqual([at, own.id]);
    }
    if (operation.name === 'newsAdded') {
      const [locationCode] = (await client.request('{ viewer { locations } }')).viewer.locations;
      const offeringId = await world.createOffering({ locationCode });
      const { requestOfferingChange: own } = await client.request(
        `mutation { requestOfferingChange(offeringId: ${offeringId}, input: { name: "New" }, reason: "Renamed") { id } }`,
      );
      const { answer } = await ask(client, transport, operation, variables);
      return expect([at, answer.aboutId]).toEqual([at, own.id]);
    }
    const result = await ask(client, transport, operation, variables);
    if (['uploadWithdrawals', 'importTable'].includes(operation.name)) {
      expect(result.answer).toMatchObject({ appliedCount: 0, skippedCount: 2 });
      return expect(fieldsWithValues(result.answer)).not.toContain('BatchItem.number');
    }
    expect([at, fieldsWithValues(result.answer)]).toEqual([at, []]);
    expect([at, result.refused ?? 'NOT_FOUND']).toEqual([at, 'NOT_FOUND']);
    const unknown = await ask(client, transport, operation, withUnknownIds(variables));
    expect([at, result]).toEqual([at, unknown]);
  }

  function expectAnswered(who: Who, result, at) {
    expect([at, result.message]).toEqual([at, undefined]);
    expect([at, result.answer?.nodes ?? result.answer]).not.toEqual([at, null]);
    expect([at, result.answer.nodes]).not.toEqual([at, []]);
    // A result's schema names its fields, and holds nobody's figures.
    const text = JSON.stringify(result, (name, value) =>
      name === 'resultSchema' ? undefined : value,
    );
    // Only revealSin answers with a bare SIN.
    for (const sin of result.answer === SIN ? [] : [SIN, OTHER_SIN])
      expect(text).not.toContain(sin);
    if (who !== 'ministry') expect(text).not.toContain(NOTE);
    if (who !== 'ministry') expect(text).not.toMatch(/"message":"[^"]*incomeCents/);
    if (who === 'school') expect(text).not.toContain(ANSWERS.remark);
    if (who === 'school') expect(text).not.toMatch(/resourcesCents|STUDENT_APPEAL|RELATED_APP/);
    if (who === 'school') expect(text).not.toContain(DECLINE);
    if (who !== 'ministry') expect(text).not.toContain('ministry-1');
    if (who === 'owner') expect(text).not.toContain('institution-1');
    if (who === 'school') expect(text).not.toMatch(/student-1|APPEAL_|APPEALED/);
    if (!Object.hasOwn(insiders, who)) return;
    for (const field of fieldsWithValues(result.answer)) {
      seenBy.set(field, (seenBy.get(field) ?? new Set()).add(who));
    }
  }

  for (const operation of operations) {
    const { answered, blind = [] } = OPERATION_RULES[operation.name];
    const refused = [...INSIDERS, ...OUTSIDERS].filter((who) => !answered.includes(who));
    for (const transport of transportsOf(operation)) {
      const at = (who: string) => `${operation.name} as ${who} over ${transport}`;
      let variables = await world.argumentsFor(operation.name);
      const nobody = new TestClient(world.node.url, '');
      afterTest(() => nobody.close());
      const { refused: code } = await ask(nobody, transport, operation, variables);
      expect([at('nobody'), code]).toEqual([at('nobody'), 'UNAUTHENTICATED']);
      for (const who of refused) {
        const client = await clientFor(who);
        if (blind.includes(who)) {
          await expectBlind(client, transport, operation, variables, at(who));
        } else {
          const result = await ask(client, transport, operation, variables);
          expect([at(who), result.refused]).toEqual([at(who), 'FORBIDDEN']);
        }
      }
      // The first of these takes the same arguments, which shows that the refusals left them good.
      for (const [index, who] of answered.entries()) {
        if (index > 0) variables = await world.argumentsFor(operation.name);
        expectAnswered(
          who,
          await ask(await clientFor(who), transport, operation, variables),
          at(who),
        );
      }
      if (operation.name === 'pauseAssessments') await world.resume();
    }
  }

  const sorted = (who: Iterable<Who> = []) => [...who].sort().join(' ');
  const wrong: string[] = [];
  for (const [type, rules] of Object.entries(FIELD_RULES)) {
    for (const [name, allowed] of Object.entries(rules)) {
      const field = `${type}.${name}`;
      const seen = sorted(seenBy.get(field) ?? (MAY_BE_EMPTY.test(field) ? allowed : []));
      if (seen !== sorted(allowed)) wrong.push(`${field} is seen by: ${seen}`);
    }
  }
  expect(wrong).toEqual([]);
});

test('an officer, an auditor, an integration and finance can do only their own part', async () => {
  const world = await startWorld();
  // A task is refused or hidden by its audience, and test/tasks tries these roles on one.
  const tried = operations.filter(({ name }) => !/^tasks$|[tT]ask(Changed)?$/.test(name));
  const seenBy = { integration: new Set<string>(), finance: new Set<string>() };

  for (const operation of tried) {
    const [transport] = transportsOf(operation);
    let variables = await world.argumentsFor(operation.name);
    for (const [role, names] of Object.entries(NARROW_ROLES)) {
      const isAllowed = `${names} ${OPEN_READS}`.split(/\s+/).includes(operation.name);
      const { refused, answer } = await ask(await world.as(role), transport, operation, variables);
      const at = `${operation.name} as ${role}`;
      if (BLIND_READS[role]?.split(/\s+/).includes(operation.name)) {
        expect([at, refused ?? 'NOT_FOUND', fieldsWithValues(answer)]).toEqual([
          at,
          'NOT_FOUND',
          [],
        ]);
        continue;
      }
      expect([at, refused]).toEqual([at, isAllowed ? undefined : 'FORBIDDEN']);
      if (!isAllowed) continue;
      if (operation.kind === 'mutation') variables = await world.argumentsFor(operation.name);
      const text = JSON.stringify(answer, (name, value) =>
        /^facts(ByScope)?$/.test(name) ? undefined : value,
      );
      if (role === 'auditor')
        expect([at, text]).not.toEqual([
          at,
          expect.stringMatching(/"actions":\["|"isC\w+able":true/),
        ]);
      if (!(role in seenBy)) continue;
      for (const secret of [NOTE, ANSWERS.remark, ...(answer === SIN ? [] : [SIN])])
        expect(`${at}: ${text.match(`.{0,60}${secret}`)}`).toBe(`${at}: null`);
      for (const field of fieldsWithValues(answer)) seenBy[role].add(field);
    }
  }
  expect(
    [...seenBy.integration].filter((field) =>
      /^(Appeal|Explanation|Task)\.|n?t\.data$|\.studentN/.test(field),
    ),
  ).toEqual([]);
  expect(seenBy.integration).toContain('Application.facts');
  expect(new Set([...seenBy.finance].map((field) => field.split('.')[0]))).toEqual(
    new Set([
      'Viewer',
      'AwardChange',
      'CsvPart',
      'AwardGroup',
      'DayTotal',
      'YearAmounts',
      'Amount',
    ]),
  );
});

test('each kind of table, and its template, is only for its own roles', async () => {
  const system = await withImports(await startWithSteps({ ROLES: 'api' }));
  const kinds = schema.getType('ImportKind').getValues();

  for (const name of ['importTable', 'importColumns']) {
    const admitted = {};
    for (const { name: kind } of kinds) {
      admitted[kind] = [];
      for (const role of ROLES) {
        const variables = { kind, programYear: YEAR, content: 'Nothing', dryRun: true };
        const client = await system.as(role);
        const { refused } = await ask(client, 'http', operationNamed(name), variables);
        if (refused) expect([name, kind, role, refused]).toEqual([name, kind, role, 'FORBIDDEN']);
        else admitted[kind].push(role);
      }
    }
    expect([name, admitted]).toEqual([name, IMPORTERS]);
  }
});

test('an integration sees the batches of facts that it has sent, with no name or note, and no others', async () => {
  const system = await withImports(await startWithSteps());
  const student = await system.as('student', { name: 'Ana Roy' });
  const { id, number } = await system.submit({ offeringId: system.autumn }, student);
  await system.finished(id);
  const integration = await system.as('integration');
  const sentBy = async (client, verifiedIncomeCents: number) => {
    const rows = [{ 'Application number': number, verifiedIncomeCents }];
    return (await system.apply('FACTS', rows, { note: NOTE }, client)).batch.id;
  };
  const own = await sentBy(integration, 1);
  const others = [
    await sentBy(system.ministry, 2),
    await sentBy(await system.as('integration', { subject: 'another-system' }), 3),
  ];
  const read = (name: string, variables) =>
    ask(integration, 'socket', operationNamed(name), variables);

  expect((await read('batches', { first: 5 })).answer.edges).toHaveLength(1);
  for (const name of ['batch', 'batchProgress']) {
    const { answer } = await read(name, { id: own });
    expect(answer).toMatchObject({ id: own, kind: 'FACTS', appliedCount: 1 });
    for (const secret of ['Ana Roy', NOTE]) expect(JSON.stringify(answer)).not.toContain(secret);
    for (const other of others)
      expect(await read(name, { id: other })).toEqual(await read(name, { id: UNKNOWN_ID }));
  }
});

test('a subscription that names no application gives outsiders only their own', async () => {
  const system = await startWithSteps();
  const { feedCursor: after } = await system.ministry.request(FeedCursorDocument);
  await system.enrol();
  const student = await system.as('student', { subject: 'other', locations: ['ABCD'] });
  const school = await system.as('institution', { subject: 'student-1', locations: ['WXYZ'] });
  const offeringId = await system.createOffering({ locationCode: 'WXYZ' });
  const own = await system.submit({ offeringId }, student);

  for (const name of ['assessmentStatusChanged', 'applicationChanged']) {
    for (const client of [student, school]) {
      const { answer } = await ask(client, 'socket', operationNamed(name), { after });
      expect(answer.event?.applicationId ?? answer.application.id).toBe(own.id);
    }
  }
});
