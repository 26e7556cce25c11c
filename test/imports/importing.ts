import { readdirSync, readFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { stringify } from 'csv-stringify/sync';
import { normalizeSin } from '../../src/students/sin.js';
import { day } from '../support/days.js';

export const YEAR = 'imported';

export const at = (line: number, words: string) => ({
  line,
  message: expect.stringContaining(words),
});

/** A different valid SIN for each number. */
export const sinOf = (index: number) =>
  [...'0123456789'].map((digit) => `${70_000_000 + index}${digit}`).find(normalizeSin)!;

const IMPORT = `mutation ($kind: ImportKind!, $content: String!, $programYear: String, $note: String,
                          $dryRun: Boolean! = false, $idempotencyKey: String) {
  importTable(kind: $kind, content: $content, programYear: $programYear, note: $note, dryRun: $dryRun, idempotencyKey: $idempotencyKey) {
    appliedCount skippedCount errorCount errors { line message } warnings { line message }
    accepted { line number studentName detail } batch { id } } }`;

const inExample = (name: string) => readFileSync(`examples/policy/${name}`, 'utf8');

/** Gives the system a year under examples/policy, which has all four schemas and a yearly limit of $3,000. */
export async function withImports(system) {
  const { ministry } = system;
  const schemaOf = (name: string) => JSON.parse(inExample(`${name}.schema.json`));
  await ministry.request(
    `mutation ($resources: [ResourceInput!]!, $policy: PolicyInput) {
      deployWorkflows(resources: $resources, policy: $policy) { processIds } }`,
    {
      resources: readdirSync('examples/policy')
        .filter((name) => /\.(bpmn|dmn|form)$/.test(name))
        .map((name) => ({ name, xml: inExample(name) })),
      policy: {
        programYear: YEAR,
        processId: 'policy-2027',
        ...Object.fromEntries(
          ['answers', 'offering', 'facts', 'result'].map((name) => [
            `${name}Schema`,
            schemaOf(name),
          ]),
        ),
      },
    },
  );
  const autumn = await system.createOffering({ programYear: YEAR });
  const winter = await system.createOffering({
    programYear: YEAR,
    studyStartDate: day('01-05', 1),
    studyEndDate: day('04-16', 1),
  });

  /** `rows` are objects by heading, or the text of a file. */
  async function send(kind: string, rows: object[] | string, options = {}, by = ministry) {
    const columns = [...new Set([rows].flat().flatMap(Object.keys))];
    const content = typeof rows === 'string' ? rows : stringify(rows, { header: true, columns });
    return (await by.request(IMPORT, { kind, content, programYear: YEAR, note: 'Why', ...options }))
      .importTable;
  }

  /** Sends a file that has no error, and waits for its batch. */
  async function apply(...given: Parameters<typeof send>) {
    const receipt = await send(...given);
    expect(receipt.errors).toEqual([]);
    return { ...receipt, items: (await system.batchFinished(receipt.batch.id)).items.nodes };
  }

  return { ...system, autumn, winter, send, apply };
}
