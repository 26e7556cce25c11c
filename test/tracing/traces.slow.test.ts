import { randomBytes } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { createClient } from 'graphql-ws';
import supertest from 'supertest';
import { WebSocket } from 'ws';
import {
  ASSOCIATE_JOB,
  LOAD_DATA_JOB,
  START_QUEUE,
  WRAP_UP_JOB,
} from '../../src/workflow-contract/names.js';
import { closeYear } from '../applications/personal-data/erasing.js';
import { startMailServer, startReceiver } from '../delivery/receivers.js';
import { camundaAt, useBroker } from '../engine/camunda/broker.js';
import { afterTest } from '../support/after-test.js';
import type { TestClient } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { scriptTask, straight } from '../support/models.js';
import { createDatabase, queryOnce } from '../support/postgres.js';
import { spawnNode } from '../support/process.js';
import { SIN } from '../support/steps.js';
import { callersOf, clientOf } from '../support/system.js';
import { startGrpcReceiver, startHttpReceiver } from './receiver.js';

const STEPS = ['dispatch', START_QUEUE, ASSOCIATE_JOB, LOAD_DATA_JOB, WRAP_UP_JOB];
const CALLERS_SPAN = '00f067aa0ba902b7';
const ERROR = 2;
const STORED_TRACES = ['student_assessments', 'award_changes', 'notifications']
  .map((table) => `select traceparent from aq.${table} where traceparent is not null`)
  .join(' union all ');

const broker = useBroker();

const submission = (offeringId: string, data = '{ incomeCents: 1234567 }', sin = '') =>
  `mutation Jane { Jane: submitApplication(input: { offeringId: ${offeringId}, sin: "${sin}", data: ${data} }) { id } }`;

/** Runs an operation in a new trace of the caller's. */
async function traced(
  { url, token }: TestClient,
  query: string,
  { flags = '01', overSocket = false } = {},
) {
  const traceId = randomBytes(16).toString('hex');
  const traceparent = `00-${traceId}-${CALLERS_SPAN}-${flags}`;
  const headers = {
    authorization: `Bearer ${token}`,
    traceparent,
    tracestate: 'who=Jane',
    baggage: 'who=Jane',
  };
  let answer;
  if (overSocket) {
    const socketUrl = `${url.replace('http', 'ws')}/graphql`;
    const client = createClient({
      url: socketUrl,
      webSocketImpl: WebSocket,
      connectionParams: headers,
    });
    afterTest(() => client.terminate());
    answer = (await client.iterate({ query, extensions: { traceparent } }).next()).value;
  } else answer = (await supertest(url).post('/graphql').set(headers).send({ query })).body;
  expect(answer.errors).toBeUndefined();
  return { traceId, id: answer.data.Jane?.id as string };
}

/** Spans are sent only when the node stops, unless it has very many. */
async function tracedSettings(receiver: { endpoint: string }) {
  return {
    DATABASE_URL: await createDatabase({ isMigrated: true }),
    OTEL_EXPORTER_OTLP_ENDPOINT: receiver.endpoint,
    OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
    OTEL_BSP_SCHEDULE_DELAY: '600000',
  };
}

