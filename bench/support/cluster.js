import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { startPrivateCluster } from '../../dist/database/private-cluster.js';

/** The product's own private cluster, with its settings: fsync and synchronous commit are on. */
export async function startCluster() {
  const directory = mkdtempSync(join(tmpdir(), 'aq-bench-'));
  chmodSync(directory, 0o755);
  const cluster = await startPrivateCluster(directory);
  const admin = new pg.Client(cluster.url);
  await admin.connect();
  let count = 0;
  return {
    version: (await admin.query('show server_version')).rows[0].server_version,
    async createDatabase(template) {
      const name = `bench_${++count}`;
      await admin.query(`create database ${name} template ${template?.name ?? 'template0'}`);
      const url = cluster.url.replace(/postgres$/, name);
      const pool = new pg.Pool({ connectionString: url, max: 1 });
      pool.on('error', () => undefined);
      return {
        name,
        url,
        sql: async (text, values) => (await pool.query(text, values)).rows,
        /** Leaves it with no connection, so that it can be a template. */
        close: () => pool.end(),
        async drop() {
          await pool.end();
          await admin.query(`drop database ${name} with (force)`);
        },
      };
    },
    async stop() {
      await admin.end();
      await cluster.stop();
      rmSync(directory, { recursive: true });
    },
  };
}
