import { randomBytes } from 'node:crypto';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { createApi, tokenFor } from './api.js';
import { check } from './check.js';
import { runClients } from './clients.js';
import { FAULTS } from './faults.js';
import { startFinance } from './finance.js';
import { readHistory } from './history.js';
import { startNode } from './node.js';
import { readOptions } from './options.js';
import { startPostgres } from './postgres.js';
import { seeded } from './random.js';
import { eventually, settle, timeRecovery } from './recovery.js';
import { report } from './report.js';
import { copyService } from './service-copy.js';
import { startSubscriber } from './subscriber.js';

/** One fault at a time, each kind once in every round. It stops at one that the cluster does not get over. */
async function injectFaults({ seed, faults, kinds }, nodes, postgres, surprises) {
  const random = seeded(seed, 'faults');
  const recoveries = [];
  for (let round = []; recoveries.length < faults;) {
    if (round.length === 0) round = random.shuffled(kinds);
    const kind = round.pop();
    const node = nodes[random.below(nodes.length)];
    await delay(100 + random.below(300));
    let ms;
    await FAULTS[kind]({
      node,
      nodes,
      postgres,
      recovery: async () => (ms = await timeRecovery(postgres)),
    });
    if (ms === undefined) {
      surprises.push(`no recovery within a minute of ${kind}`);
      break;
    }
    recoveries.push({ kind, ms });
    console.error(`${recoveries.length}/${faults} ${kind}: recovered in ${ms} ms`);
  }
  return recoveries;
}

// Exiting runs the handlers that end the nodes and PostgreSQL.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(130));

const options = readOptions();
// Not TMPDIR, which may be too long for a socket or closed to PostgreSQL's user.
const directory = mkdtempSync('/tmp/aq-chaos-');
chmodSync(directory, 0o711);
const dist = copyService(directory, options.without);
const postgres = await startPostgres(dist, directory);
const secret = randomBytes(32).toString('hex');
const surprises = [];
const moods = seeded(options.seed, 'finance');
const { ledger, settings } = await startFinance(() => moods.chance(0.002));
const nodes = await Promise.all(
  ['a', 'b', 'c'].map((name) =>
    startNode(`node-${name}`, { dist, directory, postgres, secret, settings, surprises }),
  ),
);

const api = createApi(nodes, surprises);
const [school, ministry] = await Promise.all(
  ['institution', 'ministry'].map((role) => tokenFor(secret, role)),
);
const student = (number) => tokenFor(secret, 'student', `student-${number}`);
const cursor = await api.ask(ministry, '{ feedCursor }');
const subscribers = [
  startSubscriber({ name: 'ministry', nodes, token: ministry, cursor }),
  startSubscriber({ name: 'school', nodes, token: school, cursor, hopEveryMs: 1_500 }),
];

const startedAt = Date.now();
const told = [];
let recoveries;
await Promise.all([
  runClients({
    api,
    told,
    tokens: { student, school, ministry },
    seed: options.seed,
    perSecond: options.rate,
    isEnough: (count) => recoveries && count >= options.assessments,
  }),
  eventually(() => told.length >= 20).then(async () => {
    recoveries = await injectFaults(options, nodes, postgres, surprises);
  }),
]);
// Whatever these waits give up on, the checker reports.
await settle(postgres);
const [server] = await postgres.query(`
  select split_part(current_setting('server_version'), ' ', 1) as version,
         current_setting('fsync') as fsync, count(*)::int as events from aq.assessment_events`);
await eventually(() => subscribers.every(({ events }) => events.length === server.events));
const changes = await postgres.query('select id from aq.award_changes');
await eventually(() => changes.every(({ id }) => ledger.has(id)));
const elapsedMs = Date.now() - startedAt;

// A node that was frozen last gets to finish whatever it still means to write.
await Promise.all(nodes.map((node) => node.end('SIGTERM')));
for (const subscriber of subscribers) subscriber.stop();
const stored = await readHistory(postgres);
await postgres.stop();

const violations = {
  ...check({ told, subscribers, stored, received: [...ledger.values()], lost: postgres.lost }),
  'Stays up, and answers or says UNAVAILABLE': surprises,
};
const { repeats } = api;
console.log(
  report({
    options,
    told,
    subscribers,
    stored,
    recoveries,
    repeats,
    lost: postgres.lost,
    violations,
    server,
    elapsedMs,
  }),
);
const hasFailed = Object.values(violations).some((found) => found.length > 0);
if (hasFailed && !options.without)
  console.error(`The logs and the database are kept in ${directory}.`);
else rmSync(directory, { recursive: true });
process.exit(hasFailed ? 1 : 0);
