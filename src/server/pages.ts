import { fileURLToPath } from 'node:url';
import express, { type RequestHandler, Router } from 'express';
import helmet from 'helmet';
import type { Settings } from '../settings.js';

/** The same folder from src/server and from dist/server. */
const BUILT = fileURLToPath(new URL('../../dist/web/', import.meta.url));
const SELF = "'self'";
const NONE = "'none'";

/** The console and GraphiQL. They hold no data, and reach it only through /graphql. */
export function pages({ oidcIssuer, oidcClientId }: Settings): Router {
  const connectSrc = oidcIssuer ? [SELF, new URL(oidcIssuer).origin] : [SELF];
  const strict = securityHeaders({ connectSrc });
  // GraphiQL's editor writes its own styles, and runs its language service in workers.
  const forEditor = securityHeaders({
    connectSrc,
    styleSrc: [SELF, "'unsafe-inline'"],
    fontSrc: [SELF, 'data:'],
    workerSrc: [SELF],
  });
  // An asset's name holds a hash of its content.
  const assets = express.static(`${BUILT}assets`, {
    immutable: true,
    maxAge: '1y',
    redirect: false,
  });
  const oidc = oidcIssuer ? { issuer: oidcIssuer, clientId: oidcClientId } : null;

  return Router()
    .get('/', strict, page('index.html'))
    .get('/graphiql', forEditor, page('graphiql.html'))
    .get('/config.json', strict, (_request, response) => {
      response.set('Cache-Control', 'no-cache').json({ oidc });
    })
    .use('/assets', strict, assets);
}

function page(file: string): RequestHandler {
  return (_request, response) => {
    response.sendFile(file, { root: BUILT, headers: { 'Cache-Control': 'no-cache' } });
  };
}

function securityHeaders(allowed: Record<string, string[]>): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [NONE],
        scriptSrc: [SELF],
        styleSrc: [SELF],
        imgSrc: [SELF, 'data:'],
        baseUri: [NONE],
        formAction: [NONE],
        frameAncestors: [NONE],
        ...allowed,
      },
    },
    // Whatever ends TLS in front of the service decides this, for its whole domain.
    strictTransportSecurity: false,
    xFrameOptions: { action: 'deny' },
  });
}
