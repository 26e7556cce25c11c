import { setTimeout as delay } from 'node:timers/promises';
import { UsageError } from '../errors/errors.js';
import { prepareLayout, urlOf, type ClusterLayout } from './cluster-layout.js';
import { lockDirectory } from './directory-lock.js';
import { initialise, launch, type Postmaster } from './postmaster.js';

interface PrivateCluster {
  url: string;
  stop(): Promise<void>;
}

const RESTART_PAUSE_MS = 500;

/** Runs a PostgreSQL cluster in `dataDir` for this process alone, and restarts it if it dies. */
export async function startPrivateCluster(dataDir: string): Promise<PrivateCluster> {
  const layout = await prepareLayout(dataDir);
  const unlock = await lockDirectory(layout.sockets);
  if (!unlock) {
    throw new UsageError(
      `Another assessment-queue is using ${dataDir}. Stop it, or set another DATA_DIR.`,
    );
  }
  try {
    await initialise(layout);
    const stopping = new AbortController();
    const ended = supervise(layout, await launch(layout), stopping.signal).finally(unlock);
    return {
      url: urlOf(layout),
      stop() {
        stopping.abort();
        return ended;
      },
    };
  } catch (error) {
    unlock();
    throw error;
  }
}

async function supervise(
  layout: ClusterLayout,
  first: Postmaster,
  stopping: AbortSignal,
): Promise<void> {
  let current = first;
  // SIGINT is PostgreSQL's fast shutdown: it ends sessions and writes a checkpoint.
  const shutDown = (): void => void current.process.kill('SIGINT');
  stopping.addEventListener('abort', shutDown);
  process.once('exit', shutDown);
  await current.exited;
  while (!stopping.aborted) {
    await delay(RESTART_PAUSE_MS);
    // A start fails until the dead server's sessions have ended. Its log has the reason.
    current = await launch(layout).catch(() => current);
    if (stopping.aborted) shutDown();
    await current.exited;
  }
  process.off('exit', shutDown);
}
