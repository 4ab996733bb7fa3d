import { expect, test } from 'vitest';
import { runOperation } from '../../server/cli/admin.ts';
import { COMMANDS } from '../../server/host/commands/index.ts';
import { grant, revoke } from '../../server/host/operations/accounts.ts';
import { OPERATIONS } from '../../server/host/operations/index.ts';
import { startHost } from '../support/host.ts';
import { startServer } from '../support/server.ts';
import { MILL_ONLY } from '../support/worlds.ts';

test('every admin route and command is shut to strangers, to players, and at once to a revoked admin', async () => {
  const server = startHost(MILL_ONLY);
  const ana = await server.guest('Ana', 'register password1');
  const bo = await server.guest('Bo', 'register password1', 'join mill');
  const routes = server.host.endpoints.map(({ method, path }) => `${method} ${path}`);
  const adminRoutes = routes.filter((route) => route.includes(' admin/'));
  const commands = [...COMMANDS].flatMap(([name, { group }]) => (group === 'Admin' ? name : []));
  for (const { name } of OPERATIONS.filter(({ who }) => who === 'admin')) {
    expect(adminRoutes).toContain(`POST admin/${name}`);
    expect(COMMANDS.has(name), name).toBe(true);
  }

  runOperation(server.data, grant, ['Ana']);
  for (const route of adminRoutes)
    expect([401, 403, 500], route).not.toContain((await server.request(ana, route)).status);
  for (const name of commands) expect((await ana.send(`/${name}`)).text, name).not.toContain('Only an admin');
  runOperation(server.data, revoke, ['Ana']);
  const acts = server.store.adminLog.count();

  for (const route of routes) {
    for (const token of ['', 'made-up']) expect((await server.request({ token }, route)).status, route).toBe(401);
  }
  for (const client of [ana, bo]) {
    for (const route of adminRoutes) expect((await server.request(client, route)).status, route).toBe(403);
    for (const name of commands)
      expect((await client.send(`/${name} Bo`)).text, name).toBe('Only an admin can do that.\n');
    expect((await client.do('help')).text).not.toContain('Admin:');
  }
  expect(server.store.adminLog.count()).toBe(acts);
});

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
