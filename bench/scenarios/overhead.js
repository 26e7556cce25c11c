import { startVariablesOf } from '../../dist/policies/explanations/recorded-run.js';
import {
  copyAwards,
  MODEL,
  readLargeModel,
  seedLargePolicy,
  WRAPPER_FILE,
} from '../support/large-policy.js';
import { compilePolicy } from '../support/policy.js';
import { cpuMs } from '../support/processes.js';
import { startProduct } from '../support/product.js';
import { figure, median, printTable, spread } from '../support/statistics.js';
import { measureRate, range } from '../support/workload.js';

const RUNS = `
  select id, application_id::int as "applicationId", trigger, inputs, loaded_inputs as "loadedInputs",
         policy_process_id as "policyProcessId"
  from aq.student_assessments`;

/**
 * The node's CPU time for an assessment in a batch, beside that of British Columbia's full-time model
 * alone, which is in --models DIR.
 */
export async function run(cluster, { models, repeats = 3, size = 10_000 }) {
  if (!models) throw new Error('This scenario needs --models DIR.');
  const { cases, files } = readLargeModel(models);
  const { database, count } = await seedLargePolicy(cluster, models);
  const policyInputs = (await database.sql(RUNS)).map(startVariablesOf);
  const modelInputs = cases.map(({ variables }) => variables);
  const ids = range(Math.max(count, Number(size)));
  await copyAwards(database, count, ids.length);
  const product = await startProduct(database);

  async function inMemory(processId, inputs, withJournal) {
    const runPolicy = await compilePolicy([WRAPPER_FILE, ...files], { withJournal });
    const work = () => ids.forEach((id) => runPolicy(processId, inputs[id % count]));
    return { pid: process.pid, work, times: [] };
  }
  const ways = {
    'The model alone': await inMemory(MODEL, modelInputs, false),
    'In its wrapper, with a journal': await inMemory('policy-2025', policyInputs, true),
    'Through the service': {
      pid: product.pid,
      work: () => measureRate(database, product, [ids]),
      times: [],
    },
  };
  // The first round warms each of them up.
  for (let round = 0; round <= Number(repeats); round++) {
    for (const { pid, work, times } of Object.values(ways)) {
      const before = cpuMs(pid);
      await work();
      if (round > 0) times.push((cpuMs(pid) - before) / ids.length);
    }
  }
  await product.stop();
  await database.drop();
  const alone = median(ways['The model alone'].times);
  printTable(
    `A batch of ${figure(ids.length)} under a real policy. The target is 1.5 times the model's CPU`,
    ['', 'Node CPU ms each', "Of the model's"],
    Object.entries(ways).map(([name, { times }]) => [
      name,
      spread(times),
      figure(median(times) / alone),
    ]),
  );
}
