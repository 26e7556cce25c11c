import type { Socket } from 'node:net';
import type { ExecutionArgs, GraphQLError } from 'graphql';
import { CloseCode, makeServer, MessageType, type SubscribePayload } from 'graphql-ws';
import type { WebSocket } from 'ws';
import type { Caller } from '../auth/caller.js';
import { Refusal } from '../errors/errors.js';
import { LIMITS, LONGEST_TIMER_MS } from '../input/limits.js';
import type { Allowance } from './allowance.js';
import type { Api } from './api.js';
import { PacedSocket } from './paced-socket.js';
import { bodyLimitFor, measureJson, tooLarge } from './request-json.js';
import { SocketInbox } from './socket-inbox.js';
import { asGraphqlError, SocketOperation } from './socket-operation.js';

const GOING_AWAY = 1001;
const TRY_AGAIN_LATER = 1013;
const CLOSE_REASON_LENGTH = 120;
/** About what an open socket takes. */
const SOCKET_BYTES = 16 * 1024;
const LEADING_ID = /^\s*\{\s*(?:"type"\s*:\s*"subscribe"\s*,\s*)?"id"\s*:\s*"([^"\\]+)"/;

/** One graphql-ws connection, from its token to its close. */
export class SocketSession {
  private readonly paced: PacedSocket;
  private readonly endOperations: () => Promise<void>;
  /** Queries and mutations under way, which a shutdown waits for. */
  private readonly unanswered = new Set<string>();
  /** graphql-ws hands an operation's arguments back, and nothing else that would identify it. */
  private readonly operations = new WeakMap<ExecutionArgs, SocketOperation>();
  /** Set while graphql-ws is being handed the message that it belongs to. */
  private offered?: SocketOperation;
  private giveBackRoom?: () => void;
  private caller?: Caller;
  private expiry?: NodeJS.Timeout;
  private isDraining = false;

  constructor(
    private readonly api: Api,
    private readonly socket: WebSocket,
    stream: Socket,
  ) {
    this.paced = new PacedSocket(socket, stream);
    const protocol = makeServer({
      connectionInitWaitTimeout: 10_000,
      onConnect: ({ connectionParams }) => this.authenticate(connectionParams),
      onSubscribe: ({ subscriptions }, id, payload) =>
        this.admit(id, payload, Object.keys(subscriptions).length),
      execute: (args) => this.operations.get(args)!.execute(args),
      subscribe: (args) => this.operations.get(args)!.subscribe(args),
      onNext: (_context, _id, _payload, _args, { data, errors }) => ({
        data,
        errors: errors?.map(api.formatError),
      }),
      onError: (_context, _id, _payload, errors) => errors.map(api.formatError),
      onComplete: (_context, id) => {
        this.unanswered.delete(id);
        if (this.isDraining) setImmediate(() => this.drain());
      },
    });
    this.endOperations = protocol.opened(
      {
        protocol: socket.protocol,
        send: (text) => this.paced.send(text),
        // Deferred, because graphql-ws may refuse the socket before `opened` has returned.
        close: (code, reason) => queueMicrotask(() => this.close(code, reason)),
        onMessage: (handle) => {
          new SocketInbox({
            socket,
            stream,
            paced: this.paced,
            capacity: api.capacity,
            caller: () => this.caller,
            receive: (bytes, allowance) => this.receive(bytes, allowance, handle),
          });
        },
      },
      undefined,
    );
    socket.once('close', () => this.release());
  }

  /** Takes no more work, and closes once it has answered. Clients then send the rest elsewhere. */
  drain(): void {
    this.isDraining = true;
    if (this.unanswered.size === 0) this.close(GOING_AWAY, 'The node is stopping.');
  }

