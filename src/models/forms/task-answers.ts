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

/** Checks an answer that is being given now, to a task that shows these inputs. */
export function faultsInAnswer(task: Asked, inputs: JsonObject, answer: JsonObject): Fault[] {
  const faults = faultsWithCleared(answer, inputs, (each) => faultsInEntry(task.schema, each));
  if (faults.length > 0) return faults;
  const outline = task.schema ? outlineOf(task.schema) : undefined;
  return [...unlistedNames(task, answer), ...faultsInRows(outline, answer, inputs, [])];
}

/**
 * Whether a task accepts an answer that was stored earlier. That answer was checked against the same
 * inputs, so every null in it is taken as clearing an input.
 */
export function takesStoredAnswer(task: Asked, answer: JsonObject): boolean {
  const faults = faultsWithCleared(answer, answer, (each) => faultsUnder(task.schema, each));
  return faults.length + unlistedNames(task, answer).length === 0;
}

/**
 * A workflow goes on using an input that the answer leaves out, so null is how a person clears one.
 * Where the form does not take null, the answer is checked as if that question had been left out.
 */
function faultsWithCleared(
  answer: JsonObject,
  inputs: JsonObject,
  check: (answer: JsonObject) => Fault[],
): Fault[] {
  const faults = check(answer);
  const cleared = faults
    .filter(({ path, message }) => answer[path] === null && message.startsWith('must be'))
    .map(({ path }) => path)
    .filter((name) => Object.hasOwn(inputs, name));
  if (cleared.length === 0) return faults;
  return check(
    Object.fromEntries(Object.entries(answer).filter(([name]) => !cleared.includes(name))),
  );
}

/** A student or a school may set only the names that the form lists, whatever else its schema allows. */
function unlistedNames({ audience, schema }: Asked, answer: JsonObject): Fault[] {
  if (audience === TaskAudience.MINISTRY) return [];
  const { names } = surveySchema(modernised(schema ?? {}));
  return Object.keys(answer)
    .filter((name) => !names.has(name))
    .map((name) => ({ path: name.slice(0, 100), message: 'is not asked for' }));
}

/** A list with fixed rows must keep as many as it starts with: those of its input, or else of its default. */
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
