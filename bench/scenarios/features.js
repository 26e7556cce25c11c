import { seedCaseload, startWithGateway } from '../support/caseload.js';
import { timeAccounts, timeCasework } from '../support/features-of-accounts.js';
import { timeChanges, timePreviewReads, timeReads } from '../support/features-of-api.js';
import { timeCommands } from '../support/features-of-commands.js';
import { timeGateway } from '../support/features-of-gateway.js';
import { timePages } from '../support/features-of-pages.js';
import { figure, median, printTable } from '../support/statistics.js';

const SMALL = {
  applications: 400,
  assessments: 2,
  releases: 2,
  terms: 2,
  questions: 5,
  errands: 100,
};
const LARGE = {
  applications: 100_000,
  assessments: 300,
  releases: 200,
  terms: 20,
  questions: 300,
  errands: 1_000,
};

/** In order, since some read what others have made. */
const INTERFACES = [
  ['GraphQL', timeReads],
  ['GraphQL', timeAccounts],
  ['Command', timeCommands],
  ['GraphQL', timePreviewReads],
  ['Page', timePages],
  ['Gateway', timeGateway],
  ['GraphQL', timeCasework],
  ['GraphQL', timeChanges],
];

const RUNS = 7;
/** A feature is not run again once it has taken this long in all. */
const ENOUGH_MS = 1_000;

async function medianMs(act, runs = RUNS) {
  const times = [];
  for (
    const endsAt = performance.now() + ENOUGH_MS;
    times.length < runs && performance.now() < endsAt;
  ) {
    const startedAt = performance.now();
    await act(times.length);
    times.push(performance.now() - startedAt);
  }
  // The first run also compiles what it uses.
  return median(times.length > 1 ? times.slice(1) : times);
}

/**
 * Each feature through each interface, on a small caseload and on a large one, with every answer checked.
 * With --models DIR, the large `policy test` runs British Columbia's models. The pages need `npm run build`.
 */
export async function run(cluster, { models }) {
  const rows = new Map();
  for (const size of [SMALL, { ...LARGE, models }]) {
    const database = await cluster.createDatabase();
    await seedCaseload(database, size);
    const product = await startWithGateway(database);
    for (const [name, timeAll] of INTERFACES) {
      async function time(feature, act, runs) {
        const ms = await medianMs(act, runs).catch((cause) => {
          throw new Error(`"${feature}" failed on ${size.applications} applications.`, { cause });
        });
        rows.set(feature, [...(rows.get(feature) ?? [feature, name]), figure(ms)]);
      }
      await timeAll(time, { database, product, size });
    }
    await product.stop();
    await database.drop();
  }
  const sizes = Object.keys(SMALL).map(
    (name) => `${name} ${SMALL[name]} and ${figure(LARGE[name])}`,
  );
  printTable(
    `Features, median (${sizes.join('; ')})`,
    ['Feature', 'Interface', 'Small, ms', 'Large, ms'],
    [...rows.values()].sort((a, b) => a[1].localeCompare(b[1])),
  );
}