test.each(['embedded', 'camunda'])(
  'on the %s engine, one trace runs from the caller over two nodes to the webhook and the mail',
  async (engine) => {
    const [otlp, webhook, mail] = await Promise.all([
      startHttpReceiver(),
      startReceiver(),
      startMailServer(),
    ]);
    const settings = {
      ...(await tracedSettings(otlp)),
      ...(engine === 'camunda' && camundaAt(broker)),
    };
    const front = await spawnNode({
      ...settings,
      ROLES: 'api',
      NODE_NAME: 'front',
      LOG_LEVEL: 'info',
    });
    const { offeringId, newStudent, finished, ministry } = await callersOf(front.url);
    const jane = await clientOf(front.url, 'student', {
      subject: 'Jane',
      name: 'Jane',
      email: 'Jane@example.org',
    });
    const classmates = await Promise.all([newStudent(), newStudent()]);

    // They arrive together, and all wait for the other node, so that their work is batched.
    const [first, second, unsampled] = await Promise.all([
      traced(jane, submission(offeringId, undefined, SIN)),
      traced(classmates[0], submission(offeringId), { overSocket: true }),
      traced(classmates[1], submission(offeringId), { flags: '00' }),
    ]);
    const back = await spawnNode({
      ...settings,
      ...webhook.settings,
      ...mail.settings,
      ROLES: 'scheduler,worker',
      NODE_NAME: 'back',
    });
    await Promise.all([first, second, unsampled].map(({ id }) => finished(id)));
    const acceptance = await traced(
      jane,
      `mutation { acceptAssessment(applicationId: ${first.id}) { id } }`,
    );
    const isMailed = () =>
      queryOnce(settings.DATABASE_URL, `select from aq.deliveries where delivered_on is not null`);
    await eventually(async () => webhook.ledger().length === 4 && (await isMailed()).length === 2);
    await back.stop();
    await closeYear({ ministry });
    await ministry.request('mutation { eraseStudent(student: "Jane", note: "Asked") }');
    await front.stop();

    const spansOf = ({ traceId }) => otlp.spans().filter((span) => span.traceId === traceId);
    const namesIn = (trace) => new Set(spansOf(trace).map(({ name }) => name));
    const story = ['mutation submitApplication', ...STEPS, 'send-webhook'];
    expect(namesIn(first)).toEqual(new Set([...story, 'send-mail']));
    expect(namesIn(second)).toEqual(new Set(story));
    expect(namesIn(acceptance)).toEqual(new Set(['mutation acceptAssessment', 'send-webhook']));
    expect(spansOf(unsampled)).toEqual([]);

    for (const trace of [first, second]) {
      const [mutation, ...rest] = story.map((name) =>
        spansOf(trace).find((span) => span.name === name),
      );
      expect(mutation.parentSpanId).toBe(CALLERS_SPAN);
      expect(mutation.resource['service.name']).toBe('assessment-queue');
      expect(mutation.resource['service.instance.id']).toMatch(/^front/);
      expect(front.output.stdout).toContain(`"traceId":"${trace.traceId}"`);
      for (const span of rest) {
        expect(span.parentSpanId).toBe(mutation.spanId);
        expect(span.resource['service.instance.id']).toMatch(/^back/);
        expect(span.attributes['assessment_queue.application_id']).toBe(Number(trace.id));
      }
      const starts = rest.map(({ startTimeUnixNano }) => startTimeUnixNano);
      expect(starts).toEqual(starts.toSorted());
    }

    const [one, other] = [first, second].map((trace) =>
      spansOf(trace).find(({ name }) => name === 'dispatch'),
    );
    expect(one.attributes['assessment_queue.batch_size']).toBe(3);
    expect(one.links).toMatchObject([{ traceId: other.traceId, spanId: other.spanId }]);
    expect(other.links).toMatchObject([{ traceId: one.traceId, spanId: one.spanId }]);

    const sent = spansOf(acceptance).find(({ name }) => name === 'send-webhook');
    expect(webhook.taken.at(-1)).toMatchObject({
      type: 'award.accepted',
      traceparent: `00-${acceptance.traceId}-${sent.spanId}-01`,
    });

    expect(otlp.bodies.join()).not.toMatch(new RegExp(`Jane|classmate|${SIN}|\\b1234567\\b`));
    const stored = JSON.stringify(await queryOnce(settings.DATABASE_URL, STORED_TRACES));
    expect(new Set(stored.match(/\w{32}/g))).toEqual(new Set([second.traceId]));
  },
);

