// The Node server beneath Fastify, with deadlines for clients that dawdle.
import { createServer, IncomingMessage, type RequestListener, type Server } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { HANDSHAKE_MS, type ListenOptions } from '../listener.ts';

/** How long an idle connection stays open. Reverse proxies give up sooner, so they never reuse one as it closes. */
const IDLE_MS = 75_000;
/** The time for a whole request. It lets the largest upload through at half a megabit a second. */
const UPLOAD_MS = 180_000;

/** Node takes any Upgrade header for a WebSocket, and so would refuse Java's client, which always offers HTTP/2. */
class Request extends IncomingMessage {
  // Not a private field, as the setter runs in IncomingMessage's own constructor.
  declare offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offersUpgrade: boolean) {
    this.offersUpgrade = offersUpgrade;
  }
}

const OPTIONS = {
  IncomingMessage: Request,
  keepAliveTimeout: IDLE_MS,
  headersTimeout: HANDSHAKE_MS,
  requestTimeout: UPLOAD_MS,
  connectionsCheckingInterval: HANDSHAKE_MS / 3,
} as const;

export function createHttpServer(handler: RequestListener, tls: ListenOptions['tls']): Server {
  const server = tls
    ? createTlsServer<typeof IncomingMessage>({ ...OPTIONS, ...tls, handshakeTimeout: HANDSHAKE_MS }, handler)
    : createServer<typeof IncomingMessage>(OPTIONS, handler);
  return server.setTimeout(IDLE_MS);
}
