// What the telnet and web listeners share: opening a port, and closing it whatever its clients do.
import { once } from 'node:events';
import type { AddressInfo, Server, Socket } from 'node:net';
import type { Logger } from 'pino';
import type { Limits } from '../host/contract/limits.ts';
import type { Connection } from './connection.ts';

export interface ListenOptions {
  readonly host: string;
  readonly port: number;
  readonly tls?: { readonly cert: Buffer; readonly key: Buffer };
  readonly log: Logger;
}

export interface Listener {
  readonly port: number;
  /** By the time that this resolves, the host has been told that every connection is gone. */
  close(): Promise<void>;
}

/** How long a TLS handshake or an HTTP request's headers may take to arrive. */
export const HANDSHAKE_MS = 15_000;

const SHUTDOWN_MS = 1000;

/** Sockets beyond the host's own cap: those still shaking hands, and those being told that it is full. */
const SPARE_SOCKETS = 1000;

/** Enough for everyone to come back at once after a restart. The kernel may allow fewer. */
const BACKLOG = 4096;

export async function listen(
  server: Server,
  connections: ReadonlySet<Connection>,
  limits: Limits,
  { host, port, log }: ListenOptions,
): Promise<Listener> {
  const sockets = new Set<Socket>();
  function forget(this: Socket): void {
    sockets.delete(this);
  }
  server.on('connection', (socket) => sockets.add(socket.on('close', forget)));
  server.maxConnections = limits.maxConnections + SPARE_SOCKETS;

  await once(server.listen({ host, port, backlog: BACKLOG }), 'listening');
  server.on('error', (error) => log.error({ err: error }, 'could not accept a connection'));

  return {
    port: (server.address() as AddressInfo).port,
    async close(): Promise<void> {
      const deadline = setTimeout(() => {
        for (const socket of sockets) socket.destroy();
      }, SHUTDOWN_MS);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(deadline);
      for (const connection of connections) connection.drop();
    },
  };
}
