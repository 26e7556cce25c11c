import { messageOf } from '../../errors.js';
import { isJsonObject, type Json, type JsonObject } from '../../json.js';
import { MAX_NAME_LENGTH } from '../bpmn/limits.js';
import type { Resource } from '../bpmn/protocol.js';
import { ModelError } from '../dmn/model-error.js';
import { checkerOf } from '../schemas/checkers.js';
import { SchemaError } from '../schemas/survey.js';
import { schemaOfComponents } from './form-components.js';

const MAX_FORM_SIZE = 200_000;

/** A form that we cannot honour may still serve an outside client, which draws and checks it itself. */
export type Form = { id: string } & (
  { schema: JsonObject; fault?: undefined } | { schema?: undefined; fault: string }
);

/** Models are XML, and forms are JSON. */
export function isForm({ xml: text }: Pick<Resource, 'xml'>): boolean {
  return text.trimStart().startsWith('{');
}

/** Reads a Camunda form, or a JSON Schema, whose id is its `$id` or else its file's name up to a dot. */
export function loadForm({ name: file, xml: text }: Resource): Form {
  const refuse = (cause: string): never => {
    throw new ModelError(file, undefined, cause);
  };
  if (text.length > MAX_FORM_SIZE) refuse(`a form may have ${MAX_FORM_SIZE} characters at most`);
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
    const schema = Array.isArray(components) ? schemaOfComponents(components) : ownSchema;
    checkerOf(schema);
    return { id, schema };
  } catch (error) {
    if (!(error instanceof SchemaError)) throw error;
    return { id, fault: `The form "${id}" ${error.message}.` };
  }
}
