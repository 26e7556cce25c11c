import { once } from 'node:events';
import { afterEach, expect, jest, test } from '@jest/globals';
import { WebSocket } from 'ws';
import { nextEventId, type Stream } from '../../src/feed/streams.js';
import { mintToken } from '../../src/auth/local-tokens.js';
import { afterTest } from '../support/after-test.js';
import { barrierOn, holdLocks } from '../support/barrier.js';
import { built } from '../support/built.js';
import { TestClient } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import {
  ApplicationChangedDocument,
  ApplicationCursorsDocument,
  ApplicationDocument,
  CancelApplicationDocument,
  FeedCursorDocument,
  NotificationAddedDocument,
  NotificationCursorsDocument,
  ReassessDocument,
  RichStatusDocument,
  StatusChangedDocument,
  StatusCursorsDocument,
} from '../support/operations.generated.js';
import {
  API_ONLY,
  FULL_RUN,
  startEmbedded as start,
  submitMany,
  submitThree,
  type System,
} from '../support/stages.js';
import { SECRET } from '../support/system.js';

const lookups = await built('applications/reads/lookups.js');
const { FanOut } = await built('feed/fan-out.js');
const { Feed } = await built('feed/feed.js');
const { ENTRIES_PER_STATEMENT } = await built('feed/sequence-feed.js');

afterEach(() => void jest.restoreAllMocks());

const cursorOf = async ({ ministry }: System) =>
  (await ministry.request(FeedCursorDocument)).feedCursor;

async function take<Event>(subscription: { next(): Promise<Event> }, count: number) {
  const events: Event[] = [];
  while (events.length < count) events.push(await subscription.next());
  return events;
}

const COLUMNS: Record<Stream, [string, string]> = {
  assessment_events: [
    'assessment_id, to_status, actor, node',
    `current_assessment_id, 'Created', '', ''`,
  ],
  application_events: ['change, actor', `'Submitted', ''`],
  notifications: ['student, kind, message', `student, 'ASSESSMENT_READY', ''`],
};

/** Logs events about an application in one statement, far faster than real work would. */
async function log({ sql }: System, stream: Stream, applicationId: string, count: number) {
  const [names, values] = COLUMNS[stream];
  const rows = await sql(
    `insert into aq.${stream} (id, application_id, ${names})
     select ${nextEventId(stream)}, id, ${values} from aq.applications, generate_series(1, $2)
     where id = $1 returning id`,
    [applicationId, count],
  );
  return rows.map(({ id }) => ({ id, applicationId }));
}

test('the three subscriptions tell one story live, on another node, from one feedCursor', async () => {
  const system = await start();
  const student = new TestClient((await system.addNode(API_ONLY)).url, system.student.token);
  afterTest(() => student.close());
  await system.finished((await system.submit()).id);
  const after = await cursorOf(system);
  const statuses = student.subscribe(StatusChangedDocument, { after });
  const changes = student.subscribe(ApplicationChangedDocument, { after });
  const notices = student.subscribe(NotificationAddedDocument, { after });

  const { id } = await system.submit();

  const moves = (await take(statuses, 4)).map((update) => update.assessmentStatusChanged);
  expect(moves.map(({ event }) => [event.applicationId, event.from, event.to])).toEqual(
    FULL_RUN.map((to, index) => [id, FULL_RUN[index - 1] ?? null, to]),
  );
  expect((await take(changes, 3))[2].applicationChanged.application).toEqual({
    id,
    status: 'ASSESSMENT',
  });
  const kinds = (await take(notices, 2)).map(
    (update) => update.notificationAdded.notification.kind,
  );
  expect(kinds).toEqual(['ASSESSMENT_BECAME_CURRENT', 'ASSESSMENT_READY']);
  // One subscription's cursor is a place in the whole feed.
  const later = student.subscribe(NotificationAddedDocument, { after: moves[2].cursor });
  expect((await later.next()).notificationAdded.notification.kind).toBe('ASSESSMENT_READY');
});

