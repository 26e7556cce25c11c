import { Refusal, UsageError } from '../errors/errors.js';
import { describeWait } from '../models/bpmn/describe-wait.js';
import type { LoadedResource } from '../models/bpmn/load-resource.js';
import { MemoryEngine, type MemoryInstance } from '../models/bpmn/memory-engine.js';
import type { Resource } from '../models/bpmn/protocol.js';
import { openWaits } from '../models/bpmn/state.js';
import { ModelError } from '../models/dmn/model-error.js';
import { readCases, type PolicyCase } from './policy-cases.js';
import { Coverage } from './policy-coverage.js';
import { findMisses } from './policy-expectations.js';
import { explainRun } from './policy-explain.js';
import { readPolicyFiles, type PolicyFiles } from './policy-files.js';
import { refusalOf, startVariablesOf } from './policy-inputs.js';
import { problemOf, withStoredFacts } from './policy-outputs.js';
import { runCase } from './policy-run-case.js';

export interface TestOptions {
  explain?: boolean;
  coverage?: boolean;
}

/** Runs cases against a folder of models, in memory. Prints each miss, and is true if there is none. */
export async function testPolicy(
  modelsDir: string,
  caseFiles: string[],
  options: TestOptions = {},
): Promise<boolean> {
  const { models, settings } = await readPolicyFiles([modelsDir]);
  const engine = new MemoryEngine();
  engine.isOwn = true;
  engine.recording = options.explain ? 'values' : 'path';
  const files = await deployInMemory(engine, models);
  const coverage = new Coverage(files);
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
    engine.records = [];
    const misses = [
      ...unknownElements(files, policyCase),
      ...checkCase(engine, settings, policyCase),
    ];
    const records = engine.records.flat();
    coverage.note(records);
    if (misses.length === 0) {
      passed++;
      continue;
    }
    const heading = `FAIL ${policyCase.id ?? policyCase.process} (${policyCase.place})`;
    const explanation = options.explain && records.length > 0 ? explainRun(records) : [];
    console.log([heading, ...misses, ...explanation].join('\n  '));
  }
  if (options.coverage) console.log(coverage.report());
  console.log(`${passed} of ${cases.length} cases pass.`);
  return cases.length > 0 && passed === cases.length;
}

/** An answer may go unused, but one for a misspelt element must not pass unseen. */
function unknownElements(files: LoadedResource[], { answers }: PolicyCase): string[] {
  const processes = files.flatMap((file) => file.processes);
  return answers
    .filter(
      ({ element }) =>
        !processes.some(({ id, elements }) => id === element || elements.has(element)),
    )
    .map(({ element }) => `answers: no model has the element "${element}"`);
}

async function deployInMemory(engine: MemoryEngine, models: Resource[]): Promise<LoadedResource[]> {
  const files: LoadedResource[] = [];
  const definedIn = new Map<string, string>();
  for (const { name, xml } of models) {
    const loaded = await engine.deploy({ name, xml }).catch((error: unknown) => {
      throw error instanceof ModelError ? new UsageError(error.message) : error;
    });
    files.push(loaded);
    const { processes, decisions, form } = loaded;
    if (form?.fault) throw new UsageError(`${name}: ${form.fault}`);
    const definitions = [
      ...processes.map(({ id }) => `process "${id}"`),
      ...[...(decisions?.decisions.keys() ?? [])].map((id) => `decision "${id}"`),
      ...(form ? [`form "${form.id}"`] : []),
    ];
    for (const definition of definitions) {
      const other = definedIn.get(definition);
      if (other) throw new UsageError(`${name}: the ${definition} is also in ${other}`);
      definedIn.set(definition, name);
    }
  }
  return files;
}

function checkCase(
  engine: MemoryEngine,
  settings: PolicyFiles['settings'],
  policyCase: PolicyCase,
): string[] {
  try {
    const ofInputs = policyCase.checkSchemas ? refusalOf(policyCase, settings) : undefined;
    if (ofInputs) return checkRefusal(ofInputs, policyCase);
    const variables = startVariablesOf(policyCase, settings);
    const { instance, refusal } = runCase(engine, { ...policyCase, variables });
    if ((refusal ?? policyCase.refusal) !== undefined) return checkRefusal(refusal, policyCase);
    return checkOutcome(instance, settings, policyCase);
  } catch (error) {
    if (error instanceof UsageError || error instanceof Refusal)
      throw new UsageError(`${policyCase.place}: ${error.message}`);
    throw error;
  }
}

function checkRefusal(actual: string | undefined, { refusal: expected }: PolicyCase): string[] {
  if (expected === undefined) return [`expected the inputs to be accepted, actual: ${actual}`];
  if (actual?.includes(expected)) return [];
  return [
    `expected a refusal that says "${expected}", actual: ${actual ?? 'the inputs are accepted'}`,
  ];
}

function checkOutcome(
  instance: MemoryInstance,
  settings: PolicyFiles['settings'],
  policyCase: PolicyCase,
): string[] {
  const { incident: expected } = policyCase;
  const isCompleted = instance.state.status === 'completed';
  // In the service, a bad ending is an incident of the step that saves the result.
  const problem = isCompleted ? problemOf(policyCase, settings, instance.variables) : undefined;
  const incidents = instance.waits('incident');
  const stoppedAt = incidents.length > 0 ? incidents : openWaits(instance.state);
  const outcome =
    problem ?? (stoppedAt.slice(0, 5).map(describeWait).join('; ') || 'the process completed');
  if (expected === undefined) {
    if (!isCompleted) return [`expected the process to complete, actual: ${outcome}`];
    if (problem) return [`expected a result that can be stored, actual: ${problem}`];
  } else if (
    ![problem, ...incidents.map(({ message }) => message)].some((text) => text?.includes(expected))
  ) {
    return [`expected an incident that says "${expected}", actual: ${outcome}`];
  }
  const variables = withStoredFacts(policyCase, settings, instance.variables);
  return policyCase.expect.flatMap((expectation) => findMisses(expectation, variables));
}
