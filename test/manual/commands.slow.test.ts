import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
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
  await run(`assessment-queue() { '${process.execPath}' dist/main.js "$@"; }`);
  return run;
}

test('the guide to policies prints what it says, from first command to last', async () => {
  const run = await openTerminal();
  const blocks = blocksIn('docs/policies.md');

  for (const [index, { kind, text }] of blocks.entries()) {
    if (kind === 'console') {
      const [command, ...output] = text.split('\n');
      expect(await run(command.replace('$ ', ''))).toBe(output.join('\n'));
    } else if (kind === 'sh') {
      const [commands, output] = [text.split('\n'), blocks[index + 1].text.split('\n')];
      // The last command reads the award, which takes a moment to appear.
      const [read, award] = [commands.pop()!, output.pop()];
      expect(await run(commands.join('\n'))).toBe(output.join('\n'));
      await eventually(async () => (await run(read)) === award);
    }
  }
  expect(blocks).toHaveLength(14);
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