test('a step or a delivery that fails has a span that says so, without the text of its error', async () => {
  const [otlp, webhook] = await Promise.all([startHttpReceiver(), startReceiver()]);
  const node = await spawnNode({ ...(await tracedSettings(otlp)), ...webhook.settings });
  const { student, offeringId, offeringUnder, waitFor } = await callersOf(node.url);
  const badPolicy = straight('bad', scriptTask('award', '={ declineReason: 5 }', 'result'));
  webhook.mishaps.push((response) => response.writeHead(500).end());

  const delivered = await traced(student, submission(offeringId));
  const failed = await traced(student, submission(await offeringUnder(badPolicy)));
  await waitFor(failed.id, ({ problem }) => problem);
  await eventually(() => webhook.taken.length === 1);
  await node.stop();

  const failuresIn = ({ traceId }) =>
    otlp
      .spans()
      .filter((span) => span.traceId === traceId && span.status.code === ERROR)
      .map(({ name, attributes, status, events }) => [
        name,
        attributes['error.type'],
        status.message,
        events,
      ]);
  expect(failuresIn(delivered)).toContainEqual(['send-webhook', 'NOT_DELIVERED', undefined, []]);
  expect(failuresIn(failed)).toContainEqual([WRAP_UP_JOB, 'FAILED', undefined, []]);
  expect(failuresIn(failed)).toContainEqual(['incident', 'FAILED', undefined, []]);
});

test.each([
  ['', startHttpReceiver],
  ['grpc', startGrpcReceiver],
])(
  'with the protocol %j, spans arrive as protobuf under the name given',
  async (protocol, start) => {
    const otlp = await start();
    const more = { OTEL_EXPORTER_OTLP_PROTOCOL: protocol, OTEL_SERVICE_NAME: 'student-aid' };
    const node = await spawnNode({ ...(await tracedSettings(otlp)), ...more });

    const { traceId } = await traced(await clientOf(node.url, 'ministry'), '{ feedCursor }');
    await node.stop();

    const body = Buffer.concat(otlp.bodies);
    expect(body.toString('hex')).toContain(traceId);
    expect(String(body)).toContain('query feedCursor');
    expect(String(body)).toContain('student-aid');
  },
);

test('a receiver that refuses spans is logged, and holds up neither the work nor the stop', async () => {
  const otlp = await startHttpReceiver();
  const more = {
    OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: `${otlp.endpoint}/wrong`,
    OTEL_BSP_SCHEDULE_DELAY: '1',
    OTEL_TRACES_EXPORTER: 'console',
    OTEL_TRACES_SAMPLER: 'Always_On',
    OTEL_EXPORTER_OTLP_COMPRESSION: 'NONE',
    LOG_LEVEL: 'warn',
  };
  const node = await spawnNode({ ...(await tracedSettings(otlp)), ...more });
  const { submit, finished } = await callersOf(node.url);

  await finished((await submit()).id);

  await node.printed(/Not Found.*tracing failed/);
  expect(node.output.stdout).toMatch(/OTEL_TRACES_EXPORTER.*console.*is ignored/);
  expect(node.output.stdout).not.toMatch(/SAMPLER|COMPRESSION/);
  expect((await node.stop()).code).toBe(0);
});

test('while tracing is off, the SDK is not loaded, and a trace is neither stored nor passed on', async () => {
  const webhook = await startReceiver();
  const DATABASE_URL = await createDatabase({ isMigrated: true });
  // The SDK is CommonJS, so all of it that was loaded is in this cache.
  const listModules = `import { createRequire } from 'node:module';
    process.on('exit', () => console.error(Object.keys(createRequire('/').cache).join('\\n')));`;
  const NODE_OPTIONS = `--import=data:text/javascript;base64,${btoa(listModules)}`;
  const node = await spawnNode({
    DATABASE_URL,
    NODE_OPTIONS,
    ...webhook.settings,
    OTEL_SERVICE_NAME: 'aid',
  });
  const { student, offeringId } = await callersOf(node.url);

  await traced(student, submission(offeringId));
  await eventually(() => webhook.taken.length === 1);
  const { stderr } = await node.stop();

  expect(webhook.taken[0].traceparent).toBeUndefined();
  expect(await queryOnce(DATABASE_URL, STORED_TRACES)).toEqual([]);
  expect(stderr).toContain('prom-client');
  // prom-client loads the bare interface, which does nothing.
  expect(stderr).not.toMatch(/@opentelemetry\/(?!api\/)/);
});
