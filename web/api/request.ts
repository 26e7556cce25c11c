import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { type GraphQLFormattedError, print } from 'graphql';
import { accessToken, endSession } from '../session/session.js';
import { Refusal } from './refusal.js';

const TIMEOUT_MS = 60_000;

/** The service gave no answer, so a mutation may or may not have happened. */
export class Unreachable extends Error {
  constructor() {
    super('The service cannot be reached. Try again in a moment.');
  }
}

/** `fetch`, as the person who is signed in. */
export const fetchSignedIn: typeof fetch = async (address, options) => {
  const headers = new Headers(options?.headers);
  headers.set('Authorization', `Bearer ${await accessToken()}`);
  const response = await fetch(address, { ...options, headers });
  if (response.status === 401) endSession('Your sign-in has expired or is not valid here.');
  return response;
};

/** Runs a query or a mutation. A refusal is thrown, with the service's own message. */
export async function request<Data, Variables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Data> {
  const { data, errors } = await fetchSignedIn('/graphql', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ query: print(document), variables }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then(
      (response) => response.json() as Promise<{ data: Data; errors?: GraphQLFormattedError[] }>,
    )
    .catch(() => Promise.reject(new Unreachable()));
  if (errors?.[0]) throw new Refusal(errors[0].message, errors[0].extensions);
  return data;
}