test.each([
  ['assessment_events', StatusCursorsDocument],
  ['application_events', ApplicationCursorsDocument],
  ['notifications', NotificationCursorsDocument],
] as const)(
  'a subscriber to %s who falls behind the buffer, or resumes on another node, misses nothing',
  async (stream, document) => {
    const system = await start(API_ONLY);
    const stranger = await system.as('student', { subject: 'stranger' });
    const elsewhere = await system.createOffering({ locationCode: 'WXYZ' });
    const own = (await system.submit()).id;
    const foreign = (await system.submit({ offeringId: elsewhere }, stranger)).id;
    const roles = ['student', 'institution'] as const;
    const both = await mintToken(SECRET, {
      subject: 'student-1',
      roles: [...roles],
      locations: ['ABCD'],
      expiresInSeconds: 600,
    });
    const callers = [
      { token: system.student.token },
      { token: both },
      { token: system.school.token },
      { token: system.school.token, applicationId: own },
      { token: system.ministry.token, seesAll: true },
    ].slice(0, stream === 'notifications' ? 2 : undefined);
    const subscribe = (
      url: string,
      { token, applicationId }: (typeof callers)[number],
      after: string,
    ) => {
      const client = new TestClient(url, token);
      afterTest(() => client.close());
      return client.subscribe<{ update: { cursor: string } }, object>(document, {
        applicationId,
        after,
      });
    };
    const after = await cursorOf(system);
    const witness = subscribe(system.node.url, { token: stranger.token }, after);
    const logged = await log(system, stream, foreign, 1);
    await witness.next();

    const goOn = stallSubscribers();
    const stalled = callers.map((caller) => subscribe(system.node.url, caller, after));
    logged.push(...(await log(system, stream, own, 1)));
    const firsts = await Promise.all(stalled.map((subscription) => subscription.next()));
    for (const count of [1200, ...Array(30).fill(30)]) {
      logged.push(
        ...(await log(system, stream, own, count)),
        ...(await log(system, stream, foreign, 1)),
      );
    }
    await take(witness, 31);
    goOn();
    logged.push(...(await log(system, stream, own, 1)));

    const other = await system.addNode(API_ONLY);
    for (const [index, caller] of callers.entries()) {
      const expected = logged.filter(
        ({ applicationId }) => caller.seesAll || applicationId === own,
      );
      const updates = [firsts[index], ...(await take(stalled[index], expected.length - 1))];
      const cursors = updates.map(({ update }) => update.cursor);
      expect(cursors.map((cursor) => cursor.split('-')[1])).toEqual(expected.map(({ id }) => id));
      const resumed = await take(
        subscribe(other.url, caller, cursors[1150]),
        cursors.length - 1151,
      );
      expect(resumed.map(({ update }) => update.cursor)).toEqual(cursors.slice(1151));
    }
  },
);

/** Subscriptions made from now on take no second page until the returned function is called. */
function stallSubscribers() {
  let goOn!: () => void;
  const gate = new Promise<void>((resolve) => (goOn = resolve));
  const { subscribe } = Feed.prototype;
  jest.spyOn(Feed.prototype, 'subscribe').mockImplementation(async function (this: Feed, ...args) {
    const pages = await subscribe.apply(this, args);
    return (async function* () {
      for await (const page of pages) {
        yield page;
        if (page.length > 0) await gate;
      }
    })();
  });
  afterTest(goOn);
  return goOn;
}

