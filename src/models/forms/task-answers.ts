import type { Fault } from '../../errors/errors.js';
import { isJsonObject, type Json, type JsonObject } from '../../values/json.js';
import { TaskAudience } from '../../workflow-contract/task-audience.js';
import { faultsInEntry, faultsUnder } from '../schemas/checkers.js';
import { modernised } from '../schemas/drafts.js';
import { outlineOf, type Outline } from '../schemas/outline.js';
import { surveySchema } from '../schemas/survey.js';
import { FIXED_ROWS } from './form-components.js';

export interface Asked {
  audience: TaskAudience;
  schema?: JsonObject | null | undefined;
}

/** For an answer that is being given now, to a task that shows these inputs. */
export function faultsInAnswer(task: Asked, inputs: JsonObject, answer: JsonObject): Fault[] {
  const faults = faultsInEntry(task.schema, answer);
  if (faults.length > 0) return faults;
  const outline = task.schema ? outlineOf(task.schema) : undefined;
  return [...unlistedNames(task, answer), ...faultsInRows(outline, answer, inputs, [])];
}

export function takesStoredAnswer(task: Asked, answer: JsonObject): boolean {
  return faultsUnder(task.schema, answer).length + unlistedNames(task, answer).length === 0;
}

/** A student or a school may set only the names that the form lists, whatever else its schema allows. */
function unlistedNames({ audience, schema }: Asked, answer: JsonObject): Fault[] {
  if (audience === TaskAudience.MINISTRY) return [];
  const { names } = surveySchema(modernised(schema ?? {}));
  return Object.keys(answer)
    .filter((name) => !names.has(name))
    .map((name) => ({ path: name.slice(0, 100), message: 'is not asked for' }));
}

/** A list to which nobody may add keeps the rows that it starts with: its input's, or else its default's. */
function faultsInRows(
  outline: Outline | undefined,
  value: Json,
  input: Json | undefined,
  path: string[],
): Fault[] {
  if (!outline || typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value) && outline.keywords[FIXED_ROWS] === true) {
    const start = Array.isArray(input) ? input : outline.keywords.default;
    const rows = Array.isArray(start) ? start.length : 0;
    if (value.length !== rows)
      return [{ path: path.join('.'), message: `must have ${rows} row${rows === 1 ? '' : 's'}` }];
  }
  const inputs = new Map(isJsonObject(input) || Array.isArray(input) ? Object.entries(input) : []);
  return Object.entries(value).flatMap(([name, inner]) => {
    const within = Array.isArray(value) ? outline.items : outline.properties.get(name);
    return faultsInRows(within, inner, inputs.get(name), [...path, name]);
  });
}
