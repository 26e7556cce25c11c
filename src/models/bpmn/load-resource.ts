import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { type DecisionGraph, loadDecisions } from '../dmn/load-decisions.js';
import { ModelError } from '../dmn/model-error.js';
import { type Form, isForm, loadForm } from '../forms/load-form.js';
import { type Bindings, bindingsIn } from '../outline.js';
import { checkXml } from './check-xml.js';
import { loadProcess } from './load-process.js';
import type { ProcessModel } from './model.js';
import type { Resource } from './protocol.js';
import { parseDefinitions } from './xml-node.js';

const TIME_SLICE_MS = 10;

export interface LoadedResource {
  processes: ProcessModel[];
  decisions: DecisionGraph | undefined;
  form?: Form;
  bindings: Bindings;
}

/** Compiles a BPMN or DMN file or a form. Throws a ModelError for the first thing in it that cannot run. */
export async function loadResource(resource: Resource): Promise<LoadedResource> {
  return { ...(await compileResource(resource)), bindings: bindingsIn(resource.xml) };
}

async function compileResource(resource: Resource): Promise<Omit<LoadedResource, 'bindings'>> {
  if (isForm(resource)) return { processes: [], decisions: undefined, form: loadForm(resource) };
  if (checkXml(resource) === 'dmn')
    return { processes: [], decisions: await loadDecisions(resource) };
  await yieldToOthers();
  const definitions = await parseDefinitions(resource);
  await yieldToOthers();
  const processes = definitions
    .members('rootElements')
    .filter((element) => element.type === 'bpmn:Process' && element.flag('isExecutable'))
    .map(loadProcess);
  if (processes.length === 0) {
    throw new ModelError(
      resource.name,
      undefined,
      'the file has no process that is marked executable',
    );
  }
  // Compiling a large file's FEEL can outlast a lease, so we pause to let the node renew its leases.
  let pauseAt = 0;
  for (const compile of definitions.file.postponed) {
    if (performance.now() > pauseAt) {
      await yieldToOthers();
      pauseAt = performance.now() + TIME_SLICE_MS;
    }
    compile();
  }
  return { processes, decisions: undefined };
}
