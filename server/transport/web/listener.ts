// The web port: the browser client, the HTTP routes and the WebSocket.

import fastify from 'fastify';
import type { HostApi } from '../../host/contract/peer.ts';
import { type Listener, type ListenOptions, listen } from '../listener.ts';
import {
  addErrorPages,
  addHostCheck,
  addRateLimit,
  addSecurityHeaders,
  discardUnreadBodies,
  dropForwardedPorts,
} from './guards.ts';
import { createHttpServer } from './http-server.ts';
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

/** Routes check their input with zod, so Fastify need not load its compilers of JSON Schema, which are slow to start. */
const noCompiler = () => (): never => {
  throw new Error('A route may not have a JSON Schema.');
};

export async function listenWeb(host: HostApi, options: WebOptions): Promise<Listener> {
  const { tls, log, trustProxy = false, publicUrl, allowedOrigins } = options;
  // Fastify is given no logger, because it logs addresses, and those may hold invite codes.
  const app = fastify({
    serverFactory: (handler) => createHttpServer(handler, tls),
    schemaController: { compilersFactory: { buildValidator: noCompiler, buildSerializer: noCompiler } },
    // To Fastify, true means every address in X-Forwarded-For, the first of which a client can make up.
    trustProxy: trustProxy === true ? (_address, hop) => hop === 0 : trustProxy,
  });

  try {
    addErrorPages(app, log);
    discardUnreadBodies(app);
    if (trustProxy) dropForwardedPorts(app);
    const origins = publicUrl ? [publicUrl, ...allowedOrigins] : allowedOrigins;
    const connections = addWebSocket(app, host, origins, log);
    // Under TLS, the browser has checked the name against the certificate.
    if (!tls) addHostCheck(app, publicUrl, origins);
    await addSecurityHeaders(app, tls !== undefined);
    await addRateLimit(app, host.limits.requestsPerMinute);
    await addRoutes(app, host, options.clientFolder, options.metrics);
    await app.ready();

    const { port, close } = await listen(app.server, connections, host.limits, options);
    return { port, close: () => close().then(() => app.close()) };
  } catch (error) {
    await app.close();
    throw error;
  }
}
