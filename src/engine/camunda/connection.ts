import { CamundaRestClient, CamundaSDKConfiguration, HTTPError, Zeebe } from '@camunda8/sdk';
import type { ClientReadableStream } from '@grpc/grpc-js';
import { messageOf, Refusal, UsageError } from '../../errors/errors.js';
import { refusalInProblem, refusalOf, unavailable } from './failures.js';
import type { ActivatedJob, ActivateJobsRequest, Requests } from './protocol.js';

// Longer than the 15 s after which Camunda's gateway gives up by itself.
const CALL_DEADLINE_MS = 20_000;
const LONG_POLL_MS = 10_000;
// The SDK would wait up to 10 s before it looked for a broker that has come back.
const RECONNECT_MS = 2_000;

/**
 * The layer under ZeebeGrpcClient, with the SDK's TLS and tokens. It is the one private member that
 * we use, because the public methods cannot start by key or cancel a poll, and print a job's
 * variables when they cannot parse them. The SDK's version is pinned, and the tests in
 * test/engine/camunda/ send every command through this layer, so they fail if it changes.
 */
type Transport = {
  [Name in keyof Requests as `${Name}Sync`]: (request: object) => Promise<unknown> | undefined;
} & {
  activateJobsStream(
    request: object,
  ): Promise<ClientReadableStream<{ jobs: ActivatedJob[] }> | { error: unknown } | undefined>;
};

interface Addresses {
  grpcAddress?: string | undefined;
  restAddress?: string | undefined;
}

/** The SDK with no retries of its own, a deadline on every call, and every failure a Refusal. */
export class CamundaConnection {
  readonly tenantId = CamundaSDKConfiguration.CAMUNDA_TENANT_ID;
  private readonly underWay = new Set<Promise<unknown>>();
  private isClosed = false;

  private constructor(
    private readonly zeebe: Zeebe.ZeebeGrpcClient,
    private readonly transport: Transport,
    private readonly rest: CamundaRestClient,
  ) {}

  /** Works while Camunda is down. The SDK reads the rest of its settings from the environment. */
  static async open({ grpcAddress, restAddress }: Addresses): Promise<CamundaConnection> {
    const ignore = (): void => undefined;
    const config = {
      ZEEBE_GRPC_ADDRESS: grpcAddress,
      ZEEBE_REST_ADDRESS: restAddress,
      // The SDK's disk cache puts tokens in the home directory, and remembers a 401 from SaaS
      // across restarts.
      ...(!CamundaSDKConfiguration.CAMUNDA_TOKEN_CACHE_DIR && {
        CAMUNDA_TOKEN_DISK_CACHE_DISABLE: true,
      }),
      // The SDK's log would contain requests and secrets. We log each failure ourselves.
      logger: { error: ignore, warn: ignore, info: ignore, debug: ignore, trace: ignore },
      zeebeGrpcSettings: {
        ZEEBE_CLIENT_LOG_LEVEL: 'NONE' as const,
        ZEEBE_GRPC_CLIENT_RETRY: false,
        // It serves only events that we do not use, and its timers would outlive `close`.
        ZEEBE_GRPC_CLIENT_CONNECTION_TOLERANCE_MS: 0,
        ZEEBE_GRPC_CLIENT_EAGER_CONNECT: false,
        GRPC_MAX_RECONNECT_BACKOFF_MS:
          process.env.GRPC_MAX_RECONNECT_BACKOFF_MS || String(RECONNECT_MS),
      },
    };
    try {
      const rest = new CamundaRestClient({ config, retry: { limit: 0 } });
      const zeebe = new Zeebe.ZeebeGrpcClient({ config });
      return new CamundaConnection(zeebe, await (zeebe['grpc'] as Promise<Transport>), rest);
    } catch (error) {
      throw new UsageError(
        `The Camunda settings cannot be used: ${messageOf(error).split('\n')[0]}`,
      );
    }
  }

