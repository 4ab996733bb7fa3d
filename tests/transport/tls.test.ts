import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from 'node:tls';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../support/files.ts';
import { rushlight } from '../support/process.ts';
import { lacks } from '../support/programs.ts';
import { startServer } from '../support/server.ts';
import { openWebSocket, RawClient } from './support/clients.ts';
import { reply, standIn, until } from './support/stand-in.ts';
import { WORLDS } from './support/worlds.ts';

const SELF_SIGNED =
  'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -keyout key.pem -out cert.pem ' +
  '-subj /CN=test -addext subjectAltName=IP:127.0.0.1';

function certificateFiles() {
  const cwd = scratchFolder();
  execFileSync('openssl', SELF_SIGNED.split(' '), { cwd, stdio: 'ignore' });
  return { cert: join(cwd, 'cert.pem'), key: join(cwd, 'key.pem') };
}

async function secured() {
  const files = certificateFiles();
  const tls = { cert: readFileSync(files.cert), key: readFileSync(files.key) };
  const dial = (port: number) => new RawClient(connect({ host: '127.0.0.1', port, ca: tls.cert }));
  return { ...(await standIn({ tls })), ca: tls.cert, dial };
}

describe.skipIf(lacks('openssl'))('TLS', () => {
  test('is turned on by two flags, and reached by openssl, and by connect if it trusts the certificate', async () => {
    const { cert, key } = certificateFiles();
    const server = await startServer({ worlds: WORLDS, args: ['--tls-cert', cert, '--tls-key', key] });
    const input = 'guest\njoin mill\nquit\n';
    const dial = ['s_client', '-quiet', '-connect', `127.0.0.1:${server.telnetPort}`];
    expect(execFileSync('openssl', dial, { input, stdio: 'pipe' }).toString()).toContain('> Yard');
    const trusting = await rushlight(['connect', server.url], { input, env: { NODE_EXTRA_CA_CERTS: cert } });
    expect(trusting.stdout).toContain('> Yard');
    expect((await rushlight(['connect', server.url], { input })).stderr).toMatch(/self.signed/);
  });

  test('carries telnet, with a half-close', async () => {
    const { telnet, lines, dial } = await secured();
    const client = dial(telnet.port);
    await client.take('Name: ');
    client.socket.end('look\n');
    await expect.poll(() => lines[0]!.texts).toEqual(['look', '<half-close>']);
    lines[0]!.peer.deliver([reply('Seen.\n')]);
    lines[0]!.peer.close('quit');
    expect(await client.take('> ')).toBe('Seen.\r\n> ');
  });

  test('carries HTTP, with HSTS, and the WebSocket', async () => {
    const { web, dial, ca } = await secured();
    const client = dial(web.port);
    client.send('GET / HTTP/1.1\r\nHost: a\r\n\r\n');
    expect(await client.take('</title>')).toMatch(/strict-transport-security: max-age/i);
    const { frames } = await openWebSocket(`wss://127.0.0.1:${web.port}/ws`, [], { ca });
    expect(frames).toEqual(['Hello.\nName: ']);
  });

  test.each(['telnet', 'web'] as const)(
    'keeps plain text from the host, and does not delay closing: %s',
    async (kind) => {
      const server = await secured();
      const silent = new RawClient(server[kind].port);
      const plain = new RawClient(server[kind].port);
      plain.send('create eve password1\r\n');
      await until(() => plain.isClosed);
      await server[kind].close();
      await until(() => silent.isClosed);
      expect(server.lines).toEqual([]);
    },
  );
});
