// What requests pass through: security headers, the rate limit, the checks of host and origin, and discreet errors.
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import type { FastifyError, FastifyInstance } from 'fastify';
import type { Logger } from 'pino';

export const LOOPBACK = /^(?:::1$|(?:::ffff:)?127\.)/;
/** Host names that nobody can register as a domain. */
const LOCAL_NAME = /^[^.]+$|\.(?:localhost|local|internal|home\.arpa)$/;
const SELF = ["'self'"];
const NONE = ["'none'"];
const ADDRESS_AND_PORT = /^(?:([\d.]+):\d+|\[([^\]]+)\](?::\d+)?)$/;

export async function addSecurityHeaders(app: FastifyInstance, hasTls: boolean): Promise<void> {
  await app.register(helmet, {
    // Helmet's own policy upgrades requests to HTTPS, which would break the page on a home network.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: SELF,
        imgSrc: [...SELF, 'data:'],
        objectSrc: NONE,
        baseUri: NONE,
        formAction: SELF,
        frameAncestors: NONE,
      },
    },
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: hasTls && { includeSubDomains: false },
    // Over plain HTTP, browsers only complain of these two.
    crossOriginOpenerPolicy: hasTls,
    originAgentCluster: hasTls,
  });
}

/** Some proxies add each caller's port, which would make every connection a new address. */
export function dropForwardedPorts(app: FastifyInstance): void {
  app.addHook('onRequest', async ({ raw: { headers } }) => {
    const forwarded = headers['x-forwarded-for'];
    if (typeof forwarded !== 'string') return;
    const addresses = forwarded.split(',').map((entry) => entry.trim().replace(ADDRESS_AND_PORT, '$1$2'));
    headers['x-forwarded-for'] = addresses.join(',');
  });
}

export async function addRateLimit(app: FastifyInstance, requestsPerMinute: number): Promise<void> {
  if (!Number.isFinite(requestsPerMinute)) return;
  const message = `One address may make ${requestsPerMinute} requests a minute, which is the limit.`;
  await app.register(rateLimit, {
    global: false,
    max: requestsPerMinute,
    timeWindow: 60_000,
    errorResponseBuilder: (_request, { statusCode }) => Object.assign(new Error(message), { statusCode }),
  });
  // As a hook, it also counts requests for what does not exist.
  app.addHook('onRequest', app.rateLimit());
}

/**
 * The body of a refused request must still be read, or its sender may never see the refusal. Node would read megabytes
 * from each such socket at a stretch, so here each gives up one chunk in a turn of the event loop.
 */
export function discardUnreadBodies(app: FastifyInstance): void {
  async function discard(body: IncomingMessage): Promise<void> {
    for await (const _chunk of body.unpipe()) await nextTurn();
  }
  app.addHook('onSend', async ({ raw }) => {
    // The only failure is that the sender has hung up.
    if (!raw.complete) discard(raw).catch(() => {});
  });
}

export function addErrorPages(app: FastifyInstance, log: Logger): void {
  app.setNotFoundHandler((_request, reply) => reply.code(404).send('There is no such page.\n'));
  app.setErrorHandler<FastifyError>((error, request, reply) => {
    const { statusCode = 500 } = error;
    // The route stands in for the address, which may hold an invite code.
    if (statusCode >= 500) log.error({ err: error, route: request.routeOptions.url }, 'a request failed');
    const text = statusCode >= 500 ? 'Something went wrong on the server.' : error.message;
    return reply.code(statusCode).type('text/plain; charset=utf-8').send(`${text}\n`);
  });
}

/**
 * A stranger's page can point its own domain at this machine, and is then of the same origin as the server. So a
 * request must be for a name that no stranger can have: an address, a local name, or one that the host has given.
 * From another machine, that is asked only if the host has given a public URL, as they may have a domain and no proxy.
 */
export function addHostCheck(app: FastifyInstance, publicUrl: string | undefined, origins: readonly string[]): void {
  const given = new Set([hostname().toLowerCase(), ...origins.map((origin) => parseUrl(origin)?.hostname)]);
  app.addHook('onRequest', async ({ headers, socket }, reply) => {
    const name = parseUrl(`http://${headers.host ?? 'localhost'}`)?.hostname.replace(/\.$/, '') ?? '';
    const isOurs = given.has(name) || LOCAL_NAME.test(name) || isIP(name) !== 0;
    if (isOurs || (!publicUrl && !LOOPBACK.test(socket.localAddress ?? ''))) return;
    await reply.code(403).send('This server does not go by that name. Its host can add it with --public-url.\n');
  });
}

function parseUrl(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

/**
 * Makes the test of Origin and Host that keeps other sites' pages from opening a WebSocket here, which browsers would
 * otherwise let them do. An address in `allowed` stands for its origin, and "*" for all.
 */
export function originCheck(allowed: readonly string[]): (origin: string | undefined, host: string) => boolean {
  const origins = new Set(
    allowed.map((entry) => {
      const origin = entry === '*' ? entry : parseUrl(entry)?.origin;
      if (origin && origin !== 'null') return origin;
      throw new Error(`"${entry}" is not an origin. Write it as in https://example.org.`);
    }),
  );
  return (origin, host) => {
    // Only browsers send an Origin, and only browsers act for pages that their user does not control.
    if (origin === undefined || origins.has('*')) return true;
    const page = parseUrl(origin);
    if (!page?.host) return false;
    return origins.has(page.origin) || page.host === parseUrl(`${page.protocol}//${host}`)?.host;
  };
}