test('events whose transactions commit out of order all arrive, live and after a resume', async () => {
  const system = await start(API_ONLY);
  const live = system.ministry.subscribe(StatusChangedDocument, { after: await cursorOf(system) });
  const barrier = await barrierOn(system.databaseUrl, 'notifications', `new.student = 'slow'`);
  const slow = system.submit({}, await system.as('student', { subject: 'slow' }));
  await barrier.waiting();

  const quick = await system.submit();
  const { cursor, event } = (await live.next()).assessmentStatusChanged;
  expect(event.applicationId).toBe(quick.id);
  await barrier.release();

  const late = { assessmentStatusChanged: { event: { applicationId: (await slow).id } } };
  expect(await live.next()).toMatchObject(late);
  expect(
    await system.ministry.subscribe(StatusChangedDocument, { after: cursor }).next(),
  ).toMatchObject(late);
});

test('a socket closes when its token expires, and resumes with nothing missed', async () => {
  const system = await start();
  const { id } = await system.submit();
  await system.finished(id);
  const after = await cursorOf(system);
  await system.ministry.request(ReassessDocument, { id });
  await system.finished(id);
  const brief = await system.as('student', { expiresInSeconds: 5 });
  const before = brief.subscribe(StatusChangedDocument, { after });
  const { cursor } = (await take(before, 4))[3].assessmentStatusChanged;

  await expect(before.next()).rejects.toMatchObject({ code: 4403 });
  await system.ministry.request(ReassessDocument, { id });

  const missed = await take(system.student.subscribe(StatusChangedDocument, { after: cursor }), 4);
  expect(missed.map((update) => update.assessmentStatusChanged)).toMatchObject(
    FULL_RUN.map((to) => ({ event: { to }, assessment: { sequence: 3 } })),
  );
});

test("a student cannot read, change or subscribe to another's application", async () => {
  const system = await start(API_ONLY);
  const other = await system.as('student', { subject: 'other' });
  const after = await cursorOf(system);
  const { id } = await system.submit();

  for (const unseen of [id, '999']) {
    const unknown = { code: 'NOT_FOUND' };
    expect(await other.request(ApplicationDocument, { id: unseen })).toEqual({ application: null });
    await expect(other.request(CancelApplicationDocument, { id: unseen })).rejects.toMatchObject(
      unknown,
    );
    for (const document of [StatusCursorsDocument, ApplicationCursorsDocument]) {
      await expect(
        other.subscribe(document, { applicationId: unseen }).next(),
      ).rejects.toMatchObject(unknown);
    }
  }

  const own = await system.submit({}, other);
  const first = await other.subscribe(StatusChangedDocument, { after }).next();
  expect(first.assessmentStatusChanged.event.applicationId).toBe(own.id);
  expect((await system.read(id)).status).toBe('SUBMITTED');
});

test.each(['', 'yesterday', '999999-1'])('"%s" is refused as a cursor', async (after) => {
  const { student } = await start(API_ONLY);

  await expect(student.subscribe(StatusChangedDocument, { after }).next()).rejects.toMatchObject({
    code: 'BAD_USER_INPUT',
  });
});

test('a long unnumbered feed is numbered in parts, and feedCursor covers it all', async () => {
  const system = await start(API_ONLY);
  const entries = 2 * ENTRIES_PER_STATEMENT + 1;
  await system.sql(
    `select aq.open_feed_entry('notifications') from generate_series(1, ${entries})`,
  );

  expect(parseInt(await cursorOf(system))).toBe(entries + 1);
  expect(await system.sql('select count(distinct xmin::text)::int from aq.feed')).toEqual([
    { count: 3 },
  ]);
});

test("an application's subscription sends nothing that its reader may no longer see", async () => {
  const system = await start(API_ONLY);
  const { id } = await system.submit();
  const subscribe = async (client: TestClient) =>
    client.subscribe(ApplicationCursorsDocument, {
      applicationId: id,
      after: await cursorOf(system),
    });
  const [student, ministry] = [await subscribe(system.student), await subscribe(system.ministry)];
  async function logAsOwnedBy(owner: string) {
    await system.sql('update aq.applications set student = $1', [owner]);
    await log(system, 'application_events', id, 1);
    return ministry.next();
  }
  expect(await logAsOwnedBy('student-1')).toEqual(await student.next());

  await logAsOwnedBy('another');

  expect(await logAsOwnedBy('student-1')).toEqual(await student.next());
});

