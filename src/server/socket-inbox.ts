import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import type { Caller } from '../auth/caller.js';
import { LIMITS } from '../input/limits.js';
import { Allowance } from './allowance.js';
import type { Capacity } from './capacity.js';
import type { PacedSocket } from './paced-socket.js';
import { bodyLimitFor } from './request-json.js';

const MESSAGE_TOO_BIG = 1009;
/** This much of a message is read without reserving memory. It is enough for a token. */
const FREE_BYTES = 64 * 1024;
/** A message this far over the limit is still read, so that it fails alone and not the socket. */
export const OVERSIZE_BYTES = 8 * LIMITS.bodyBytes;
/** The header of a ping or a pong from a client. */
const CONTROL_FRAME_BYTES = 6;

interface InboxOptions {
  socket: WebSocket;
  stream: Socket;
  paced: PacedSocket;
  capacity: Capacity;
  caller: () => Caller | undefined;
  /** Called for each message once the one before it is handled. It must release the message's allowance. */
  receive: (bytes: Buffer, allowance?: Allowance) => Promise<void>;
}

/**
 * Reads a socket's messages no faster than the node has memory for them. ws delivers a message only
 * when it is whole, and has one size limit for all callers, so this counts the bytes on the stream
 * before ws sees them.
 */
export class SocketInbox {
  private arrivingBytes = 0;
  private arriving: Allowance | undefined;
  private last = Promise.resolve();
  private unhandled = 0;

  constructor(private readonly options: InboxOptions) {
    const { socket, stream } = options;
    const discount = ({ length }: Buffer): void => {
      this.arrivingBytes = Math.max(0, this.arrivingBytes - length - CONTROL_FRAME_BYTES);
    };
    stream.prependListener('data', ({ length }: Buffer) => this.count(length));
    socket.on('ping', discount).on('pong', discount);
    socket.on('message', (bytes: Buffer) => this.enqueue(bytes));
    socket.once('close', () => this.arriving?.release());
  }

  private count(bytes: number): void {
    const { socket, paced } = this.options;
    this.arrivingBytes += bytes;
    if (this.arrivingBytes <= FREE_BYTES) return;
    const caller = this.options.caller();
    if (!caller || this.arrivingBytes > bodyLimitFor(caller) + OVERSIZE_BYTES) {
      socket.close(MESSAGE_TOO_BIG);
      // ws would go on collecting the message while it waits for the peer to close.
      return socket.pause();
    }
    const allowance = (this.arriving ??= this.allowanceFor(caller));
    const size = this.arrivingBytes;
    const makeRoom = (): Promise<void> | undefined =>
      allowance.receive(Math.max(0, size - allowance.requestBytes));
    // Earlier messages reserve their memory first. Otherwise they could wait for what this one has reserved.
    const room = this.unhandled > 0 ? this.last.then(makeRoom) : makeRoom();
    if (room) void paced.waitForNode(room);
  }

  private enqueue(bytes: Buffer): void {
    const { paced, receive } = this.options;
    const caller = this.options.caller();
    const allowance = this.arriving ?? (caller && this.allowanceFor(caller));
    this.arriving = undefined;
    this.arrivingBytes = 0;
    this.unhandled++;
    this.last = this.last.then(async () => {
      const room = allowance?.receive(Math.max(0, bytes.length - allowance.requestBytes));
      if (room) await paced.waitForNode(room);
      await receive(bytes, allowance);
      this.unhandled--;
    });
    if (this.unhandled > 1) void paced.waitForNode(this.last);
  }

  private allowanceFor({ subject }: Caller): Allowance {
    return new Allowance(this.options.capacity, subject);
  }
}
