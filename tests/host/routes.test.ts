import { expect, test } from 'vitest';
import { runOperation } from '../../server/cli/admin.ts';
import { grant } from '../../server/host/operations/accounts.ts';
import { startHost } from '../support/host.ts';
import { startServer } from '../support/server.ts';
import { MILL_ONLY } from '../support/worlds.ts';

test('a route acts only if its commit succeeds', async () => {
  const server = startHost(MILL_ONLY);
  const ana = await server.guest('Ana', 'register password1');
  const bo = await server.guest('Bo');
  await server.admin('grant', 'Ana');
  server.failNextCommit();
  expect((await server.request(ana, 'POST admin/mute', { name: 'Bo' })).status).toBe(503);
  await bo.do('say still here');
  expect((await server.request(ana, 'POST admin/mute', { name: 'Bo' })).status).toBe(200);
  expect((await bo.send('say hello')).ok).toBe(false);
});

test('over HTTP, each kind of bad request gets its own status, and a reason', async () => {
  const server = await startServer(MILL_ONLY);
  const ana = await server.guest('Ana', 'register password1');
  const bo = await server.guest('Bo', 'new mill');
  runOperation(server.data, grant, ['Ana']);
  async function ask({ token }, path, body) {
    const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
    const init = body === undefined ? { headers } : { headers, method: 'POST', body };
    const response = await fetch(`http://127.0.0.1:${server.port}/api/admin/${path}`, init);
    return [response.status, await response.json()];
  }
  const refused = (status, words) => [status, { error: expect.stringContaining(words) }];

  expect(await ask({}, 'announce', '{broken')).toEqual(refused(401, 'Bearer'));
  expect(await ask(bo, 'announce', '{broken')).toEqual(refused(403, 'Only an admin'));
  expect(await ask(ana, 'announce', '{broken')).toEqual(refused(400, 'JSON'));
  expect(await ask(ana, 'announce', '["Tea"]')).toEqual(refused(400, 'object'));
  expect(await ask(ana, 'announce', '{"text":" "}')).toEqual(refused(400, 'text'));
  expect(await ask(ana, 'announce', JSON.stringify({ text: 'a'.repeat(5000) }))).toEqual(refused(413, '4,096'));
  expect(await ask(ana, 'mute', '{"name":"Cy"}')).toEqual(refused(422, 'no account called Cy'));
  expect((await ask(ana, 'announce', JSON.stringify({ text: 'Tea\n\x1b[2Jnow' })))[0]).toBe(200);
  await bo.hear('Ana announces: Tea now');
  const players = [{ name: 'Bo', room: bo.state.room.name, idleSeconds: expect.any(Number) }];
  expect(await ask(ana, 'games')).toMatchObject([200, [{ code: bo.state.game, world: 'mill', players }]]);
});