  send<Name extends keyof Requests>(
    name: Name,
    request: Partial<Requests[Name]>,
    deadlineMs = CALL_DEADLINE_MS,
  ): Promise<unknown> {
    return this.call(deadlineMs, async () => {
      const reply = await this.transport[`${name}Sync`](request);
      if (!reply) throw unavailable('the command was not sent.');
      return reply;
    });
  }

  /** The body of a REST reply. A 404 is a Refusal with code NOT_FOUND. */
  read(
    urlPath: string,
    body?: Record<string, unknown>,
    deadlineMs = CALL_DEADLINE_MS,
  ): Promise<string> {
    return this.call(deadlineMs, async (onGivingUp) => {
      // As text, because the SDK lets a failure to parse JSON escape as an unhandled rejection.
      const request = this.rest.callApiEndpoint({
        method: body ? 'POST' : 'GET',
        urlPath,
        body,
        json: false,
      });
      onGivingUp(() => request.cancel());
      return request.catch((error: unknown) => {
        // An error from the token endpoint has another URL, and must not be taken for Camunda's reply.
        if (!(error instanceof HTTPError && error.url?.endsWith(urlPath))) throw error;
        const { statusCode } = error.response;
        if (statusCode === 404) throw new Refusal('NOT_FOUND', `Camunda has no ${urlPath}.`);
        throw refusalInProblem(statusCode, error.detail) ?? error;
      });
    });
  }

  /** Makes one long poll. If `until` aborts, it returns at once with the jobs that have arrived. */
  async activateJobs(
    request: Omit<ActivateJobsRequest, 'requestTimeout' | 'tenantIds'>,
    until: AbortSignal,
  ): Promise<ActivatedJob[]> {
    const jobs: ActivatedJob[] = [];
    const ended = new AbortController();
    const poll = async (): Promise<void> => {
      const stream = await this.transport.activateJobsStream({
        ...request,
        requestTimeout: LONG_POLL_MS,
        tenantIds: [this.tenantId],
      });
      if (!stream || 'error' in stream) throw refusalOf(stream?.error ?? 'the poll was not sent.');
      const withdraw = (): void => {
        stream.cancel();
        // Once it is closing the SDK swallows the cancellation, and would leave its timer running.
        stream.emit('end');
      };
      if (ended.signal.aborted) return withdraw();
      ended.signal.addEventListener('abort', withdraw);
      stream.on('data', (reply: { jobs: ActivatedJob[] }) => jobs.push(...reply.jobs));
      await new Promise((resolve, reject) => stream.on('end', resolve).on('error', reject));
    };
    const stopped = new Promise((resolve) =>
      until.addEventListener('abort', resolve, { signal: ended.signal }),
    );
    try {
      await this.call(LONG_POLL_MS + CALL_DEADLINE_MS, () => Promise.race([poll(), stopped]));
    } catch (error) {
      if (jobs.length === 0) throw error;
    } finally {
      ended.abort();
    }
    return jobs;
  }

  /** Settles when no call is under way. */
  async drain(): Promise<void> {
    while (this.underWay.size > 0) await Promise.allSettled(this.underWay);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.zeebe.close();
  }

  private call<T>(
    deadlineMs: number,
    make: (onGivingUp: (cancel: () => void) => void) => Promise<T>,
  ): Promise<T> {
    if (this.isClosed) return Promise.reject(unavailable('this node is stopping.'));
    let cancel: (() => void) | undefined;
    let timer: NodeJS.Timeout;
    const call = new Promise<T>((resolve, reject) => {
      timer = setTimeout(() => {
        reject(unavailable(`no answer in ${deadlineMs / 1000} s, so the outcome is unknown.`));
        cancel?.();
      }, deadlineMs).unref();
      make((given) => (cancel = given)).then(resolve, (error: unknown) => reject(refusalOf(error)));
    }).finally(() => {
      clearTimeout(timer);
      this.underWay.delete(call);
    });
    this.underWay.add(call);
    return call;
  }
}
