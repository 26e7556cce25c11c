import { readFileSync } from 'node:fs';
import { MemoryEngine } from '../../dist/models/bpmn/memory-engine.js';
import { rootVariables } from '../../dist/models/bpmn/state.js';
import { startInstance } from '../../dist/models/bpmn/step.js';

/** Compiles models with the product's engine, and returns a function that runs one of them. */
export async function compilePolicy(files) {
  const engine = new MemoryEngine();
  for (const file of files)
    await engine.deploy({ name: String(file), xml: readFileSync(file, 'utf8') });
  return (processId, variables, now = Date.now()) => {
    engine.now = now;
    return rootVariables(startInstance(engine, engine.findProcess(processId), variables).state);
  };
}

export const EXAMPLE_FILES = ['bpmn', 'dmn'].map(
  (ending) => new URL(`../../workflows/example-assessment.${ending}`, import.meta.url),
);
