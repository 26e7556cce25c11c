import { invalid } from '../../errors/errors.js';
import type { Resource } from '../../models/bpmn/protocol.js';
import { isForm, loadForm } from '../../models/forms/load-form.js';
import { checksumOf } from '../resources.js';
import { readModelElements } from './model-elements.js';

const STAND_IN = 'assessment-queue';
const NOTICE = 'This task is answered in the assessment-queue console.';

/** Refuses user tasks of the job-worker kind. Camunda runs them as jobs, so its task search omits them. */
export function refuseJobWorkerTasks(file: Resource): void {
  if (isForm(file)) return;
  for (const [id, { isForJobWorker }] of readModelElements(file.xml).userTasks) {
    if (!isForJobWorker) continue;
    throw invalid(
      `${file.name}: the user task "${id}" is of the job-worker kind, which no inbox would show on Camunda. ` +
        'In the Modeler, set its implementation type to "Camunda user task".',
    );
  }
}

/**
 * Camunda takes a form only in its own format, in a file named *.form. For a JSON Schema it gets a
 * stand-in that changes whenever the schema does, so the version of a task's form identifies the schema.
 */
export function fileForCamunda(file: Resource): Resource {
  if (!isForm(file)) return file;
  const name = file.name.endsWith('.form') ? file.name : `${file.name}.form`;
  const { components, versionTag } = JSON.parse(file.xml.trimStart()) as Record<string, unknown>;
  if (Array.isArray(components)) return { ...file, name };
  const standIn = {
    id: loadForm(file).id,
    versionTag,
    type: 'default',
    components: [{ type: 'text', id: 'notice', text: NOTICE }],
    exporter: { name: STAND_IN, version: checksumOf(file) },
  };
  return { name, xml: JSON.stringify(standIn) };
}

export function isStandIn(formText: string): boolean {
  return (JSON.parse(formText) as { exporter?: { name?: unknown } }).exporter?.name === STAND_IN;
}
