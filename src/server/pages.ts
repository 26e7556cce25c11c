import { fileURLToPath } from 'node:url';
import express, { type RequestHandler, Router } from 'express';
import helmet from 'helmet';
import type { Issuer } from '../auth/issuer.js';
import type { Settings } from '../settings/settings.js';

/** This path leads to the same folder from src/server and from dist/server. */
const BUILT = fileURLToPath(new URL('../../dist/web/', import.meta.url));
const SELF = "'self'";
const NONE = "'none'";

/** Serves the console and GraphiQL. The pages contain no data, and reach it only through /graphql. */
export function pages(settings: Settings, issuer?: Issuer): Router {
  const strict = securityHeaders({});
  const forConsole = securityHeaders({}, issuer);
  // GraphiQL's editor writes its own styles, and runs its language service in workers.
  const forEditor = securityHeaders(
    { styleSrc: [SELF, "'unsafe-inline'"], fontSrc: [SELF, 'data:'], workerSrc: [SELF] },
    issuer,
  );
  // An asset's name contains a hash of its content, so it can be cached for ever.
  const assets = express.static(`${BUILT}assets`, {
    immutable: true,
    maxAge: '1y',
    redirect: false,
  });
  const { oidcClientId: clientId, oidcScope: scope, oidcAudience: audience } = settings;
  const oidc = issuer ? { issuer: issuer.url, clientId, scope, audience } : null;

  return Router()
    .get('/', forConsole, page('index.html'))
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

/** A page reads the issuer's discovery document, and calls the token endpoint that this names. */
async function originsForSignIn(issuer: Issuer): Promise<string[]> {
  // While the issuer is down the page is served all the same, and says so at sign-in.
  const discovery = await issuer.discover().catch(() => undefined);
  const addresses = [issuer.url, discovery?.token_endpoint ?? issuer.url];
  return [...new Set(addresses.map((address) => new URL(address).origin))];
}

function securityHeaders(allowed: Record<string, string[]>, issuer?: Issuer): RequestHandler {
  if (!issuer) return headersAllowing(allowed);
  return async (request, response, next) => {
    const connectSrc = [SELF, ...(await originsForSignIn(issuer))];
    await headersAllowing({ ...allowed, connectSrc })(request, response, next);
  };
}

function headersAllowing(allowed: Record<string, string[]>): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [NONE],
        connectSrc: [SELF],
        scriptSrc: [SELF],
        styleSrc: [SELF],
        imgSrc: [SELF, 'data:'],
        baseUri: [NONE],
        formAction: [NONE],
        frameAncestors: [NONE],
        ...allowed,
      },
    },
    // The proxy that terminates TLS should decide this, since it applies to the whole domain.
    strictTransportSecurity: false,
    xFrameOptions: { action: 'deny' },
  });
}
