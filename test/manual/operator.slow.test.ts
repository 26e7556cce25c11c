import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from '@jest/globals';
import { afterTest } from '../support/after-test.js';
import { freePort } from '../support/balancers.js';
import { eventually } from '../support/eventually.js';
import { startCluster, temporaryDirectory } from '../support/postgres.js';

const END = 'The command has ended with ';
/** After this long, an output that still differs is reported, which says more than the test's timeout. */
const PATIENCE_MS = 45_000;

/** A whole `sh` block, or one command of a `console` block with the output that it shows. */
interface Step {
  commands: string;
  shown?: string;
}

function stepsIn(guide: string): Step[] {
  return [...guide.matchAll(/```(\w*)\n(.*?)\n```/gs)].flatMap(([, kind, text]) => {
    if (kind === 'sh') return { commands: text };
    expect(kind).toBe('console');
    const [, ...prompts] = text.split(/^\$ /m);
    return prompts.map((prompt) => {
      const [commands, ...output] = prompt.trimEnd().split('\n');
      return { commands, shown: output.join('\n') };
    });
  });
}

/** A server that asks for passwords over TCP. Returns what `psql` needs to reach it as its administrator. */
async function startPostgres(port: number) {
  const rules = join(temporaryDirectory(), 'rules');
  writeFileSync(rules, 'local all postgres trust\nhost all all 127.0.0.1/32 scram-sha-256\n');
  const settings = { listen_addresses: '127.0.0.1', port: String(port), hba_file: rules };
  const cluster = await startCluster(settings);
  afterTest(() => cluster.stop());
  return { PGHOST: cluster.layout.sockets, PGPORT: String(port), PGUSER: 'postgres' };
}

/** One bash, with a home of its own and `assessment-queue` on its path, as after `npm link`. */
function openTerminal(environment: Record<string, string>) {
  const HOME = temporaryDirectory();
  const program = `#!/bin/sh\nexec '${process.execPath}' '${resolve('dist/main.js')}' "$@"\n`;
  writeFileSync(join(HOME, 'assessment-queue'), program, { mode: 0o755 });
  const env = { ...environment, HOME, PATH: HOME + delimiter + process.env.PATH };
  const bash = spawn('bash', { env, stdio: ['pipe', 'pipe', 'inherit'] });
  // This ends the servers that the guide has started, however the test ends.
  bash.stdin.write(`trap 'jobs -p | xargs -r kill -KILL 2>/dev/null' EXIT\n`);
  const ended = once(bash, 'exit');
  afterTest(() => {
    bash.stdin.end();
    return ended;
  });
  const lines = createInterface(bash.stdout)[Symbol.asyncIterator]();

  return async function run(commands: string) {
    const noteFailure = `failure=0; trap 'failure=$?' ERR`;
    bash.stdin.write(`${noteFailure}\n${commands}\nprintf '\\n${END}%s\\n' $failure\n`);
    const printed: string[] = [];
    while (!printed.at(-1)?.startsWith(END)) printed.push((await lines.next()).value ?? END);
    const hasSucceeded = printed.pop() === `${END}0`;
    return { commands, hasSucceeded, output: printed.filter(Boolean).join('\n') };
  };
}

test("the operator's guide leads from nothing to a monitored service with a restored backup", async () => {
  const ports: Record<string, number> = {};
  for (const port of [4000, 4001, 5432, 9090]) ports[port] = await freePort();
  const guide = readFileSync('docs/guides/operator.md', 'utf8');
  const steps = stepsIn(guide.replace(/\b(4000|4001|5432|9090)\b/g, (port) => `${ports[port]}`));
  const run = openTerminal({ ...(await startPostgres(ports[5432])), UNREADY_SECONDS: '0' });

  for (const { commands, shown } of steps) {
    // What the guide shows may take a moment to become true, so a reader would ask again.
    const patience = AbortSignal.timeout(PATIENCE_MS);
    const result = await eventually(async () => {
      const latest = await run(commands);
      return (shown === undefined || latest.output === shown || patience.aborted) && latest;
    });
    expect(result).toEqual({ commands, hasSucceeded: true, output: shown ?? expect.any(String) });
  }
  expect(steps.filter(({ shown }) => shown)).toHaveLength(12);
});
