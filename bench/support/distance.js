import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const SOCKET = '.s.PGSQL.5432';

/** The same database behind a network that takes `delayMs` each way. */
export async function atDistance(database, delayMs) {
  const { hostname } = new URL(database.url);
  const server = createServer((node) => {
    const postgres = connect(join(decodeURIComponent(hostname), SOCKET));
    for (const [from, to] of [
      [node, postgres],
      [postgres, node],
    ]) {
      from.on('data', (bytes) => setTimeout(() => to.write(bytes), delayMs));
      from.on('error', () => undefined).on('close', () => setTimeout(() => to.end(), delayMs));
    }
  });
  const directory = mkdtempSync(join(tmpdir(), 'aq-bench-'));
  await once(server.listen(join(directory, SOCKET)), 'listening');
  return {
    url: database.url.replace(hostname, encodeURIComponent(directory)),
    close() {
      server.close();
      rmSync(directory, { recursive: true, force: true });
    },
  };
}
