import type { Server } from 'node:net';
import type { Commander } from '../engine/embedded/external-commands.js';
import type { ExternalJobs } from '../engine/embedded/external-jobs.js';
import type { ExternalStarts } from '../engine/embedded/external-starts.js';
import type { Runtime } from '../engine/embedded/runtime.js';
import type { Log } from '../logging/log.js';
import type { Admitted } from './admission.js';

/** The parts of the node that the gRPC and REST servers share. */
export interface Backend {
  runtime: Runtime;
  starts: ExternalStarts;
  commands: Commander;
  jobs: ExternalJobs;
  asksForToken: boolean;
  /** Refuses a caller whose role does not allow the call. */
  admit: (callName: string, authorization: string | undefined) => Promise<Admitted>;
  /** The two protocols spell a partition's role and health differently. */
  topology: (partition: { role: string; health: string }) => object;
  stopping: AbortSignal;
  log: Log;
}

/** One protocol's server, not yet listening. */
export interface Listener {
  server: Server;
  /** Settles when the calls under way have been answered. */
  drain(): Promise<void>;
  drop(): void;
}
