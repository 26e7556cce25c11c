import type { Socket } from 'node:net';
import {
  type ExecutionArgs,
  type ExecutionResult,
  GraphQLError,
  OperationTypeNode,
  subscribe,
} from 'graphql';
import { CloseCode, makeServer, MessageType, type SubscribePayload } from 'graphql-ws';
import type { WebSocket } from 'ws';
import type { Caller } from '../auth/caller.js';
import { Refusal } from '../errors.js';
import { LIMITS, LONGEST_TIMER_MS } from '../limits.js';
import type { Api } from './api.js';
import { PacedSocket } from './paced-socket.js';
import { bodyLimitFor, checkJsonShape, tooLarge } from './request-json.js';

const GOING_AWAY = 1001;
const TRY_AGAIN_LATER = 1013;
const CLOSE_REASON_LENGTH = 120;
/** A message this far over the limit is still read, so that it fails alone and not the socket. */
const OVERSIZE_ALLOWANCE = 8 * LIMITS.bodyBytes;
const LEADING_ID = /^\s*\{\s*(?:"type"\s*:\s*"subscribe"\s*,\s*)?"id"\s*:\s*"([^"\\]+)"/;

/** One graphql-ws connection, from its token to its close. */
export class SocketSession {
  private readonly paced: PacedSocket;
  private readonly endOperations: () => Promise<void>;
  /** Queries and mutations under way, which a shutdown waits for. */
  private readonly unanswered = new Set<string>();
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
      subscribe: (args) => this.subscribe(args),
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
          socket.on('message', (bytes: Buffer) => {
            this.receive(bytes, handle).catch((error: unknown) => this.fail(error));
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

  private async receive(bytes: Buffer, handle: (text: string) => Promise<void>): Promise<void> {
    if (!this.paced.isOpen || this.isDraining) return;
    try {
      const limit = this.caller ? bodyLimitFor(this.caller) : LIMITS.bodyBytes;
      if (bytes.length > limit) throw tooLarge(limit);
      checkJsonShape(bytes);
    } catch (error) {
      const id = LEADING_ID.exec(bytes.toString('utf8', 0, 200))?.[1];
      if (!id || !this.caller) throw error;
      const payload = [this.api.formatError(error)];
      return this.paced.send(JSON.stringify({ id, type: MessageType.Error, payload }));
    }
    // Not awaited: that would keep the bytes for as long as a subscription lasts.
    return handle(bytes.toString());
  }

  private async authenticate(parameters: Record<string, unknown> = {}): Promise<void> {
    const header = parameters.authorization ?? parameters.Authorization;
    const text = typeof header === 'string' ? header : undefined;
    this.caller = await this.api.authenticator.authenticate(text);
    if (!this.paced.isOpen) return;
    this.paced.acceptMessagesUpTo(bodyLimitFor(this.caller) + OVERSIZE_ALLOWANCE);
    this.closeAt(this.caller.expiresAt);
  }

  private closeAt(time: Date): void {
    const left = time.getTime() - Date.now();
    if (left <= 0) return this.fail(new Refusal('UNAUTHENTICATED', 'The token has expired.'));
    this.expiry = setTimeout(() => this.closeAt(time), Math.min(left, LONGEST_TIMER_MS));
  }

  private admit(
    id: string,
    payload: SubscribePayload,
    open: number,
  ): ExecutionArgs | GraphQLError[] {
    // graphql-ws takes no operation before `authenticate` has succeeded.
    const caller = this.caller!;
    try {
      this.api.countRequest(caller.subject);
      if (open > LIMITS.subscriptionsPerSocket) {
        const message = `A socket runs at most ${LIMITS.subscriptionsPerSocket} operations at once.`;
        throw new Refusal('LIMIT_EXCEEDED', message);
      }
      const { document, operation } = this.api.admission.admit(payload);
      const contextValue = this.api.createContext(caller);
      if (operation.operation !== OperationTypeNode.SUBSCRIPTION) this.unanswered.add(id);
      const { operationName, variables: variableValues } = payload;
      return { schema: this.api.schema, document, operationName, variableValues, contextValue };
    } catch (error) {
      if (error instanceof GraphQLError) return [error];
      return [new GraphQLError('Refused', { originalError: error as Error })];
    }
  }

  /** graphql-ws neither ends an iterator that threw, nor catches a failure to end one. */
  private async subscribe(
    args: ExecutionArgs,
  ): Promise<AsyncIterableIterator<ExecutionResult> | ExecutionResult> {
    const events = await subscribe(args);
    if (!(Symbol.asyncIterator in events)) return events;
    let ending: Promise<unknown> | undefined;
    const end = async (): Promise<IteratorReturnResult<undefined>> => {
      await (ending ??= events.return().catch(this.api.formatError));
      return { done: true, value: undefined };
    };
    const guarded: AsyncIterableIterator<ExecutionResult> = {
      next: () =>
        events.next().catch((error: unknown) => {
          void end();
          throw error;
        }),
      return: end,
      [Symbol.asyncIterator]: () => guarded,
    };
    return guarded;
  }

  private fail(error: unknown): void {
    const { message, extensions } = this.api.formatError(error);
    const code = extensions?.code as string;
    // Clients reconnect after the first two: with a fresh token, or a little later.
    const closeCode = {
      UNAUTHENTICATED: CloseCode.Forbidden,
      UNAVAILABLE: TRY_AGAIN_LATER,
      LIMIT_EXCEEDED: CloseCode.BadRequest,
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
    void this.endOperations();
  }
}
