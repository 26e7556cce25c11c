import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from '@jest/globals';
import { afterTest } from '../support/after-test.js';
import { eventually } from '../support/eventually.js';
import { createDatabase } from '../support/postgres.js';
import { connect, SECRET, startNode, startSystem } from '../support/system.js';

const END = 'The command has ended with ';

const blocksIn = (file: string) =>
  [...readFileSync(file, 'utf8').matchAll(/```(sh|console|text)\n(.*?)\n```/gs)].map(
    ([, kind, text]) => ({ kind, text }),
  );

/** One bash for all of a page's commands, since later ones use the variables of earlier ones. */
async function openTerminal(node?: { url: string }) {
  const { port } = new URL((node ?? (await startSystem()).node).url);
  const env = { PATH: process.env.PATH, PORT: port, AUTH_SECRET: SECRET };
  const bash = spawn('bash', { env, stdio: ['pipe', 'pipe', 'inherit'] });
  afterTest(() => bash.stdin.end());
  const lines = createInterface(bash.stdout)[Symbol.asyncIterator]();

  async function run(commands: string) {
    bash.stdin.write(`${commands.replace(':4000/', `:${port}/`)}\nprintf '\\n${END}%s\\n' $?\n`);
    const printed: string[] = [];
    while (!printed.at(-1)?.startsWith(END)) printed.push((await lines.next()).value ?? END);
    expect([commands, printed.pop()]).toEqual([commands, `${END}0`]);
    return printed.filter(Boolean).join('\n');
  }
  await run(`assessment-queue() { '${process.execPath}' '${resolve('dist/main.js')}' "$@"; }`);
  return run;
}

/** A reader pauses between two blocks, which gives the service time to finish what the first one started. */
const UNFINISHED_WORK = `
  select from aq.student_assessments where student_assessment_status not in ('Completed', 'Cancelled')
  union all select from aq.batches where finished_on is null`;

/** A folder in which the manual's paths work, and whatever its commands write is thrown away. */
function scratchProject() {
  const folder = mkdtempSync(join(tmpdir(), 'aq-guide-'));
  afterTest(() => rmSync(folder, { recursive: true }));
  symlinkSync(resolve('examples'), join(folder, 'examples'));
  return folder;
}

test("the analyst's guide, and the pages that continue it, print what they show", async () => {
  const databaseUrl = await createDatabase();
  const run = await openTerminal(await startNode({ DATABASE_URL: databaseUrl }));
  const database = await connect(databaseUrl);
  await run(`cd '${scratchProject()}'`);
  const pages = ['guides/analyst', 'facts', 'tasks', 'cases'];
  const blocks = pages.flatMap((page) => blocksIn(`docs/${page}.md`));
  const steps = blocks.flatMap(({ kind, text: commands }, index) => {
    const next = blocks[index + 1];
    return kind === 'sh' ? { commands, output: next?.kind === 'text' ? next.text : '' } : [];
  });

  for (const { commands, output } of steps) {
    expect({ commands, output: await run(commands) }).toEqual({ commands, output });
    await eventually(async () => (await database.query(UNFINISHED_WORK)).rowCount === 0);
  }
  expect(steps).toHaveLength(17);
});

test("the API guide's first request says who is calling", async () => {
  const run = await openTerminal();

  const answer = await run(blocksIn('docs/api.md')[0].text);

  expect(JSON.parse(answer).data.viewer).toEqual({ subject: 'student-1', roles: ['student'] });
});

test('the shadow year in the guide to moving finds the one award on which the systems disagree', async () => {
  const databaseUrl = await createDatabase();
  const run = await openTerminal(await startNode({ DATABASE_URL: databaseUrl }));
  const database = await connect(databaseUrl);
  const steps = blocksIn('docs/moving.md').flatMap(({ text }) => text.split(/^\$ /m).slice(1));

  for (const [command, ...output] of steps.map((step) => step.trimEnd().split('\n'))) {
    expect(await run(command)).toBe(output.join('\n'));
    await eventually(
      async () =>
        (await database.query('select from aq.student_assessments where result is null'))
          .rowCount === 0,
    );
  }
  expect(steps).toHaveLength(4);
});
