import { setMaxListeners } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import type { Authenticator } from '../auth/authenticator.js';
import type { WakeUps } from '../database/wake-ups.js';
import { ExternalCommands } from '../engine/embedded/external-commands.js';
import { ExternalJobs } from '../engine/embedded/external-jobs.js';
import { ExternalStarts } from '../engine/embedded/external-starts.js';
import type { Runtime } from '../engine/embedded/runtime.js';
import type { Log } from '../logging/log.js';
import { addressOf, listenOn } from '../settings/addresses.js';
import type { Settings } from '../settings/settings.js';
import { admit, ANYONE } from './admission.js';
import type { Backend, Listener } from './backend.js';
import { restListener } from './rest.js';

/** The version of Zeebe whose protocol the installed SDK speaks. */
const ZEEBE_VERSION = '8.8.0';
// A busy worker does not poll, so its job type counts as served for at least this long after a poll.
const MIN_SERVED_MS = 60_000;

interface GatewayOptions {
  settings: Settings;
  runtime: Runtime;
  wakeUps: WakeUps;
  authenticator: Authenticator;
  log: Log;
}

export interface GatewayAddresses {
  grpcAddress?: string;
  restAddress?: string;
}

/** Zeebe's protocols in front of the embedded engine. */
export class Gateway {
  readonly addresses: GatewayAddresses = {};
  private readonly backend: Backend;
  private readonly stopping = new AbortController();
  private readonly listeners: Listener[] = [];
  private grpcPort = 0;

  constructor(private readonly options: GatewayOptions) {
    const { settings, runtime, wakeUps, authenticator, log } = options;
    const servedForMs = Math.max(settings.retryAfterMs, MIN_SERVED_MS);
    setMaxListeners(Infinity, this.stopping.signal);
    this.backend = {
      runtime,
      starts: new ExternalStarts(runtime),
      commands: ExternalCommands.on(runtime),
      jobs: new ExternalJobs({ runtime, wakeUps, servedForMs, log }),
      asksForToken: settings.gatewayAuth === 'token',
      admit: (callName, authorization) =>
        settings.gatewayAuth === 'token'
          ? admit(authenticator, callName, authorization)
          : Promise.resolve(ANYONE),
      topology: (partition) => this.topology(partition),
      stopping: this.stopping.signal,
      log,
    };
  }

  /** The queues that outside workers take jobs from through this node. */
  get servedQueues(): string[] {
    return this.backend.jobs.servedQueues;
  }

  async open(): Promise<void> {
    const { host, gatewayGrpcPort, gatewayRestPort } = this.options.settings;
    this.backend.jobs.start();
    if (gatewayGrpcPort !== undefined) {
      const { grpcListener } = await import('./grpc.js');
      this.grpcPort = await this.listen(
        grpcListener(this.backend),
        'GATEWAY_GRPC_PORT',
        gatewayGrpcPort,
      );
      this.addresses.grpcAddress = addressOf(host, this.grpcPort).replace('http', 'grpc');
    }
    if (gatewayRestPort !== undefined) {
      const port = await this.listen(
        restListener(this.backend),
        'GATEWAY_REST_PORT',
        gatewayRestPort,
      );
      this.addresses.restAddress = addressOf(host, port);
    }
  }

  /** Ends the calls that are only waiting, and lets the others finish within the deadline. */
  async close(deadlineMs: number): Promise<void> {
    this.stopping.abort();
    const drained = Promise.all([
      this.backend.jobs.stop(),
      ...this.listeners.map((listener) => listener.drain()),
    ]);
    for (const { server } of this.listeners) server.close();
    await Promise.race([drained, delay(deadlineMs, undefined, { ref: false })]);
    for (const listener of this.listeners) listener.drop();
  }

  private async listen(listener: Listener, setting: string, port: number): Promise<number> {
    const taken = await listenOn(listener.server, this.options.settings.host, port, setting);
    this.listeners.push(listener);
    return taken;
  }

  /** Any node can do everything, so each presents itself as a whole cluster of one. */
  private topology(partition: object): object {
    const partitions = [{ partitionId: 1, ...partition }];
    const { host } = this.options.settings;
    return {
      brokers: [{ nodeId: 0, host, port: this.grpcPort, partitions, version: ZEEBE_VERSION }],
      clusterSize: 1,
      partitionsCount: 1,
      replicationFactor: 1,
      gatewayVersion: ZEEBE_VERSION,
    };
  }
}
