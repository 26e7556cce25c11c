import { readFileSync } from 'node:fs';
import { MemoryEngine } from '../../dist/models/bpmn/memory-engine.js';
import { rootVariables } from '../../dist/models/bpmn/state.js';
import { startInstance } from '../../dist/models/bpmn/step.js';
import { newJournal, noteRecords } from '../../dist/models/runs/journal.js';

function locate({ key, id, version }, requiredId) {
  return {
    kind: requiredId ? 'decision' : 'process',
    id: requiredId ?? id,
    version,
    resourceId: key,
  };
}

/**
 * Compiles models with the product's engine, and returns a function that runs one of them. That gives
 * the result and, `withJournal`, the record from which the product explains an award.
 */
export async function compilePolicy(files, { withJournal = false } = {}) {
  const engine = new MemoryEngine();
  engine.isOwn = true;
  if (withJournal) engine.recording = 'path';
  for (const file of files)
    await engine.deploy({ name: String(file), xml: readFileSync(file, 'utf8') });
  return (processId, variables, now = Date.now()) => {
    engine.now = now;
    const { state, records } = startInstance(engine, engine.findProcess(processId), variables);
    const journal = newJournal(now);
    noteRecords(journal, records, now, locate);
    return { result: rootVariables(state).result, journal };
  };
}

export const EXAMPLE_FILES = ['bpmn', 'dmn'].map(
  (ending) => new URL(`../../workflows/example-assessment.${ending}`, import.meta.url),
);
