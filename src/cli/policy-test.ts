import { Refusal, UsageError } from '../errors.js';
import { MemoryEngine, type MemoryInstance } from '../models/bpmn/memory-engine.js';
import { describeWait } from '../models/bpmn/describe-wait.js';
import type { Resource } from '../models/bpmn/protocol.js';
import { openWaits } from '../models/bpmn/state.js';
import { ModelError } from '../models/dmn/model-error.js';
import { type PolicyCase, readCases } from './policy-cases.js';
import { findMisses } from './policy-expectations.js';
import { type PolicyFiles, readPolicyFiles } from './policy-files.js';
import { refusalOf, withDefaults } from './policy-inputs.js';
import { answerJob } from './policy-mock-worker.js';

/** How many jobs and timers one case may go through. */
const MAX_STEPS = 2_000;

/** Runs cases against a folder of models, in memory. Prints each miss, and is true if there is none. */
export async function testPolicy(modelsDir: string, caseFiles: string[]): Promise<boolean> {
  const { models, parts } = await readPolicyFiles([modelsDir]);
  const engine = await deployInMemory(models);
  const cases: PolicyCase[] = [];
  for (const file of caseFiles) {
    const found = await readCases(file);
    if (found.length === 0) throw new UsageError(`${file}: the file has no cases`);
    for (const policyCase of found) cases.push(policyCase);
  }
  const unknown = cases.find(({ process }) => !engine.findProcess(process));
  if (unknown)
    throw new UsageError(`${unknown.place}: ${modelsDir} has no process "${unknown.process}"`);

  let passed = 0;
  for (const policyCase of cases) {
    const misses = checkCase(engine, parts, policyCase);
    if (misses.length === 0) passed++;
    else
      console.log(
        [`FAIL ${policyCase.id ?? policyCase.process} (${policyCase.place})`, ...misses].join(
          '\n  ',
        ),
      );
  }
  console.log(`${passed} of ${cases.length} cases pass.`);
  return cases.length > 0 && passed === cases.length;
}

async function deployInMemory(models: Resource[]): Promise<MemoryEngine> {
  const engine = new MemoryEngine();
  engine.isOwn = true;
  const definedIn = new Map<string, string>();
  for (const { name, xml } of models) {
    const { processes, decisions } = await engine.deploy({ name, xml }).catch((error: unknown) => {
      throw error instanceof ModelError ? new UsageError(error.message) : error;
    });
    const definitions = [
      ...processes.map(({ id }) => `process "${id}"`),
      ...[...(decisions?.decisions.keys() ?? [])].map((id) => `decision "${id}"`),
    ];
    for (const definition of definitions) {
      const other = definedIn.get(definition);
      if (other) throw new UsageError(`${name}: the ${definition} is also in ${other}`);
      definedIn.set(definition, name);
    }
  }
  return engine;
}

function checkCase(
  engine: MemoryEngine,
  parts: PolicyFiles['parts'],
  policyCase: PolicyCase,
): string[] {
  const variables = withDefaults(policyCase.variables);
  try {
    const refusal = refusalOf(variables, parts);
    if (policyCase.refusal !== undefined) {
      if (refusal?.includes(policyCase.refusal)) return [];
      const actual = refusal ?? 'the inputs are accepted';
      return [`expected a refusal that says "${policyCase.refusal}", actual: ${actual}`];
    }
    if (refusal) return [`expected the inputs to be accepted, actual: ${refusal}`];
    return checkOutcome(runCase(engine, { ...policyCase, variables }), policyCase);
  } catch (error) {
    if (error instanceof UsageError || error instanceof Refusal)
      throw new UsageError(`${policyCase.place}: ${error.message}`);
    throw error;
  }
}

function checkOutcome(instance: MemoryInstance, policyCase: PolicyCase): string[] {
  const { incident: expected } = policyCase;
  const incidents = instance.waits('incident');
  const stoppedAt = incidents.length > 0 ? incidents : openWaits(instance.state);
  const outcome = stoppedAt.slice(0, 5).map(describeWait).join('; ') || 'the process completed';
  if (expected === undefined) {
    if (instance.state.status !== 'completed')
      return [`expected the process to complete, actual: ${outcome}`];
  } else if (!incidents.some(({ message }) => message.includes(expected))) {
    return [`expected an incident that says "${expected}", actual: ${outcome}`];
  }
  return policyCase.expect.flatMap((expectation) => findMisses(expectation, instance.variables));
}

/** Answers jobs if the case mocks them, and skips ahead to a timer when nothing else can happen. */
function runCase(
  engine: MemoryEngine,
  { process, variables, today, mockWorkers }: PolicyCase,
): MemoryInstance {
  engine.reset(today === undefined ? Date.now() : Date.parse(`${today}T12:00:00Z`));
  const instance = engine.start(process, variables);
  for (let steps = 0; steps < MAX_STEPS && instance.waits('incident').length === 0; steps++) {
    const [job] = instance.waits('job');
    if (job && mockWorkers) answerJob(engine, instance, job);
    else if (job || !engine.fireNextTimer()) break;
  }
  return instance;
}
