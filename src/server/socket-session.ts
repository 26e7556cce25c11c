import type { Socket } from 'node:net';
import { GraphQLError, type ExecutionArgs } from 'graphql';
import { CloseCode, makeServer, MessageType, type SubscribePayload } from 'graphql-ws';
import type { WebSocket } from 'ws';
import type { Caller } from '../auth/caller.js';
import { Refusal } from '../errors/errors.js';
import { LIMITS, LONGEST_TIMER_MS } from '../input/limits.js';
import { Allowance } from './allowance.js';
import type { Api } from './api.js';
import { Operation } from './operation.js';
import { PacedSocket } from './paced-socket.js';
import { bodyLimitFor, measureJson, tooLarge } from './request-json.js';
import { SocketInbox } from './socket-inbox.js';
import { eventsOf, resultOf } from './socket-results.js';

const GOING_AWAY = 1001;
const TRY_AGAIN_LATER = 1013;
const CLOSE_REASON_LENGTH = 120;
/** About how much memory an open socket takes. */
const SOCKET_BYTES = 16 * 1024;
/** About how much memory an open subscription takes, besides its request. */
const SUBSCRIPTION_BYTES = 8 * 1024;
const LEADING_ID = /^\s*\{\s*(?:"type"\s*:\s*"subscribe"\s*,\s*)?"id"\s*:\s*"([^"\\]+)"/;

/** One graphql-ws connection, from its token to its close. */
export class SocketSession {
  private readonly paced: PacedSocket;
  private readonly endOperations: () => Promise<void>;
  /** Queries and mutations under way, which a shutdown waits for. */
  private readonly unanswered = new Set<string>();
  /** graphql-ws hands an operation's arguments back, and nothing else that would identify it. */
  private readonly operations = new WeakMap<ExecutionArgs, Operation>();
  /** The allowance of the message that is being handed to graphql-ws, for `admit` to pick up. */
  private offered?: Allowance;
  private room?: Allowance;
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
      execute: (args) => resultOf(this.operations.get(args)!, args),
      subscribe: (args) => eventsOf(this.operations.get(args)!, args),
      onNext: (_context, _id, _payload, _args, { data, errors }) => ({
        data,
        errors: errors?.map(api.formatError),
      }),
      onError: (_context, _id, _payload, errors) => errors.map(api.formatError),
      onComplete: (_context, id) => this.noteAnswered(id),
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
    // All sockets that have not yet authenticated share the turns of one subject.
    const subject = caller?.subject ?? '';
    try {
      const limit = caller ? bodyLimitFor(caller) : LIMITS.bodyBytes;
      if (bytes.length > limit) throw tooLarge(limit);
      const room = allowance?.receive(await turns.runWhole(subject, () => measureJson(bytes)));
      if (room) await paced.waitForNode(room);
      await turns.runWhole(subject, () => {
        if (!paced.isOpen || this.isDraining) return allowance?.release();
        this.offered = allowance;
        this.releaseAfter(handle(bytes.toString()), allowance);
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
      this.releaseAfter(refused, allowance);
    }
  }

  /**
   * This is a separate method, so that its closures do not keep the message's bytes while a
   * subscription lasts.
   */
  private releaseAfter(handled: Promise<void>, allowance?: Allowance): void {
    void handled
      .catch((error: unknown) => {
        this.reportRefusal(error);
        this.fail(error);
      })
      .finally(() => allowance?.release());
  }

  private async authenticate(parameters: Record<string, unknown> = {}): Promise<void> {
    const header = parameters.authorization ?? parameters.Authorization;
    const text = typeof header === 'string' ? header : undefined;
    const caller = await this.api.authenticator.authenticate(text);
    if (!this.paced.isOpen) return;
    this.room = new Allowance(this.api.capacity, caller.subject);
    this.room.keepOpen(SOCKET_BYTES);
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
    const { api, caller, offered: allowance } = this;
    const report = api.startReport('socket', payload.extensions?.traceparent);
    if (!caller || !allowance) throw new Refusal('UNAUTHENTICATED', 'Wait for connection_ack.');
    const hasClientLeft = (): boolean => !this.paced.isOpen;
    const operation = new Operation({ api, caller, allowance, hasClientLeft }, report);
    try {
      api.rateLimit.countRequest(caller.subject);
      if (open > LIMITS.subscriptionsPerSocket) {
        const message = `A socket runs at most ${LIMITS.subscriptionsPerSocket} operations at once.`;
        throw new Refusal('LIMIT_EXCEEDED', message);
      }
      await operation.admit(payload);
      if (!operation.isSubscription) this.unanswered.add(id);
      const args = {
        schema: api.schema,
        document: operation.admitted.document,
        operationName: payload.operationName,
        variableValues: payload.variables,
        contextValue: await operation.start(),
      };
      if (operation.isSubscription) allowance.keepOpen(SUBSCRIPTION_BYTES);
      this.operations.set(args, operation);
      return args;
    } catch (error) {
      this.noteAnswered(id);
      operation.end([error]);
      if (error instanceof GraphQLError) return [error];
      return [new GraphQLError('Refused', { originalError: error as Error })];
    }
  }

  private noteAnswered(id: string): void {
    this.unanswered.delete(id);
    if (this.isDraining) setImmediate(() => this.drain());
  }

  /** For a message that is refused before it becomes an operation, such as one with a bad token. */
  private reportRefusal(error: unknown): void {
    const report = this.api.startReport('socket');
    report.caller = this.caller;
    report.end([error]);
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

  /** Frees the session's memory and operations at once, since a peer can take long to answer a close. */
  private close(code?: number, reason = ''): void {
    // A close reason may have 123 bytes at most, and graphql-ws puts the client's own ids in some reasons.
    this.socket.close(code, reason.replace(/[^ -~]/g, '?').slice(0, CLOSE_REASON_LENGTH));
    this.release();
  }

  private release(): void {
    clearTimeout(this.expiry);
    this.room?.release();
    void this.endOperations();
  }
}
