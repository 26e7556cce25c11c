import { z } from 'zod';
import type { FactScope } from '../entities/facts.js';
import { UsageError } from '../errors/errors.js';
import { isJsonObject, type Json, type JsonObject } from '../values/json.js';
import { parseJson } from './parse-json.js';
import { readText } from './read-text.js';

const path = z.array(z.union([z.string(), z.int().min(0)])).min(1);

/** Checks an object without copying it, so that a key such as `__proto__` is kept. */
export const jsonObject = z.custom<JsonObject>(isJsonObject, 'expected an object');

const expectation = z
  .strictObject({
    path,
    op: z.enum([
      'equals',
      'notEquals',
      'absent',
      'greaterThan',
      'lessThan',
      'atMost',
      'contains',
      'hasLength',
    ]),
    value: z.custom<Json>().optional(),
    valuePath: path.optional(),
  })
  .refine(
    ({ op, value, valuePath }) =>
      [value, valuePath].filter((given) => given !== undefined).length ===
      (op === 'absent' ? 0 : 1),
    'needs either "value" or "valuePath" ("absent" takes neither)',
  );

const answer = z.strictObject({
  element: z.string().min(1),
  instance: z.int().min(0).optional(),
  variables: jsonObject.optional(),
  error: z.string().optional(),
  operator: z.enum(['retry', 'set', 'set-local']).optional(),
  at: z.iso.datetime({ offset: true }).optional(),
});

/** Accepts a list of answers, or the short form: an object that maps each element's id to its variables. */
const answers = z.preprocess(
  (given) =>
    isJsonObject(given)
      ? Object.entries(given).map(([element, variables]) => ({ element, variables }))
      : given,
  z.array(answer),
);

/** Spelt as in a schema's `x-scope`. */
const factScope = z
  .enum(['application', 'year', 'student'])
  .transform((scope) => scope.toUpperCase() as FactScope);

const policyCase = z
  .strictObject({
    id: z.union([z.string(), z.number()]).nullish(),
    process: z.string().min(1),
    variables: jsonObject.default({}),
    appealed: jsonObject.optional(),
    factScopes: z.record(z.string(), factScope).default({}),
    expect: z.array(expectation).default([]),
    incident: z.string().min(1).optional(),
    refusal: z.string().min(1).optional(),
    today: z
      .union(
        [z.iso.date().transform((day) => `${day}T12:00:00Z`), z.iso.datetime({ offset: true })],
        'expected a day such as 2027-09-06, or a time such as 2027-09-06T08:00:00Z',
      )
      .optional(),
    answers: answers.default([]),
    checkSchemas: z.boolean().default(true),
    mockWorkers: z.boolean().default(false),
  })
  .refine(
    ({ expect, incident, refusal }) => expect.length > 0 || (incident ?? refusal) !== undefined,
    'the case checks nothing: give "expect", "incident" or "refusal"',
  )
  .refine(
    ({ expect, incident, refusal }) => !refusal || (expect.length === 0 && !incident),
    'a case that is refused never ends, so "refusal" goes without "expect" and "incident"',
  );

export type Expectation = z.infer<typeof expectation>;

/** `place` is the file and the line. */
export type PolicyCase = z.infer<typeof policyCase> & { place: string };

export async function readCases(file: string): Promise<PolicyCase[]> {
  const lines = (await readText(file)).split(/\r\n|\r|\n/);
  return lines.flatMap((line, index) =>
    line.trim() === '' ? [] : [parseCase(line, `${file}:${index + 1}`)],
  );
}

export function describeIssues({ issues }: z.ZodError): string {
  return issues
    .map(({ path, message }) =>
      path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message,
    )
    .join('; ');
}

function parseCase(line: string, place: string): PolicyCase {
  const json = parseJson(line, place, 'each line must be one case in JSON');
  const parsed = policyCase.safeParse(json);
  if (!parsed.success) throw new UsageError(`${place}: ${describeIssues(parsed.error)}`);
  return { ...parsed.data, place };
}
