// The web port: the browser client, the HTTP routes and the WebSocket.
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import fastify from 'fastify';
import type { Switchboard } from '../../host/peer.ts';
import { HANDSHAKE_MS, type Listener, type ListenOptions, listen } from '../listener.ts';
import { addErrorPages, addRateLimit, addSecurityHeaders } from './guards.ts';
import { addRoutes, type Metrics } from './routes.ts';
import { addWebSocket } from './websocket.ts';

export interface WebOptions extends ListenOptions {
  readonly clientFolder: string;
  /** True believes whoever calls directly about the one address before it. A string lists the proxies to believe. */
  readonly trustProxy?: boolean | string;
  readonly publicUrl?: string;
  readonly allowedOrigins: readonly string[];
  readonly metrics?: Metrics;
}

/** A request that trickles in is cut off, as is a connection that sends none. */
const DEADLINES = { requestTimeout: HANDSHAKE_MS, connectionsCheckingInterval: HANDSHAKE_MS / 3 } as const;

/** Longer than reverse proxies keep an idle connection, so that they never reuse one as it closes. */
const IDLE_MS = 75_000;

export async function listenWeb(switchboard: Switchboard, options: WebOptions): Promise<Listener> {
  const { tls, log, trustProxy = false, publicUrl, allowedOrigins } = options;
  const http = { ...DEADLINES, keepAliveTimeout: IDLE_MS };
  // Fastify is given no logger, because it logs addresses, and those may hold invite codes.
  const app = fastify({
    serverFactory: (handler) =>
      tls ? createTlsServer({ ...http, ...tls, handshakeTimeout: HANDSHAKE_MS }, handler) : createServer(http, handler),
    // To Fastify, true means every address in X-Forwarded-For, the first of which a client can make up.
    trustProxy: trustProxy === true ? (_address, hop) => hop === 0 : trustProxy,
  });
  app.server.setTimeout(IDLE_MS);

  try {
    addErrorPages(app, log);
    const origins = publicUrl ? [publicUrl, ...allowedOrigins] : allowedOrigins;
    const connections = await addWebSocket(app, switchboard, origins, log);
    await addSecurityHeaders(app, tls !== undefined);
    await addRateLimit(app, switchboard.limits.requestsPerMinute);
    await addRoutes(app, switchboard, options.clientFolder, options.metrics);
    await app.ready();

    const { port, close } = await listen(app.server, connections, switchboard.limits, options);
    return { port, close: () => close().then(() => app.close()) };
  } catch (error) {
    await app.close();
    throw error;
  }
}
