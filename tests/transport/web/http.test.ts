import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { RawClient } from '../support/clients.ts';
import { standIn } from '../support/stand-in.ts';

const metrics = { isPublic: false, contentType: 'text/plain; version=0.0.4', render: async () => 'up 1\n' };

async function started(options = {}) {
  const server = await standIn(options);
  const get = (path: string, headers = {}) => fetch(`http://127.0.0.1:${server.web.port}${path}`, { headers });
  return { ...server, get };
}

test('the client is served under a strict policy that works over plain HTTP', async () => {
  const { get } = await started();
  const response = await get('/');
  expect(await response.text()).toBe('<title>Client</title>');
  expect(response.headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(response.headers.get('content-security-policy')).not.toMatch(/unsafe|upgrade-insecure/);
  expect(response.headers.get('x-content-type-options')).toBe('nosniff');
  expect(response.headers.has('strict-transport-security')).toBe(false);
});

test('an offer to upgrade to anything but a WebSocket is passed over', async () => {
  const { web } = await standIn();
  const client = new RawClient(web.port);
  client.send('GET /healthz HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: h2c\r\n\r\n');
  expect(await client.take('\r\n')).toBe('HTTP/1.1 200 OK\r\n');
});

test('a request for a WebSocket passes the same checks as any other', async () => {
  const { web } = await standIn({ limits: { requestsPerMinute: 2 } });
  const headers = `Host: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==`;
  const statuses = [];
  for (const path of ['/absent', '/ws', '/ws']) {
    const client = new RawClient(web.port);
    client.send(`GET ${path} HTTP/1.1\r\n${headers}\r\n\r\n`);
    statuses.push((await client.take('\r\n')).split(' ')[1]);
  }
  expect(statuses).toEqual(['404', '101', '429']);
});

test('a sender whose large body is refused can finish sending it, and read the refusal', async () => {
  const { web } = await standIn();
  const sending = request({ host: '127.0.0.1', port: web.port, path: '/absent', method: 'POST' });
  const [[response]] = await Promise.all([
    once(sending, 'response'),
    once(sending.end(Buffer.alloc(2 ** 25)), 'finish'),
  ]);
  expect(response.resume().statusCode).toBe(404);
});

test('health follows the store, and the worlds are listed', async () => {
  const { get, store, host } = await started();
  expect(await (await get('/api/worlds')).json()).toEqual(host.worlds());
  expect((await get('/healthz')).status).toBe(200);
  store.isHealthy = false;
  expect((await get('/healthz')).status).toBe(503);
});

test.each([
  [false, {}, 200],
  [false, { 'x-forwarded-for': '127.0.0.1' }, 403],
  [false, { forwarded: 'for=192.0.2.7' }, 403],
  [true, { 'x-forwarded-for': '192.0.2.7' }, 200],
])('metrics, public: %s, asked for with %j, answer %i', async (isPublic, headers, status) => {
  const { get } = await started({ metrics: { ...metrics, isPublic }, trustProxy: true });
  const response = await get('/metrics', headers);
  expect([response.status, (await response.text()) === 'up 1\n']).toEqual([status, status === 200]);
});

test('a failure is logged without its address, and the caller learns nothing of it', async () => {
  const { get, logged } = await started({ metrics: { ...metrics, render: () => Promise.reject(new Error('inner')) } });
  const response = await get('/metrics?join=K7Q2MX9P');
  await get('/?join=K7Q2MX9P');
  expect([response.status, await response.text()]).toEqual([500, 'Something went wrong on the server.\n']);
  expect(logged).toEqual([expect.stringContaining('inner')]);
  expect(logged.join()).not.toContain('K7Q2MX9P');
});

test('requests of every kind count towards the limit, which is named', async () => {
  const { get } = await started({ limits: { requestsPerMinute: 3 } });
  const statuses = [];
  for (const path of ['/', '/absent', '/ws', '/api/worlds', '/absent']) statuses.push((await get(path)).status);
  expect(statuses).toEqual([200, 404, 426, 429, 429]);
  expect(await (await get('/')).text()).toContain('3 requests a minute');
});

test('a lifted limit is no limit', async () => {
  const { get } = await started({ limits: { requestsPerMinute: Number.POSITIVE_INFINITY } });
  expect((await get('/')).headers.has('x-ratelimit-limit')).toBe(false);
});

test.each([
  'GET /../absent HTTP/1.1',
  'GET /%2e%2e/%2e%2e/absent HTTP/1.1',
  'GET /%00 HTTP/1.1',
  'GET /%zz HTTP/1.1',
  `GET /${'x'.repeat(300)} HTTP/1.1`,
  `GET /${'x'.repeat(20_000)} HTTP/1.1`,
  'DELETE /api/worlds HTTP/1.1',
  '\xff\xfd\x18look',
])('a bad request is refused as the caller’s fault: %#', async (request) => {
  const { web, logged } = await standIn();
  const client = new RawClient(web.port);
  client.send(`${request}\r\nHost: a\r\n\r\n`);
  expect(await client.take('\r\n')).toMatch(/^HTTP\/1.1 4\d\d /);
  expect(logged).toEqual([]);
});
