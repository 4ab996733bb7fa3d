// Stands between a client and a port, as a phone's network does. It can go silent with its sockets still open.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

export async function startRelay(port) {
  const sockets = new Set();
  const silenced = new Set();
  const server = createServer((client) => {
    const upstream = connect(port, '127.0.0.1');
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      sockets.add(from);
      from.on('error', () => {});
      from.on('data', (data) => silenced.has(from) || to.write(data));
      from.on('close', () => silenced.has(from) || to.end());
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return {
    port: server.address().port,
    /** Nothing more crosses the connections that there are now, not even their closing. New ones work. */
    goSilent() {
      for (const socket of sockets) silenced.add(socket);
    },
  };
}
