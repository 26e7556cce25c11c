import { randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { readdir, rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { codeOf } from '../errors/errors.js';

const ATTEMPTS = 4;

/**
 * Returns the function that unlocks the directory, or undefined if a live process has locked it.
 * Each contender listens on a socket of its own and then looks for others. Unlike a pid in a file,
 * a socket stops answering when its process dies, and no later process can be mistaken for it.
 */
export async function lockDirectory(directory: string): Promise<(() => void) | undefined> {
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const mine = `lock-${randomBytes(6).toString('hex')}`;
    const server = createServer((socket) => socket.destroy()).unref();
    await once(server.listen(join(directory, mine)), 'listening');
    const others = (await readdir(directory)).filter(
      (name) => /^lock-/.test(name) && name !== mine,
    );
    const inUse = await Promise.all(others.map((name) => isInUse(join(directory, name))));
    if (!inUse.includes(true)) return () => void server.close();
    server.close();
    // Two that start together see each other and both step back.
    await delay(randomInt(10, 100));
  }
  return undefined;
}

async function isInUse(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    const code = codeOf(error);
    if (code !== 'ECONNREFUSED' && code !== 'ENOENT') return true;
    await rm(path, { force: true });
    return false;
  } finally {
    socket.destroy();
  }
}
