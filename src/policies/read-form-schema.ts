import { invalid } from '../errors.js';
import type { JsonObject } from '../json.js';
import type { Resource } from '../models/bpmn/protocol.js';
import { ModelError } from '../models/dmn/model-error.js';
import { loadForm } from '../models/forms/load-form.js';

/** For showing a form before it is deployed. It is refused as a deployment would refuse it. */
export function readFormSchema(resource: Resource): JsonObject {
  try {
    const form = loadForm(resource);
    if (form.fault !== undefined) throw invalid(form.fault);
    return form.schema;
  } catch (error) {
    throw error instanceof ModelError ? invalid(error.message) : error;
  }
}
