import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { print, type FormattedExecutionResult } from 'graphql';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';
import type { Role } from '../auth/caller.js';
import { UsageError } from '../errors/errors.js';
import { addressOf } from '../settings/addresses.js';
import { readSettings } from '../settings/settings.js';
import { localToken, type TokenOptions } from './token.js';

/** A command's --url and --token. Without --token, the other options describe the token to mint. */
export interface ClientOptions extends TokenOptions {
  url?: string;
  token?: string;
}

type Variables = Record<string, unknown>;

/** Talks to a running service. Every failure is a UsageError. */
export class ServiceClient {
  private constructor(
    readonly endpoint: string,
    private readonly authorization: string,
    /** Set if the token was minted here: what to check if the service refuses it. */
    private readonly advice: string | undefined,
  ) {}

  static async as(role: Role, options: ClientOptions = {}): Promise<ServiceClient> {
    const settings = readSettings(process.env);
    const url = options.url ?? addressOf(settings.host, settings.port);
    if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
      throw new UsageError('--url must be an address such as http://127.0.0.1:4000.');
    }
    const token = options.token?.trim() ?? (await localToken(settings, role, options));
    if (!/^[!-~]+$/.test(token)) throw new UsageError('--token must be a token and nothing else.');
    const secret = settings.authSecret ? 'AUTH_SECRET' : `the secret in ${settings.dataDir}`;
    const advice = `It was signed with ${secret}. Set DATA_DIR or AUTH_SECRET as the service has it.`;
    const endpoint = url.replace(/(\/graphql)?\/?$/, '/graphql');
    return new ServiceClient(endpoint, `Bearer ${token}`, options.token ? undefined : advice);
  }

  async request<Data, Given extends Variables>(
    document: TypedDocumentNode<Data, Given>,
    variables: NoInfer<Given>,
  ): Promise<Data> {
    const response = await fetch(this.endpoint, {
      method: 'POST',
      headers: { authorization: this.authorization, 'content-type': 'application/json' },
      body: JSON.stringify({ query: print(document), variables }),
    }).catch(() => {
      throw this.notRunning();
    });
    const result = (await response
      .json()
      .catch(() => null)) as FormattedExecutionResult<Data> | null;
    if (response.status === 401 && this.advice) {
      throw new UsageError(`The service did not accept the token. ${this.advice}`);
    }
    if (result?.data || result?.errors) return dataOf(result);
    throw new UsageError(`${this.endpoint} answered ${response.status}, and not with GraphQL.`);
  }

  /** Opens a socket of its own, which closes when the loop over the events ends. */
  async *subscribe<Data, Given extends Variables>(
    document: TypedDocumentNode<Data, Given>,
    variables: NoInfer<Given>,
  ): AsyncGenerator<Data, void> {
    const client = createClient({
      url: this.endpoint.replace(/^http/, 'ws'),
      webSocketImpl: WebSocket,
      connectionParams: { authorization: this.authorization },
      // Subscribing again with the first cursor would repeat events.
      retryAttempts: 0,
    });
    try {
      for await (const result of client.iterate<Data>({ query: print(document), variables })) {
        yield dataOf(result as FormattedExecutionResult<Data>);
      }
    } catch (error) {
      if (error instanceof UsageError) throw error;
      if (Array.isArray(error)) dataOf({ errors: error });
      const { reason } = error as { reason?: string };
      throw reason ? new UsageError(`The service closed the socket. ${reason}`) : this.notRunning();
    }
  }

  private notRunning(): UsageError {
    return new UsageError(
      `No service answers at ${this.endpoint}. Start one with "assessment-queue serve", or pass --url.`,
    );
  }
}

function dataOf<Data>({ data, errors }: FormattedExecutionResult<Data>): Data {
  const [error] = errors ?? [];
  if (!error) return data as Data;
  throw new UsageError(`${String(error.extensions?.code)}: ${error.message}`);
}
