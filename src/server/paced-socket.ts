import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import { LIMITS } from '../input/limits.js';

/** A WebSocket that goes no faster than its peer reads, and drops a peer that has stopped. */
export class PacedSocket {
  private readonly closed: Promise<void>;
  private hasProgressed = true;
  private bytesReadAtPing = 0;
  private pauses = 0;
  private waitsForNode = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Socket,
  ) {
    const pinging = setInterval(() => this.checkPeer(), LIMITS.socketPingMs);
    this.closed = new Promise((resolve) => socket.once('close', () => resolve()));
    void this.closed.then(() => clearInterval(pinging));
    // ws has already closed the socket with the code that fits the peer's mistake.
    socket.on('error', () => undefined);
    socket.on('ping', (data) => {
      if (socket.bufferedAmount < LIMITS.socketBufferBytes) socket.pong(data);
    });
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** Resolves when the text has left the node, which is when a subscription reads its next event. */
  async send(text: string): Promise<void> {
    // Otherwise a subscription would race through its backlog for nobody.
    if (!this.isOpen) return this.closed;
    const sent = new Promise((resolve) => this.socket.send(text, resolve));
    if (this.socket.bufferedAmount < LIMITS.socketBufferBytes) return void (await sent);
    // The send buffer is full, so reading stops. More requests would only add responses to it.
    await this.pauseUntil(sent);
    this.hasProgressed = true;
  }

  /** Reads nothing until the node is ready. The peer's answers to pings cannot be heard meanwhile. */
  async waitForNode(ready: Promise<unknown>): Promise<void> {
    this.waitsForNode++;
    await this.pauseUntil(ready);
    this.waitsForNode--;
    this.hasProgressed = true;
  }

  private async pauseUntil(end: Promise<unknown>): Promise<void> {
    if (this.pauses++ === 0) this.socket.pause();
    await end;
    if (--this.pauses === 0) this.socket.resume();
  }

  private checkPeer(): void {
    // Silence is excused while the node is not reading, unless the peer has responses that it has not read.
    const isExcused = this.waitsForNode > 0 && this.socket.bufferedAmount === 0;
    const isAlive = isExcused || this.hasProgressed || this.stream.bytesRead > this.bytesReadAtPing;
    // A close frame would only queue behind what the peer is not reading.
    if (!isAlive) return this.socket.terminate();
    this.hasProgressed = false;
    this.bytesReadAtPing = this.stream.bytesRead;
    this.socket.ping();
  }
}
