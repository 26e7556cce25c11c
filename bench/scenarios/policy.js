import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compilePolicy, EXAMPLE_FILES } from '../support/policy.js';
import { figure, printTable } from '../support/statistics.js';

const RUNS = 3_000;

function readCases(file) {
  const lines = readFileSync(file, 'utf8').split('\n').filter(Boolean);
  return lines.map((line) => JSON.parse(line)).filter((one) => !one.mockWorkers && !one.incident);
}

function timePolicies(runPolicy, cases) {
  return [...new Set(cases.map((one) => one.process))].sort().map((processId) => {
    const own = cases.filter((one) => one.process === processId);
    const runAll = () => {
      for (let run = 0; run < RUNS; run++) {
        const { variables, today } = own[run % own.length];
        runPolicy(processId, variables, today && Date.parse(today));
      }
    };
    runAll();
    const before = process.cpuUsage();
    runAll();
    const { user, system } = process.cpuUsage(before);
    return [processId, own.length, figure((user + system) / 1000 / RUNS)];
  });
}

/** The example policy, and with --models DIR those in DIR/definitions on the cases in DIR/cases. */
export async function run(_cluster, { models }) {
  const exampleCases = new URL('../../workflows/example-assessment.cases.jsonl', import.meta.url);
  const rows = timePolicies(await compilePolicy(EXAMPLE_FILES), readCases(exampleCases));
  if (models) {
    const filesIn = (folder) =>
      readdirSync(join(models, folder)).map((name) => join(models, folder, name));
    const runPolicy = await compilePolicy(filesIn('definitions'));
    rows.push(...timePolicies(runPolicy, filesIn('cases').flatMap(readCases)));
  }
  printTable('One run of a policy, warm', ['Process', 'Cases', 'CPU ms'], rows);
}
