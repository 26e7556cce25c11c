import { fork } from 'node:child_process';
import { existsSync } from 'node:fs';
import { atDistance } from '../support/distance.js';
import { end, peakMemoryMb } from '../support/processes.js';
import { APPLICATIONS_EACH, startProduct, watchfulStudent } from '../support/product.js';
import { figure, median, printTable, quantile, spread, timeEach } from '../support/statistics.js';
import { measureRate, range, seed, SHAPES } from '../support/workload.js';

const IDLE_RUNS = 300;
const DISTANT_RUNS = 50;
const DISTANCE_MS = 2;
const PRODUCT = 'assessment-queue';

const CONTENDERS = {
  async [PRODUCT](database) {
    const product = await startProduct(database);
    async function idle(count) {
      const times = [];
      while (times.length < count) {
        const student = await watchfulStudent(product, `watchful-${times.length}`);
        times.push(...(await timeEach(APPLICATIONS_EACH, student.submitAndWait)));
        await student.close();
      }
      return times;
    }
    return { ...product, idle };
  },
  'pg-boss': (database) => startPeer('pg-boss', database.url),
  'graphile-worker': (database) => startPeer('graphile-worker', database.url),
  DBOS: (database) => startPeer('dbos', database.url),
  'pg-boss, steps batched by hand': (database) => startPeer('pg-boss', database.url, 'by-hand'),
  'pg-boss, batched and merged': (database) => startPeer('pg-boss', database.url, 'merged'),
  'The writes alone': (database) => startPeer('no-queue', database.url),
};

async function startPeer(...args) {
  const child = fork(new URL('../peers/host.js', import.meta.url), args);
  let waiting;
  child.on('message', ([answer]) => waiting.resolve(answer));
  child.on('exit', () => waiting.reject(new Error(`${args[0]} ended.`)));
  const answer = () => new Promise((resolve, reject) => (waiting = { resolve, reject }));
  const ask = (name) => (argument) => child.send([name, argument]) && answer();
  await answer();
  return { pid: child.pid, reassess: ask('reassess'), idle: ask('idle'), stop: () => end(child) };
}

function chooseContenders(only) {
  const canRunPeers =
    Number.parseInt(process.versions.node) >= 22 &&
    existsSync(new URL('../node_modules', import.meta.url));
  if (!canRunPeers) console.log('The peers need Node 22 or later and `npm ci --prefix bench`.');
  const names = canRunPeers ? Object.keys(CONTENDERS) : [PRODUCT];
  return names.filter((name) => !only || only.includes(name));
}

async function withContender(name, database, measure) {
  const contender = await CONTENDERS[name](database);
  return measure(contender).finally(contender.stop);
}

/** The times of `count` submissions, after as many that warm up. */
const idleTimes = async (contender, count) => (await contender.idle(2 * count)).slice(count);

async function measureOnce(cluster, template, name) {
  const database = await cluster.createDatabase(template);
  const figures = {};
  await withContender(name, database, async (contender) => {
    // Unmeasured, so that the JIT has compiled every path.
    await measureRate(database, contender, [range(3_000), ...Array(100).fill([2])]);
    for (const [shape, rounds] of Object.entries(SHAPES)) {
      figures[shape] = await measureRate(database, contender, rounds);
    }
    const times = await idleTimes(contender, IDLE_RUNS);
    figures.idle = median(times);
    figures.p99 = quantile(times, 0.99);
    figures.mb = peakMemoryMb(contender.pid);
  });
  await database.drop();

  const second = await cluster.createDatabase(template);
  const distant = await atDistance(second, DISTANCE_MS);
  figures.distant = median(
    await withContender(name, distant, (one) => idleTimes(one, DISTANT_RUNS)),
  );
  distant.close();
  await second.drop();
  return figures;
}

/** Wide, mixed, deep and idle, for each contender in turn, in a fresh process and database each time. */
export async function run(cluster, { repeats = 3, only }) {
  const names = chooseContenders(only);
  const template = await seed(cluster, 5_000);
  const runs = new Map(names.map((name) => [name, []]));
  for (let repeat = 1; repeat <= repeats; repeat++) {
    for (const name of names) {
      const figures = await measureOnce(cluster, template, name);
      runs.get(name).push(figures);
      console.log(`run ${repeat}, ${name}: ${Object.values(figures).map(figure).join('  ')}`);
    }
  }
  const columns = ['wide', 'mixed', 'deep', 'idle', 'p99', 'distant', 'mb'];
  printTable(
    `Median (lowest-highest) of ${repeats} interleaved runs`,
    ['', 'wide /s', 'mixed /s', 'deep /s', 'idle ms', 'idle p99 ms', 'distant ms', 'peak MB'],
    [...runs].map(([name, all]) => [
      name,
      ...columns.map((key) => spread(all.map((one) => one[key]))),
    ]),
  );
}
