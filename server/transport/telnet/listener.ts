// The telnet port.
import { createServer, type Server, type Socket } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { normalizeIP } from '@fastify/rate-limit';
import type { HostApi } from '../../host/contract/peer.ts';
import { HANDSHAKE_MS, type Listener, type ListenOptions, listen } from '../listener.ts';
import { TelnetConnection } from './connection.ts';

export async function listenTelnet(host: HostApi, options: ListenOptions): Promise<Listener> {
  const { limits } = host;
  const connections = new Set<TelnetConnection>();

  function accept(socket: Socket): void {
    // A script may send its lines and shut its half of the connection, and still wants the replies.
    socket.allowHalfOpen = true;
    const address = normalizeIP(socket.remoteAddress ?? '');
    const connection = new TelnetConnection(socket, address, host, options.log);
    const forget = (): void => {
      connections.delete(connection);
      connection.drop();
    };
    connections.add(connection);
    socket.on('error', forget).on('close', forget);
  }

  // TCP's own keep-alive finds dead links with no timer here, and no bytes that netcat would print.
  const tcp = { noDelay: true, keepAlive: true, keepAliveInitialDelay: limits.keepAliveSeconds * 1000 };
  const server: Server = options.tls
    ? createTlsServer({ ...tcp, ...options.tls, handshakeTimeout: HANDSHAKE_MS }, accept).on(
        'tlsClientError',
        (_error, socket) => socket.destroy(),
      )
    : createServer(tcp, accept);
  return listen(server, connections, limits, options);
}
