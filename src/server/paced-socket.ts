import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import { LIMITS } from '../limits.js';

/** A WebSocket that goes no faster than its peer reads, and drops a peer that has stopped. */
export class PacedSocket {
  private readonly closed: Promise<void>;
  private hasProgressed = true;
  private bytesReadAtPing = 0;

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

  /** Resolves when there is room for more, which is when a subscription reads its next event. */
  async send(text: string): Promise<void> {
    // Otherwise a subscription would race through its backlog for nobody.
    if (!this.isOpen) return this.closed;
    if (this.socket.bufferedAmount + text.length < LIMITS.socketBufferBytes) {
      return this.socket.send(text);
    }
    // More requests would only mean more answers to hold.
    this.socket.pause();
    await new Promise((resolve) => this.socket.send(text, resolve));
    this.hasProgressed = true;
    this.socket.resume();
  }

  /** ws sets this for a whole server, but ours depends on the token, which arrives later. */
  acceptMessagesUpTo(bytes: number): void {
    (this.socket as unknown as { _receiver: { _maxPayload: number } })._receiver._maxPayload =
      bytes;
  }

  private checkPeer(): void {
    const isAlive = this.hasProgressed || this.stream.bytesRead > this.bytesReadAtPing;
    // A close frame would only queue behind what the peer is not reading.
    if (!isAlive) return this.socket.terminate();
    this.hasProgressed = false;
    this.bytesReadAtPing = this.stream.bytesRead;
    this.socket.ping();
  }
}
