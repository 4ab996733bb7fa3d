// The route `/ws`, where an HTTP request becomes a WebSocket.
import { type IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { WebSocket, WebSocketServer } from 'ws';
import type { HostApi } from '../../host/contract/peer.ts';
import { SUBPROTOCOL, TOO_BIG } from '../../protocol/messages.ts';
import { RoundRobin } from '../../world/collections.ts';
import { type Connection, LINGER_MS } from '../connection.ts';
import { type AcceptedSocket, WebConnection } from './connection.ts';
import { originCheck } from './guards.ts';
import { jsonFraming } from './json-framing.ts';
import { TextFraming } from './text-framing.ts';

/** Each connection keeps its own time, as pinging thousands together would hold up play. */
const SWEEP_MS = 250;
const MOST_IN_A_SWEEP = 1000;

/** A socket closes by itself after an error, and its 'close' event does what is needed. */
const ignoreError = (): void => {};

/** ws hangs up on an oversized message by itself, and gives no reason. This kind of socket names the limit. */
function socketNamingLimit(maxMessageBytes: number): typeof WebSocket {
  const tooBig = `A message may hold ${maxMessageBytes} bytes, which is the limit.`;
  return class extends WebSocket {
    override close(code?: number, reason?: string | Buffer): void {
      super.close(code, code === TOO_BIG ? tooBig : reason);
    }
  } as typeof WebSocket;
}

/**
 * Node keeps requests to upgrade away from Fastify. Handing them over puts them through the same checks as any other
 * request. Returns, for each such request, the bytes that followed its headers.
 */
function routeUpgrades(app: FastifyInstance): WeakMap<IncomingMessage, Buffer> {
  const heads = new WeakMap<IncomingMessage, Buffer>();
  app.server.on('upgrade', (request: IncomingMessage, socket: Socket, head: Buffer) => {
    heads.set(request, head);
    const response = new ServerResponse(request);
    response.shouldKeepAlive = false;
    response.assignSocket(socket.on('error', ignoreError));
    response.on('finish', () => socket.destroySoon());
    app.routing(request, response);
  });
  return heads;
}

/** Returns the open connections, as a set that stays up to date. */
export function addWebSocket(
  app: FastifyInstance,
  host: HostApi,
  allowedOrigins: readonly string[],
  log: Logger,
): ReadonlySet<Connection> {
  const { maxMessageBytes, keepAliveSeconds } = host.limits;
  const isAllowed = originCheck(allowedOrigins);
  const connections = new Set<WebConnection>();

  const options = {
    noServer: true,
    WebSocket: socketNamingLimit(maxMessageBytes),
    maxPayload: maxMessageBytes,
    closeTimeout: LINGER_MS,
    clientTracking: false,
    autoPong: false,
    // One frame for each connection in a turn of the event loop, so that a flood delays nobody.
    allowSynchronousEvents: false,
    handleProtocols: (offered: Set<string>) => offered.has(SUBPROTOCOL) && SUBPROTOCOL,
  };
  const server = new WebSocketServer(options);
  const heads = routeUpgrades(app);

  // A function of its own, so that no listener keeps the HTTP request, which would be a third of a player's memory.
  function accept(accepted: AcceptedSocket): void {
    const { webSocket } = accepted;
    const framing = webSocket.protocol === SUBPROTOCOL ? jsonFraming : new TextFraming();
    const connection = new WebConnection(accepted, framing, host, log);
    connections.add(connection);
    webSocket.on('error', ignoreError).on('close', () => {
      connections.delete(connection);
      connection.drop();
    });
  }

  app.get<{ Querystring: Record<string, unknown> }>('/ws', (request, reply) => {
    const { raw, socket, query, ip } = request;
    if (!isAllowed(request.headers.origin, request.host))
      return reply.code(403).send('A page from another origin may not connect. The host can use --allow-origin.\n');
    const head = heads.get(raw);
    if (!head) return reply.code(426).header('upgrade', 'websocket').send('This is a WebSocket.\n');
    reply.hijack().raw.detachSocket(socket);
    server.handleUpgrade(raw, socket, head, (webSocket) =>
      accept({
        webSocket,
        socket,
        address: normalizeIP(ip),
        wantsMap: query.map === '1',
        wantsPages: query.pages === '1',
        wantsBlocks: query.blocks === '1',
      }),
    );
    return reply;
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
