import type { Fault } from '../../errors/errors.js';
import type { JsonObject } from '../../values/json.js';
import { TaskAudience } from '../../workflow-contract/task-audience.js';
import { faultsUnder } from '../schemas/checkers.js';
import { surveySchema } from '../schemas/survey.js';

/** A student or a school may set only the names that the form lists, whatever else its schema allows. */
export function faultsInAnswer(
  audience: TaskAudience,
  schema: JsonObject | null | undefined,
  answer: JsonObject,
): Fault[] {
  const faults = faultsUnder(schema, answer);
  if (faults.length > 0 || audience === TaskAudience.MINISTRY) return faults;
  const { names } = surveySchema(schema ?? {});
  return Object.keys(answer)
    .filter((name) => !names.has(name))
    .map((name) => ({ path: name.slice(0, 100), message: 'is not asked for' }));
}
