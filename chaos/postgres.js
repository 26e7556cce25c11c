import { join } from 'node:path';
import pg from 'pg';

/** A new cluster with the service's own configuration, in which fsync is on. */
export async function startPostgres(dist, directory) {
  const { prepareLayout, urlOf } = await import(join(dist, 'database/cluster-layout.js'));
  const { initialise, launch } = await import(join(dist, 'database/postmaster.js'));
  const layout = await prepareLayout(join(directory, 'data'));
  await initialise(layout);
  let postmaster = await launch(layout);
  process.once('exit', () => postmaster.process.kill('SIGQUIT'));

  const url = urlOf(layout);
  // Recoveries are timed by polling, which must not read whole tables.
  const pool = new pg.Pool({
    connectionString: url,
    max: 1,
    options: '-c enable_seqscan=off -c jit=off',
  });
  pool.on('error', () => undefined);

  async function end(signal) {
    postmaster.process.kill(signal);
    await postmaster.exited;
  }
  return {
    url,
    query: async (text, values) => (await pool.query(text, values)).rows,
    /** SIGINT is a fast shutdown. SIGQUIT writes no checkpoint, so the start has to recover. */
    async restart(signal) {
      await end(signal);
      postmaster = await launch(layout);
    },
    async stop() {
      await pool.end();
      await end('SIGQUIT');
    },
  };
}
