import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import pg from 'pg';
import { copyCluster } from './copy-cluster.js';
import { readLost } from './history.js';
import { eventually } from './recovery.js';

/** How long the primary goes on taking commits that its standby never gets. */
const LOST_TAIL_MS = 700;
const NODES_CONNECTED = `select from pg_stat_activity where starts_with(application_name, 'aq:')`;

/** A new cluster with the service's own configuration, in which fsync is on. */
export async function startPostgres(dist, directory) {
  const { prepareLayout, urlOf } = await import(join(dist, 'database/cluster-layout.js'));
  const { initialise, launch } = await import(join(dist, 'database/postmaster.js'));
  const running = new Set();
  process.once('exit', () => running.forEach(({ process }) => process.kill('SIGQUIT')));
  let servers = 0;

  async function startServer(fill) {
    const layout = await prepareLayout(join(directory, `data-${++servers}`));
    await fill(layout);
    const url = urlOf(layout);
    // Recoveries are timed by polling, which must not read whole tables.
    const options = '-c enable_seqscan=off -c jit=off';
    const pool = new pg.Pool({ connectionString: url, max: 1, options });
    pool.on('error', () => undefined);
    let postmaster;
    const server = {
      layout,
      url,
      query: async (text, values) => (await pool.query(text, values)).rows,
      async start(settings) {
        postmaster = await launch(layout, { wal_keep_size: '256MB', ...settings });
        running.add(postmaster);
      },
      async end(signal) {
        postmaster.process.kill(signal);
        await postmaster.exited;
        running.delete(postmaster);
      },
    };
    await server.start();
    return server;
  }

  let primary = await startServer(initialise);
  const postgres = {
    /** Where the nodes' proxies lead. */
    url: primary.url,
    /** What the failovers have lost. */
    lost: { assessments: [], events: [], taskChanges: [] },
    query: (text, values) => primary.query(text, values),
    /** SIGINT is a fast shutdown. SIGQUIT writes no checkpoint, so the start has to recover. */
    async restart(signal) {
      await primary.end(signal);
      await primary.start();
    },
    async addStandby() {
      const standby = await startServer((to) =>
        copyCluster(primary.layout, to, { asStandby: true }),
      );
      await eventually(
        async () =>
          (await primary.query(`select from pg_stat_replication where state = 'streaming'`)).length,
      );
      return standby;
    },
    /** Leaves the standby behind, while the primary goes on. */
    async detach(standby) {
      await standby.end('SIGINT');
      await Promise.all([standby.start({ primary_conninfo: '' }), delay(LOST_TAIL_MS)]);
    },
    /** A fast shutdown first sends the whole log to a standby that is connected. */
    async switchOver(standby) {
      await primary.end('SIGINT');
      postgres.url = standby.url;
      await standby.query('select pg_promote()');
      replacePrimary(standby);
    },
    /** Takes the nodes away from the primary, and notes what it alone has. */
    async failOver(standby, cutConnections) {
      postgres.url = primary.url.replace('sockets', 'nowhere');
      cutConnections();
      await eventually(async () => (await primary.query(NODES_CONNECTED)).length === 0);
      await standby.query('select pg_promote()');
      for (const [name, rows] of Object.entries(await readLost(primary, standby)))
        postgres.lost[name].push(...rows);
      await primary.end('SIGQUIT');
      postgres.url = standby.url;
      replacePrimary(standby);
    },
    stop: () => primary.end('SIGQUIT'),
  };

  function replacePrimary(standby) {
    rmSync(primary.layout.data, { recursive: true });
    primary = standby;
  }
  return postgres;
}
