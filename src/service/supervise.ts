import { setTimeout as delay } from 'node:timers/promises';
import type { Era } from '../database/era.js';
import { isOutage } from '../database/outage.js';
import type { WorkflowEngine } from '../engine/engine.js';
import { UsageError } from '../errors/errors.js';
import type { GatewayAddresses } from '../gateway/gateway.js';
import { newNodeId } from '../jobs/heartbeat.js';
import type { Log } from '../logging/log.js';
import type { Scheduler } from '../scheduler/scheduler.js';
import type { Settings } from '../settings/settings.js';
import { openStorage, provideDatabase, provideDataKey, type Storage } from './storage.js';
import { Teardown } from './teardown.js';

const RETRY_START_MS = 1_000;

/** What a node's parts are started with. */
export interface Start {
  settings: Settings;
  node: string;
  log: Log;
  teardown: Teardown;
  storage: Storage;
}

export interface Parts {
  url: string;
  /** Makes the node unready, ahead of a stop. It goes on serving. */
  withdraw: () => void;
  engine: WorkflowEngine;
  gateway: GatewayAddresses;
  /** The schedulers tick by themselves only on a node with the `scheduler` role. */
  schedulers: { execution: Scheduler; retry: Scheduler };
}

/** One running node. Its id and its parts are replaced whenever it starts afresh. */
export interface Service extends Parts {
  node: string;
  /** Resolves with the reason if the node cannot go on, as when a newer version has migrated. */
  outdated: Promise<UsageError>;
  stop(): Promise<void>;
}

/**
 * Runs a node's parts. After a restore or a failover, which may have lost commits, it stops them all and
 * starts new ones on the same ports, so that no cache, lease or subscription needs a reset of its own.
 */
export async function supervise(
  given: Settings,
  log: Log,
  startParts: (start: Start) => Promise<Parts>,
): Promise<Service> {
  const cluster = new Teardown(log);
  const databaseUrl = await provideDatabase(given, cluster);
  let settings = given;
  let teardown = new Teardown(log);
  let restarting: Promise<void> | undefined;
  let isStopping = false;
  let giveUp!: (reason: UsageError) => void;
  const outdated = new Promise<UsageError>((resolve) => (giveUp = resolve));

  async function start(lastEra?: Era): Promise<Parts & { node: string }> {
    const node = newNodeId(settings.nodeName);
    const own = { node, log: log.child({ node }), teardown: (teardown = new Teardown(log)) };
    const storage = await openStorage(
      { ...settings, databaseUrl, dataKey: await provideDataKey(given) },
      node,
      own.log,
      teardown,
      lastEra,
    );
    const parts = await startParts({ ...own, settings, storage });
    void storage.outdated.then(giveUp);
    void storage.link.broken.then((era) => (restarting = startAfresh(era)));
    return { ...parts, node };
  }

  async function startAfresh(lastEra: Era): Promise<void> {
    log.warn('the database may have gone back in time, so this node starts afresh');
    // The link to the database has closed, so no work could finish, and there is no drain.
    await teardown.run();
    while (!isStopping) {
      try {
        return void Object.assign(service, await start(lastEra));
      } catch (err) {
        await teardown.run();
        if (err instanceof UsageError && !isOutage(err.cause)) return giveUp(err);
        log.warn({ err }, 'could not start afresh');
        await delay(RETRY_START_MS);
      }
    }
  }

  async function stop(): Promise<void> {
    isStopping = true;
    // A start that waits for a silent database must not block the stop.
    if (restarting) await Promise.race([restarting, delay(settings.drainMs, 0, { ref: false })]);
    await teardown.run(settings.drainMs);
    await cluster.run();
  }

  const first = await start().catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  const service: Service = { ...first, outdated, stop };
  settings = { ...given, ...portsOf(first, given) };
  return service;
}

/** A restart must reuse the ports that the first start took, even if the settings ask for any free port. */
function portsOf({ url, gateway }: Parts, given: Settings): Partial<Settings> {
  const portIn = (address: string | undefined): number | undefined =>
    Number(/:(\d+)\/?$/.exec(address ?? '')?.[1]) || undefined;
  return {
    port: portIn(url) ?? given.port,
    gatewayGrpcPort: portIn(gateway.grpcAddress) ?? given.gatewayGrpcPort,
    gatewayRestPort: portIn(gateway.restAddress) ?? given.gatewayRestPort,
  };
}