test('a page of events is read in as few queries as a handful would be', async () => {
  const system = await start(API_ONLY);
  const after = await cursorOf(system);
  await submitMany(system, 60);
  await submitThree(system);
  const fetches = Object.values(lookups).flatMap((lookup) =>
    'fetch' in lookup ? [jest.spyOn(lookup, 'fetch')] : [],
  );

  await take(system.ministry.subscribe(RichStatusDocument, { after }), 63);

  const counts = fetches.map(({ mock }) => mock.calls.length);
  expect(Math.max(...counts)).toBeGreaterThan(0);
  expect(Math.max(...counts)).toBeLessThanOrEqual(2);
});

test('1,000 sockets dropped mid-subscribe hold up no submission, and leave nothing behind', async () => {
  const system = await start(API_ONLY);
  const subscribe = jest.spyOn(Feed.prototype, 'subscribe');
  const open = async () => {
    const socket = new WebSocket(
      `${system.node.url.replace('http', 'ws')}/graphql`,
      'graphql-transport-ws',
    );
    const send = (message: object) => socket.send(JSON.stringify(message));
    await once(socket, 'open');
    send({ type: 'connection_init', payload: { authorization: `Bearer ${system.student.token}` } });
    await once(socket, 'message');
    send({
      id: '1',
      type: 'subscribe',
      payload: { query: 'subscription { applicationChanged { cursor } }' },
    });
    return socket;
  };
  const openMany = async () => {
    const sockets = [];
    while (sockets.length < 500)
      sockets.push(...(await Promise.all(Array.from({ length: 100 }, open))));
    return sockets;
  };
  const listening = await openMany();
  const feed = await eventually(() => subscribe.mock.contexts[0] as Feed);
  await eventually(() => feed.subscriberCount === 500);
  const sequencer = await holdLocks(
    system.databaseUrl,
    `select pg_advisory_xact_lock(hashtextextended('aq:feed', 0))`,
  );
  const halfway = await openMany();
  await eventually(() => subscribe.mock.calls.length === 1000);
  await system.submit();

  for (const socket of [...listening, ...halfway]) socket.terminate();
  await eventually(() => feed.subscriberCount === 0);
  await sequencer.release();

  await Promise.all(subscribe.mock.results.map(({ value }) => value));
  await eventually(() => subscribe.mock.calls.every(([, , , signal]) => signal.aborted));
  await eventually(() => feed.subscriberCount === 0);
  expect(Object.values(feed['fanOuts']).filter(({ isIdle }) => !isIdle)).toEqual([]);
});

test("a subscriber who joins during a read for others' events misses none of its own", async () => {
  const system = await start(API_ONLY);
  const latecomer = await system.newStudent();
  const [first, late] = [await system.submit(), await system.submit({}, latecomer)];
  const after = await cursorOf(system);
  const listening = system.student.subscribe(ApplicationCursorsDocument, { after });
  await log(system, 'application_events', first.id, 1);
  await listening.next();

  const joined = jest.spyOn(FanOut.prototype, 'listen');
  const read = FanOut.prototype['readAfter'];
  let joining;
  jest.spyOn(FanOut.prototype, 'readAfter').mockImplementationOnce(async function (...given) {
    const events = await read.apply(this, given);
    joining = latecomer.subscribe(ApplicationChangedDocument, { after });
    await eventually(() => joined.mock.calls.length > 0);
    return events;
  });
  await system.sql(
    `insert into aq.application_events (id, application_id, change, actor)
     select ${nextEventId('application_events')}, id, 'Submitted', '' from aq.applications`,
  );

  await listening.next();
  expect((await joining.next()).applicationChanged.application.id).toBe(late.id);
});
