import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { startListening } from '../../support/listening.ts';
import { startServer } from '../../support/server.ts';
import { MILL_ONLY } from '../../support/worlds.ts';

async function answerTo(port, path, headers) {
  const [response] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response');
  return response.resume();
}

test('a server on loopback answers only to local names and its public URL', async () => {
  const server = await startServer({ ...MILL_ONLY, args: ['--public-url', 'https://mud.example'] });
  const hosts = {
    'localhost:1': true,
    '127.0.0.1': true,
    '[::1]:2': true,
    'MUD.example': true,
    'evil.example': false,
    'localhost.evil.example': false,
  };
  for (const [host, isOurs] of Object.entries(hosts)) {
    for (const path of ['/', '/metrics', '/api/worlds'])
      expect((await answerTo(server.port, path, { host })).statusCode, host).toBe(isOurs ? 200 : 403);
    const socket = server.connect('/ws', { origin: `http://${host}`, headers: { host } });
    expect(
      await socket.then(
        () => true,
        () => false,
      ),
      host,
    ).toBe(isOurs);
  }
});

test('a page’s address works with a slash after it', async () => {
  const server = await startListening(MILL_ONLY);
  for (const page of ['admin', 'studio'])
    expect((await fetch(`${server.url}/${page}/?a=1`)).url).toBe(`${server.url}/${page}?a=1`);
});
