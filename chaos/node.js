import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { startProxy } from './proxy.js';

/** One process of the service, behind a proxy of its own. Leases and schedules are the defaults. */
export async function startNode(name, { dist, directory, postgres, secret, settings, surprises }) {
  const proxy = await startProxy(postgres.url, directory, () => postgres.url);
  const env = {
    DATABASE_URL: proxy.url,
    AUTH_SECRET: secret,
    DATA_KEY: secret,
    NODE_NAME: name,
    EXAMPLE_YEAR: 'true',
    PORT: '0',
    RATE_LIMIT: '0',
    UNREADY_SECONDS: '0',
    ...settings,
  };
  const log = (line) => appendFileSync(join(directory, `${name}.log`), `${line}\n`);
  let child, exited, isEnding;
  process.once('exit', () => child.kill('SIGKILL'));

  const node = {
    name,
    proxy,
    url: undefined,
    signal: (signal) => child.kill(signal),
    async start() {
      isEnding = false;
      child = spawn(process.execPath, [join(dist, 'main.js'), 'serve'], { env });
      exited = once(child, 'close').then(([code]) => {
        if (!isEnding) surprises.push(`${name} exited by itself with code ${code}`);
      });
      child.stderr.on('data', log);
      node.url = await new Promise((resolve, reject) => {
        createInterface(child.stdout).on('line', (line) => {
          log(line);
          const [, url] = /^ +GraphQL +(\S+)$/.exec(line) ?? [];
          if (url) resolve(url);
        });
        exited.then(() => reject(new Error(`${name} did not start; see ${directory}.`)));
      });
    },
    async end(signal) {
      isEnding = true;
      child.kill(signal);
      await exited;
    },
  };
  await node.start();
  return node;
}
