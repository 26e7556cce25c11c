import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { isEnumType, isSpecifiedScalarType } from 'graphql';
import { WebSocket } from 'ws';
import { followStatus } from '../../examples/follow-status.js';
import { schema } from '../resolvers/documents.js';
import { afterTest } from '../support/after-test.js';
import { day } from '../support/days.js';
import { DeployDocument, FeedCursorDocument } from '../support/operations.generated.js';
import { startWithSteps } from '../support/steps.js';
import { PAGES } from './pages.js';

const examplesIn = (file: string) =>
  [...readFileSync(file, 'utf8').matchAll(/```graphql\n(.*?)```/gs)].map(([, text]) => text);

test('every type, field, argument and enum value has a description', () => {
  const types = Object.values(schema.getTypeMap()).filter(
    (type) => !type.name.startsWith('__') && !isSpecifiedScalarType(type),
  );
  const partsOf = (part) => {
    if (isEnumType(part)) return part.getValues();
    return part.args ?? Object.values(part.getFields?.() ?? {});
  };
  const undescribed = (part, above: string): string[] => [
    ...(part.description?.trim() ? [] : [above + part.name]),
    ...partsOf(part).flatMap((inner) => undescribed(inner, `${above}${part.name}.`)),
  ];

  expect(types.flatMap((type) => undescribed(type, ''))).toEqual([]);
});

test('every GraphQL example in the manual runs, as the role in its first line or the ministry', async () => {
  const { student, school, ministry, as, enrol, createOffering } = await startWithSteps();
  const clients = { student, institution: school, ministry, finance: await as('finance') };
  // The manual applies for offering 1, so application 1 is for another.
  await enrol({ offeringId: await createOffering() });
  const xml = readFileSync('examples/income-check/income-check.bpmn', 'utf8');
  await ministry.request(DeployDocument, { resources: [{ name: 'income-check.bpmn', xml }] });
  const examples = PAGES.flatMap(examplesIn);
  // A date in the manual stands for that day of the term for which the student has enrolled.
  const inTerm = (text: string) =>
    text.replace(/"\d{4}-(\d\d-\d\d)"/g, (_, rest) => `"${day(rest)}"`);

  for (const text of examples.map(inTerm)) {
    const client = clients[/^# As (\w+)/.exec(text)?.[1] ?? 'ministry'];
    const answer = /^subscription/m.test(text)
      ? client.subscribe(text).next()
      : client.request(text);
    expect(Object.values(await answer)).not.toContain(null);
  }
  expect(examples.length).toBeGreaterThan(10);
});

test('the front-end example takes a new token when one expires, and misses nothing meanwhile', async () => {
  const { node, student, as, submit, finished, reassess } = await startWithSteps();
  const { feedCursor: after } = await student.request(FeedCursorDocument);
  const { id } = await finished((await submit()).id);
  const seen: string[] = [];
  const signals = new EventEmitter();
  const untilSeen = async (count: number) => {
    while (seen.length < count) await once(signals, 'change');
  };
  const seenAtEachToken: number[] = [];

  const stop = followStatus({
    url: `${node.url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    applicationId: id,
    after,
    async getToken() {
      if (seenAtEachToken.push(seen.length) === 1) {
        return (await as('student', { expiresInSeconds: 5 })).token;
      }
      // The first socket has closed by now, and the second is not yet open.
      await reassess(id);
      return student.token;
    },
    onChange: ({ to }) => signals.emit('change', seen.push(to)),
    onError: (error) => signals.emit('error', error),
  });
  afterTest(stop);

  await untilSeen(8);
  const { assessments } = await finished(id);
  expect(seen).toEqual(assessments.flatMap(({ history }) => history.map(({ to }) => to)));
  expect(seenAtEachToken).toEqual([0, 4]);
});
