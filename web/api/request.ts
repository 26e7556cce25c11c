import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { type FormattedExecutionResult, type GraphQLFormattedError, print } from 'graphql';
import { accessToken, endSession } from '../session/session.js';
import { Refusal } from './refusal.js';
import { shown } from './shown.js';

const TIMEOUT_MS = 60_000;

/** The service gave no answer, so a mutation may or may not have happened. */
export class Unreachable extends Error {
  constructor(cause?: Error) {
    super(
      cause?.name === 'TimeoutError'
        ? 'The service did not answer within a minute. Try again.'
        : 'The service cannot be reached. Try again in a moment.',
    );
  }
}

/** `fetch`, as the person who is signed in. */
export const fetchSignedIn: typeof fetch = async (address, options) => {
  function send(token: string | undefined): Promise<Response> {
    const headers = new Headers(options?.headers);
    headers.set('Authorization', `Bearer ${token ?? ''}`);
    return fetch(address, { ...options, headers });
  }

  const token = await accessToken();
  let response = await send(token);
  if (response.status !== 401) return response;
  // By the service's clock, a token may expire before this page expects it to.
  const renewed = await accessToken(token);
  if (renewed && renewed !== token) response = await send(renewed);
  if (response.status === 401) endSession(await reasonIn(response.clone(), renewed));
  return response;
};

/** Any cause but expiry is a fault in the set-up, which the service's own words help to find. */
async function reasonIn(refusal: Response, token: string | undefined): Promise<string> {
  const { errors } = (await refusal.json().catch(() => ({}))) as FormattedExecutionResult;
  const cause = errors?.[0]?.message;
  return token && cause && !cause.includes('expired')
    ? `Your sign-in is not valid here. ${cause}`
    : 'Your sign-in has expired.';
}

/** Runs a query or a mutation. A refusal is thrown, with the service's own message. */
export async function request<Data, Variables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Data> {
  const askingPage = shown;
  const { data, errors } = await fetchSignedIn('/graphql', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ query: print(document), variables }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then(
      (response) => response.json() as Promise<{ data?: Data; errors?: GraphQLFormattedError[] }>,
    )
    .catch((error: Error) => Promise.reject(new Unreachable(error)));
  if (errors?.[0]) throw new Refusal(errors[0].message, errors[0].extensions);
  // A proxy may answer for a service that is down, in JSON of its own.
  if (!data) throw new Unreachable();
  askingPage.addAllIn(data);
  return data;
}
