// A host in the test's own process, behind the real transports, which is much quicker to start than a server.

import pino from 'pino';
import { onTestFinished } from 'vitest';
import { BUILT_CLIENT } from '../../server/cli/paths.ts';
import { listenTelnet } from '../../server/transport/telnet/listener.ts';
import { listenWeb } from '../../server/transport/web/listener.ts';
import { telnetClient, webSocketClient } from './clients.ts';
import { startHost } from './host.ts';

/** It takes and gives what `startHost` does. Its `port`, `telnetPort`, `url` and `telnet` are as `startServer` has them. */
export async function startListening(options) {
  const server = startHost({ addresses: () => ({ web: server.url, telnet: '' }), ...options });
  const settings = { host: '127.0.0.1', port: 0, log: pino({ level: 'silent' }) };
  const web = await listenWeb(server.host, { ...settings, clientFolder: BUILT_CLIENT, allowedOrigins: [] });
  const telnet = await listenTelnet(server.host, settings);
  onTestFinished(async () => {
    await server.stop();
    await Promise.all([web.close(), telnet.close()]);
  });
  return Object.assign(server, {
    port: web.port,
    telnetPort: telnet.port,
    url: `http://127.0.0.1:${web.port}`,
    telnet: () => telnetClient(telnet.port),
    /** A `rushlight.v1` client on a real socket, to this port or to a relay's. */
    dial: (port = web.port) => webSocketClient(`ws://127.0.0.1:${port}/ws?map=1`),
  });
}
