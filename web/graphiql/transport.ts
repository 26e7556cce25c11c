import { createTransport, type Transport, type TransportResponse } from '@graphiql/toolkit';
import { getOperationAST, OperationTypeNode, parse } from 'graphql';
import { fetchSignedIn } from '../api/request.js';
import { follow } from './stream.js';

const http = createTransport({
  url: '/graphql',
  supportedMethods: ['POST'],
  enableIncrementalDelivery: false,
  fetch: fetchSignedIn,
});

function isSubscription(query: string, name?: string | null): boolean {
  try {
    return getOperationAST(parse(query), name)?.operation === OperationTypeNode.SUBSCRIPTION;
  } catch {
    // The service says what is wrong with it.
    return false;
  }
}

export const transport: Transport = {
  ...http,
  async send(request): Promise<TransportResponse> {
    const { query, operationName, variables } = request;
    if (isSubscription(query, operationName)) {
      follow({ query, operationName, variables });
      const body = { extensions: { note: 'Its events appear at the foot of the page.' } };
      return { ok: true, body, timing: { totalMs: 0 }, size: {} };
    }
    const response = await (http.send(request) as Promise<TransportResponse>);
    // The status bar calls all that is not ok a "Connection error", but a refusal is an answer.
    return { ...response, ok: (response.status ?? 0) < 500 };
  },
};
