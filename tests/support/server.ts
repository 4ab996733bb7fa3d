// Starts the built server for one test, on free ports of the loopback address. It is stopped when the test ends.
import { onTestFinished } from 'vitest';
import { signInAsGuest, telnetClient, webSocketClient } from './clients.ts';
import { scratchFolder } from './files.ts';
import { ENTRY, launch } from './process.ts';

/**
 * `worlds` maps file names to contents, for a scratch maps folder; `maps` is a path; with neither, the bundled worlds
 * are served. Passwords are hashed cheaply, unless `args` says otherwise. `wrapper` is a command to run it under.
 */
export async function startServer({
  worlds,
  maps = worlds && scratchFolder(worlds),
  data = scratchFolder(),
  args = [],
  env = {},
  wrapper = [],
} = {}) {
  const fixed = [
    'serve',
    '--data',
    data,
    '--hash-cost',
    '4',
    '--check-seconds',
    '100',
    '--draft-seconds',
    '100',
    ...(maps ? ['--maps', maps] : []),
  ];
  const start = (port, telnetPort, more) =>
    launch(
      [
        ...wrapper,
        process.execPath,
        ENTRY,
        ...fixed,
        '--port',
        `${port}`,
        '--telnet-port',
        `${telnetPort}`,
        ...args,
        ...more,
      ],
      env,
    );

  const server = {
    ...(await start(0, 0, [])),
    data,
    maps,
    /** Stops it with `signal`, and starts it again on the same ports and data. */
    async restart(signal = 'SIGKILL', moreArgs = []) {
      await server.stop(signal);
      Object.assign(server, await start(server.port, server.telnetPort, moreArgs));
    },
    /** A `rushlight.v1` client, at the name prompt. */
    connect: (path = '/ws', options = {}) => webSocketClient(`ws://127.0.0.1:${server.port}${path}`, options),
    /** A `rushlight.v1` client that has signed in as a guest, and then sent these lines. */
    guest: async (name, ...lines) => signInAsGuest(await server.connect(), name, lines),
    telnet: () => telnetClient(server.telnetPort),
  };
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}