  /** Resolves when the message has been handed over, which is before its operation has ended. */
  private async receive(
    bytes: Buffer,
    allowance: Allowance | undefined,
    handle: (text: string) => Promise<void>,
  ): Promise<void> {
    const { caller, api, paced } = this;
    const { turns } = api.capacity;
    // Those who have shown no token yet share one turn.
    const subject = caller?.subject ?? '';
    const operation = caller && allowance && new SocketOperation(api, caller, allowance);
    try {
      const limit = caller ? bodyLimitFor(caller) : LIMITS.bodyBytes;
      if (bytes.length > limit) throw tooLarge(limit);
      const room = allowance?.receive(await turns.runWhole(subject, () => measureJson(bytes)));
      if (room) await paced.waitForNode(room);
      await turns.runWhole(subject, () => {
        if (!paced.isOpen || this.isDraining) return operation?.release();
        this.offered = operation;
        this.releaseAfter(handle(bytes.toString()), operation);
        this.offered = undefined;
      });
    } catch (error) {
      this.reportRefusal(error);
      const id = LEADING_ID.exec(bytes.toString('utf8', 0, 200))?.[1];
      const payload = [api.formatError(error)];
      const refused =
        id && caller
          ? paced.send(JSON.stringify({ id, type: MessageType.Error, payload }))
          : Promise.resolve(this.fail(error));
      this.releaseAfter(refused, operation);
    }
  }

  /** This is apart from `receive`, so that a subscription does not keep its message's bytes. */
  private releaseAfter(handled: Promise<void>, operation?: SocketOperation): void {
    void handled
      .catch((error: unknown) => {
        this.reportRefusal(error);
        this.fail(error);
      })
      .finally(() => operation?.release());
  }

  private async authenticate(parameters: Record<string, unknown> = {}): Promise<void> {
    const header = parameters.authorization ?? parameters.Authorization;
    const text = typeof header === 'string' ? header : undefined;
    const caller = await this.api.authenticator.authenticate(text);
    if (!this.paced.isOpen) return;
    this.giveBackRoom = this.api.capacity.keep(caller.subject, SOCKET_BYTES);
    this.caller = caller;
    this.closeAt(this.caller.expiresAt);
  }

  private closeAt(time: Date): void {
    const left = time.getTime() - Date.now();
    if (left <= 0) return this.fail(new Refusal('UNAUTHENTICATED', 'The token has expired.'));
    this.expiry = setTimeout(() => this.closeAt(time), Math.min(left, LONGEST_TIMER_MS));
  }

  private async admit(
    id: string,
    payload: SubscribePayload,
    open: number,
  ): Promise<ExecutionArgs | GraphQLError[]> {
    const { caller, offered: operation } = this;
    const report = this.api.startReport('socket', payload.extensions?.traceparent);
    report.caller = caller;
    try {
      if (!caller || !operation) throw new Refusal('UNAUTHENTICATED', 'Wait for connection_ack.');
      this.api.rateLimit.countRequest(caller.subject);
      if (open > LIMITS.subscriptionsPerSocket) {
        const message = `A socket runs at most ${LIMITS.subscriptionsPerSocket} operations at once.`;
        throw new Refusal('LIMIT_EXCEEDED', message);
      }
      const args = operation.admit(payload, report);
      this.operations.set(args, operation);
      if (!operation.isSubscription) this.unanswered.add(id);
      await operation.start();
      // A client that has hung up meanwhile needs no answer.
      if (this.paced.isOpen) return args;
      report.noteAbandoned();
      throw new Refusal('INVALID_STATE', 'The socket has closed.');
    } catch (error) {
      report.noteErrors([error]);
      report.end();
      return [asGraphqlError(error)];
    }
  }

  /** For a message that is refused before it becomes an operation, such as one with a bad token. */
  private reportRefusal(error: unknown): void {
    const report = this.api.startReport('socket');
    report.caller = this.caller;
    report.noteErrors([error]);
    report.end();
  }

  private fail(error: unknown): void {
    const { message, extensions } = this.api.formatError(error);
    const code = extensions?.code as string;
    // Clients reconnect after the first two: with a fresh token, or a little later.
    const closeCode = {
      UNAUTHENTICATED: CloseCode.Forbidden,
      UNAVAILABLE: TRY_AGAIN_LATER,
      LIMIT_EXCEEDED: CloseCode.BadRequest,
      BAD_USER_INPUT: CloseCode.BadRequest,
    }[code];
    this.close(closeCode ?? CloseCode.InternalServerError, `${code}: ${message}`);
  }

  /** Releases at once, since a peer can take long to answer a close. */
  private close(code?: number, reason = ''): void {
    // A reason holds 123 bytes, and graphql-ws puts the client's own ids in some.
    this.socket.close(code, reason.replace(/[^ -~]/g, '?').slice(0, CLOSE_REASON_LENGTH));
    this.release();
  }

  private release(): void {
    clearTimeout(this.expiry);
    this.giveBackRoom?.();
    void this.endOperations();
  }
}
