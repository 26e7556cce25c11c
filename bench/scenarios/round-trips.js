import { setTimeout as delay } from 'node:timers/promises';
import { atDistance } from '../support/distance.js';
import { startProduct, watchfulStudent } from '../support/product.js';
import { figure, median, printTable, timeEach } from '../support/statistics.js';
import { insertOfferings, seed } from '../support/workload.js';
import { deployGrant, POLICIES } from '../support/yearly-grant.js';

const TERMS = 15;
/** So far that all else is small beside the network, and the time counts the round trips. */
const FAR_MS = 25;
const NEAR_MS = 2;

/** The median time from a submission to Completed on a subscription, for the last of `students`. */
async function timeSubmissions(database, offeringIds, delayMs, students) {
  const distant = await atDistance(database, delayMs);
  const product = await startProduct(distant);
  const times = [];
  for (let number = 0; number < students; number++) {
    const student = await watchfulStudent(product, `student-${delayMs}-${number}`);
    times.length = 0;
    for (const offeringId of offeringIds) {
      // What follows a completion must not be counted towards the next submission.
      await delay(4 * delayMs);
      times.push(...(await timeEach(1, () => student.submitAndWait(0, { offeringId, data: {} }))));
    }
    await student.close();
  }
  await product.stop();
  distant.close();
  return median(times);
}

export async function run(cluster) {
  const template = await seed(cluster, 1);
  const rows = [];
  for (const policy of Object.keys(POLICIES)) {
    const database = await cluster.createDatabase(template);
    const product = await startProduct(database);
    await deployGrant(product, policy, 10_000);
    await product.stop();
    const offeringIds = await insertOfferings(database, 'grant', TERMS);
    const near = await timeSubmissions(database, offeringIds, NEAR_MS, 12);
    const far = await timeSubmissions(database, offeringIds, FAR_MS, 2);
    rows.push([policy, ...[near, far, (far - near) / (2 * (FAR_MS - NEAR_MS))].map(figure)]);
    await database.drop();
  }
  printTable(
    'From a submission to Completed on a subscription',
    ['Policy', `ms at ${NEAR_MS} ms each way`, `ms at ${FAR_MS} ms`, 'Round trips in a row'],
    rows,
  );
}
