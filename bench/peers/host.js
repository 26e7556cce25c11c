// One peer in a process of its own, driven by messages from the benchmark.
import { applicationInput, APPLICATIONS_EACH } from '../support/product.js';
import { timeEach } from '../support/statistics.js';
import { openBusiness } from './business.js';

const [file, url, variant] = process.argv.slice(2);
const business = await openBusiness(url);
const addJobs = await (await import(`./${file}.js`)).start(url, business, variant);

const commands = {
  async reassess(rounds) {
    for (const ids of rounds) await addJobs(await business.create(ids));
  },
  idle: (count) =>
    timeEach(count, async (index) => {
      const completed = new Promise((resolve) => (business.onCompleted = resolve));
      const student = `watchful-${Math.floor(index / APPLICATIONS_EACH)}`;
      const id = await business.submit({ ...applicationInput(index), student });
      await addJobs(await business.create([id]));
      await completed;
    }),
};

process.on('message', async ([name, argument]) => process.send([await commands[name](argument)]));
process.on('disconnect', () => process.exit());
process.on('SIGTERM', () => process.exit());
process.send([]);
