import type { Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as delay, setImmediate as nextTurn } from 'node:timers/promises';
import type { Sockets } from './graphql-sockets.js';

/** How long closing the port waits for a lull, and then for new connections to send their requests. */
const ARRIVAL_PATIENCE_MS = 1_000;
const QUIET_TURN_MS = 0.2;
const POLL_MS = 5;

/**
 * Takes a server out of service without losing a request. Construct it before adding other event listeners.
 */
export class Departure {
  /**
   * Once this is set, the node still serves, but reports that it is not ready and keeps no connection alive.
   */
  hasBegun = false;
  private readonly responses = new Set<ServerResponse>();
  /** The open connections that came after the departure began. */
  private readonly arrivals = new Set<Socket>();
  private arrivalCount = 0;
  private onAnswered: (() => void) | undefined;

  constructor(private readonly server: Server) {
    server.on('connection', (socket) => {
      if (!this.hasBegun) return;
      this.arrivalCount++;
      this.arrivals.add(socket.once('close', () => this.arrivals.delete(socket)));
    });
    server.on('request', (_request, response) => {
      if (this.hasBegun) response.shouldKeepAlive = false;
      this.responses.add(response);
      response.on('close', () => {
        this.responses.delete(response);
        if (this.responses.size === 0) this.onAnswered?.();
      });
    });
  }

  begin(): void {
    this.hasBegun = true;
    for (const response of this.responses) response.shouldKeepAlive = false;
  }

  /** Closes the port, and gives the requests under way `drainMs` to finish. */
  async finish(drainMs: number, sockets: Sockets | undefined): Promise<void> {
    const { server } = this;
    this.begin();
    const deadline = setTimeout(() => {
      server.closeAllConnections();
      sockets?.terminate();
    }, drainMs);
    const patienceMs = Math.min(ARRIVAL_PATIENCE_MS, drainMs / 2);
    // A balancer that makes no health checks sends connections until the port refuses them.
    if (this.arrivalCount > 0) await this.lull(patienceMs);
    const closed = new Promise((resolve) => server.close(resolve));
    await this.arrivalsHeard(patienceMs);
    // A pipelined response that never got its turn does not report its end.
    await Promise.all([Promise.race([this.answered(), closed]), sockets?.drain()]);
    // The remaining connections have sent no request. A browser's spare connection is one example.
    server.closeAllConnections();
    await closed;
    clearTimeout(deadline);
  }

  /**
   * Waits for a safe moment to close the port. Closing resets any connection that the kernel has
   * accepted and Node has not yet seen. There is none just after a short turn of the event loop
   * that saw no new connection.
   */
  private async lull(patienceMs: number): Promise<void> {
    const end = performance.now() + patienceMs;
    await nextTurn();
    while (performance.now() < end) {
      const [count, startedAt] = [this.arrivalCount, performance.now()];
      await nextTurn();
      if (count === this.arrivalCount && performance.now() - startedAt < QUIET_TURN_MS) return;
    }
  }

  private async arrivalsHeard(patienceMs: number): Promise<void> {
    const end = performance.now() + patienceMs;
    const isAnySilent = (): boolean => [...this.arrivals].some(({ bytesRead }) => bytesRead === 0);
    while (isAnySilent() && performance.now() < end) await delay(POLL_MS);
  }

  private answered(): Promise<void> {
    return new Promise((resolve) => {
      this.onAnswered = resolve;
      if (this.responses.size === 0) resolve();
    });
  }
}
