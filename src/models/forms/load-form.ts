import { invalid, messageOf, Refusal } from '../../errors/errors.js';
import { checkAnswers } from '../../input/checks.js';
import { isJsonObject, type Json, type JsonObject } from '../../values/json.js';
import { MAX_FILE_SIZE, MAX_NAME_LENGTH } from '../bpmn/limits.js';
import type { Resource } from '../bpmn/protocol.js';
import { ModelError } from '../dmn/model-error.js';
import { checkerOf } from '../schemas/checkers.js';
import { SchemaError } from '../schemas/survey.js';
import { schemaOfComponents } from './form-components.js';

/** A form that we cannot check has a `fault`. It may still serve an outside client that draws it itself. */
export type Form = { id: string } & (
  { schema: JsonObject; fault?: undefined } | { schema?: undefined; fault: string }
);

/** Models are XML, and forms are JSON. */
export function isForm({ xml: text }: Pick<Resource, 'xml'>): boolean {
  return text.trimStart().startsWith('{');
}

/** Returns a form's schema, or refuses the form if a policy's task could not use it. */
export function usableSchemaOf(resource: Resource): JsonObject {
  try {
    const form = loadForm(resource);
    if (form.fault !== undefined) throw invalid(`${resource.name}: ${form.fault}`);
    return form.schema;
  } catch (error) {
    throw error instanceof ModelError ? invalid(error.message) : error;
  }
}

/** Refuses a form that a policy's task could not use. A BPMN or DMN file is not checked. */
export function requireUsable(resource: Resource): void {
  if (isForm(resource)) usableSchemaOf(resource);
}

/** Reads a Camunda form, or a JSON Schema, whose id is its `$id` or else its file's name up to a dot. */
export function loadForm({ name: file, xml: text }: Resource): Form {
  const refuse = (cause: string): never => {
    throw new ModelError(file, undefined, cause);
  };
  if (text.length > MAX_FILE_SIZE) refuse(`the file has more than ${MAX_FILE_SIZE} characters`);
  let json: Json = null;
  try {
    json = JSON.parse(text.trimStart()) as Json;
  } catch (error) {
    refuse(`the form is not valid JSON (${messageOf(error)})`);
  }
  if (!isJsonObject(json)) return refuse('a form must be a JSON object');
  const { $id = /([^/\\.]*)[^/\\]*$/.exec(file)?.[1], ...ownSchema } = json;
  const { components } = json;
  const id = Array.isArray(components) ? json.id : $id;
  if (typeof id !== 'string' || id === '' || id.length > MAX_NAME_LENGTH || id.includes('\0')) {
    return refuse(`the form needs an id of 1 to ${MAX_NAME_LENGTH} characters`);
  }
  try {
    checkAnswers(`The form "${id}"`, json);
    const schema = Array.isArray(components) ? schemaOfComponents(components) : ownSchema;
    checkerOf(schema);
    return { id, schema };
  } catch (error) {
    if (error instanceof Refusal) return { id, fault: error.message };
    if (!(error instanceof SchemaError)) throw error;
    return { id, fault: `The form "${id}" ${error.message}.` };
  }
}
