import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';

const SOCKET = '.s.PGSQL.5432';

/**
 * A network that can fail, before a cluster on a local socket. It listens inside `parent`. Each new
 * connection goes to where `currentUrl` then says.
 */
export async function startProxy(databaseUrl, parent, currentUrl = () => databaseUrl) {
  const target = new URL(databaseUrl);
  const wires = new Set();
  const traps = {};
  let isSilent = false;

  const server = createServer((node) => {
    const database = connect(join(decodeURIComponent(new URL(currentUrl()).hostname), SOCKET));
    const wire = {
      node,
      database,
      isDead: isSilent,
      cut: () => [node, database].forEach((end) => end.destroy()),
    };
    wires.add(wire);
    for (const [from, to, kind] of [
      [node, database, 'request'],
      [database, node, 'reply'],
    ]) {
      from.on('data', (bytes) => {
        const trap = traps[kind];
        if (trap && !wire.isDead && trap.pattern.test(bytes.toString('latin1'))) {
          traps[kind] = undefined;
          trap.spring(wire, bytes);
        }
        if (!wire.isDead) to.write(bytes);
      });
      from
        .on('error', () => undefined)
        .on('close', () => {
          if (!wire.isDead) to.end();
          if (node.destroyed && database.destroyed) wires.delete(wire);
        });
    }
  });
  const directory = mkdtempSync(join(parent, 'p'));
  await once(server.listen(join(directory, SOCKET)), 'listening');

  /** Calls `act(wire, bytes)` before the next bytes that match are passed on, and then settles. */
  const trap = (kind) => (pattern, act) =>
    new Promise((resolve) => {
      const spring = (wire, bytes) => {
        act(wire, bytes);
        resolve(wire);
      };
      traps[kind] = { pattern, spring };
    });
  const cutAll = () => wires.forEach((wire) => wire.cut());

  return {
    url: databaseUrl.replace(target.hostname, encodeURIComponent(directory)),
    atRequest: trap('request'),
    atReply: trap('reply'),
    cutAll,
    /** The open connections pass nothing ever again, and neither end is told. Nor do new ones. */
    goSilent() {
      isSilent = true;
      for (const wire of wires) wire.isDead = true;
    },
    /** New connections work again. */
    mend() {
      isSilent = false;
    },
    close() {
      server.close();
      cutAll();
    },
  };
}
