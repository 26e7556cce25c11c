import { messageOf, UsageError } from '../errors/errors.js';
import { refuseChangingNumbers } from '../input/exact-numbers.js';

/** Parses the JSON of a file. An error starts with `place`, and says `expectation` if it is not JSON. */
export function parseJson(text: string, place: string, expectation: string): unknown {
  try {
    const json: unknown = JSON.parse(text);
    refuseChangingNumbers(Buffer.from(text));
    return json;
  } catch (error) {
    const prefix = error instanceof SyntaxError ? `${place}: ${expectation}` : place;
    throw new UsageError(`${prefix}: ${messageOf(error)}`);
  }
}
