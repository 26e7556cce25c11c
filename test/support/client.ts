import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { print } from 'graphql';
import { createClient } from 'graphql-ws';
import supertest from 'supertest';
import { WebSocket } from 'ws';

type Operation<Data, Variables> = TypedDocumentNode<Data, Variables> | string;

const textOf = (operation) => (typeof operation === 'string' ? operation : print(operation));

/** A GraphQL error, as a rejection with its `code`. */
function refusalOf({ message, extensions }) {
  return Object.assign(new Error(message), { code: extensions?.code, extensions });
}

function dataOf({ data, errors }) {
  if (errors) throw refusalOf(errors[0]);
  return data;
}

/** One caller of one node, over real HTTP and a real graphql-ws socket. */
export class TestClient {
  private socket?: ReturnType<typeof createClient>;

  constructor(
    readonly url: string,
    readonly token: string,
  ) {}

  /** The whole response body, errors included. */
  async send<Data, Variables>(operation: Operation<Data, Variables>, variables?: Variables) {
    const response = await supertest(this.url)
      .post('/graphql')
      .auth(this.token, { type: 'bearer' })
      .send({ query: textOf(operation), variables });
    return response.body;
  }

  async request<Data, Variables>(operation: Operation<Data, Variables>, variables?: Variables) {
    return dataOf(await this.send(operation, variables)) as Data;
  }

  /** Subscribes at once. Pass a cursor as `after`, or an event may come before the subscription. */
  subscribe<Data, Variables>(operation: Operation<Data, Variables>, variables?: Variables) {
    this.socket ??= createClient({
      url: `${this.url.replace('http', 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: { authorization: `Bearer ${this.token}` },
      retryAttempts: 0,
    });
    const results = this.socket.iterate({ query: textOf(operation), variables });
    /** The next event, or undefined once the subscription has ended. */
    const next = async (): Promise<Data> => {
      const { value } = await results.next().catch((error) => {
        throw Array.isArray(error) ? refusalOf(error[0]) : error;
      });
      return value && dataOf(value);
    };
    /** Every event up to and including the first that `isLast` accepts. */
    const until = async (isLast: (event: Data) => boolean) => {
      const events = [await next()];
      while (!isLast(events.at(-1)!)) events.push(await next());
      return events;
    };
    return { next, until, close: () => results.return?.() };
  }

  async close() {
    await Promise.resolve(this.socket?.dispose()).catch(() => undefined);
  }
}
