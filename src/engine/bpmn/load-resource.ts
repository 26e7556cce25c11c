import { loadDecisions, type DecisionGraph } from '../dmn/load-decisions.js';
import { ModelError } from '../dmn/model-error.js';
import { checkXml } from './check-xml.js';
import { loadProcess } from './load-process.js';
import type { ProcessModel } from './model.js';
import type { Resource } from './protocol.js';
import { parseDefinitions } from './xml-node.js';

export interface LoadedResource {
  processes: ProcessModel[];
  decisions: DecisionGraph | undefined;
}

/** Compiles a BPMN or DMN file, or throws a ModelError for the first thing in it that cannot run. */
export async function loadResource(resource: Resource): Promise<LoadedResource> {
  if (checkXml(resource) === 'dmn')
    return { processes: [], decisions: await loadDecisions(resource) };
  const processes = (await parseDefinitions(resource))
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
  return { processes, decisions: undefined };
}
