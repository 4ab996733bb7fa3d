// The route `/ws`.
import { normalizeIP } from '@fastify/rate-limit';
import websocket, { type WebsocketPluginOptions } from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { WebSocket } from 'ws';
import type { HostApi } from '../../host/contract/peer.ts';
import { SUBPROTOCOL, TOO_BIG } from '../../protocol/messages.ts';
import { RoundRobin } from '../../world/collections.ts';
import { type Connection, LINGER_MS } from '../connection.ts';
import { WebConnection } from './connection.ts';
import { originCheck } from './guards.ts';
import { jsonFraming } from './json-framing.ts';
import { TextFraming } from './text-framing.ts';

/** Each connection keeps its own time, as pinging thousands together would hold up play. */
const SWEEP_MS = 250;
const MOST_IN_A_SWEEP = 1000;

type SocketClass = NonNullable<WebsocketPluginOptions['options']>['WebSocket'];

/** ws hangs up on an oversized message by itself, and gives no reason. This kind of socket names the limit. */
function socketNamingLimit(maxMessageBytes: number): SocketClass {
  const tooBig = `A message may hold ${maxMessageBytes} bytes, which is the limit.`;
  return class extends WebSocket {
    override close(code?: number, reason?: string | Buffer): void {
      super.close(code, code === TOO_BIG ? tooBig : reason);
    }
  } as SocketClass;
}

/** Returns the open connections, as a set that stays up to date. */
export async function addWebSocket(
  app: FastifyInstance,
  host: HostApi,
  allowedOrigins: readonly string[],
  log: Logger,
): Promise<ReadonlySet<Connection>> {
  const { maxMessageBytes, keepAliveSeconds } = host.limits;
  const isAllowed = originCheck(allowedOrigins);
  const connections = new Set<WebConnection>();

  const options = {
    WebSocket: socketNamingLimit(maxMessageBytes),
    maxPayload: maxMessageBytes,
    closeTimeout: LINGER_MS,
    clientTracking: false,
    autoPong: false,
    // One frame for each connection in a turn of the event loop, so that a flood delays nobody.
    allowSynchronousEvents: false,
    handleProtocols: (offered: Set<string>) => offered.has(SUBPROTOCOL) && SUBPROTOCOL,
  };
  await app.register(websocket, {
    options,
    errorHandler(error, webSocket) {
      log.error({ err: error }, 'could not start a WebSocket connection');
      webSocket.terminate();
    },
  });

  app.route<{ Querystring: { map?: unknown; pages?: unknown; blocks?: unknown } }>({
    method: 'GET',
    url: '/ws',
    async preValidation(request, reply) {
      if (isAllowed(request.headers.origin, request.host)) return;
      await reply.code(403).send('A page from another origin may not connect. The host can use --allow-origin.\n');
    },
    // The socket would keep its HTTP request and response, a third of a player's memory, for as long as it lasts.
    async preHandler(request, reply) {
      if (request.ws) reply.raw.detachSocket(request.socket);
    },
    handler: (_request, reply) => reply.code(426).header('upgrade', 'websocket').send('This is a WebSocket.\n'),
    wsHandler(webSocket, { ip, query, socket }) {
      // So would the plugin's listener. After a broken frame, ws is already closing with the code that says why.
      webSocket.removeAllListeners('error').on('error', () => {});
      const caller = {
        webSocket,
        socket,
        address: normalizeIP(ip),
        wantsMap: query.map === '1',
        wantsPages: query.pages === '1',
        wantsBlocks: query.blocks === '1',
      };
      const framing = webSocket.protocol === SUBPROTOCOL ? jsonFraming : new TextFraming();
      const connection = new WebConnection(caller, framing, host, log);
      connections.add(connection);
      webSocket.on('close', () => {
        connections.delete(connection);
        connection.drop();
      });
    },
  });

  const roundRobin = new RoundRobin(connections, MOST_IN_A_SWEEP);
  const sweep = setInterval(
    () => {
      const now = performance.now();
      for (const connection of roundRobin.stretch()) connection.checkAlive(now);
    },
    Math.min(SWEEP_MS, keepAliveSeconds * 1000),
  ).unref();
  app.addHook('onClose', async () => clearInterval(sweep));
  return connections;
}
