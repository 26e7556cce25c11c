import { isJsonObject, type Json, type JsonObject } from '../values/json.js';

// A NUL or half a surrogate pair, as JSON spells them, unless the backslash is itself escaped.
const UNSTORABLE = /(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/;

/** Something that a policy ended with and that cannot be an award. */
export class BadEnding extends Error {}

/** What a policy must end with, in production and in a preview alike. */
export function checkEnding(
  result: Json | undefined,
  facts: Json | undefined,
): { result: JsonObject; resultJson: string } {
  if (!isJsonObject(result)) throw new BadEnding('The policy set no `result` object.');
  if (!isJsonObject(facts ?? {}))
    throw new BadEnding('The policy set `facts` to something that is not an object.');
  // Anything else could be meant as a refusal, and would be taken for an award.
  if (typeof (result.declineReason ?? '') !== 'string') {
    throw new BadEnding(
      'The policy set `result.declineReason` to something that is neither text nor null.',
    );
  }
  const resultJson = JSON.stringify(result);
  if (UNSTORABLE.test(resultJson)) {
    throw new BadEnding(
      "The policy's result holds a NUL or a broken Unicode character, which cannot be stored.",
    );
  }
  return { result, resultJson };
}
