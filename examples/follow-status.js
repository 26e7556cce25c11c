import { createClient } from 'graphql-ws';

const STATUS_CHANGES = /* GraphQL */ `
  subscription ($applicationId: ID, $after: String) {
    assessmentStatusChanged(applicationId: $applicationId, after: $after) {
      cursor
      event {
        assessmentId
        to
      }
    }
  }
`;

/**
 * Calls `onChange` once for each change of status after the cursor `after`, across lost
 * connections and expired tokens. Returns a function that stops.
 *
 * If the database has gone back to before the cursor, it calls `onReset`: query afresh there. It
 * then goes on from just before that call.
 *
 * `getToken` is called for every connection, and must give a token that is valid now.
 * Node 20 has no WebSocket of its own: pass the one from `ws` as `webSocketImpl`.
 */
export function followStatus({
  url,
  getToken,
  applicationId,
  after,
  onChange,
  onReset,
  onError,
  ...options
}) {
  const client = createClient({
    url,
    connectionParams: async () => ({ authorization: `Bearer ${await getToken()}` }),
    retryAttempts: Infinity,
    shouldRetry: () => true,
    // The default wait doubles without end.
    retryWait: (retries) =>
      new Promise((resolve) =>
        setTimeout(resolve, Math.random() * Math.min(250 * 2 ** retries, 10_000)),
      ),
    ...options,
  });

  // After reconnecting, graphql-ws sends this same object again, with the cursor that it holds by then.
  const variables = { applicationId, after };
  const fail = (errors) =>
    errors[0]?.extensions?.code === 'STALE_CURSOR' ? startAfresh() : onError(errors);

  function subscribe() {
    client.subscribe(
      { query: STATUS_CHANGES, variables },
      {
        next({ data, errors }) {
          if (errors) return fail(errors);
          const { cursor, event } = data.assessmentStatusChanged;
          variables.after = cursor;
          onChange(event, cursor);
        },
        error: fail,
        complete() {},
      },
    );
  }

  function startAfresh() {
    client.subscribe(
      { query: '{ feedCursor }' },
      {
        next({ data, errors }) {
          if (errors) return onError(errors);
          variables.after = data.feedCursor;
          onReset?.(data.feedCursor);
          subscribe();
        },
        error: onError,
        complete() {},
      },
    );
  }

  subscribe();
  return () => client.dispose();
}
