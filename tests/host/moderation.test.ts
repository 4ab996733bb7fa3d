import { expect, test } from 'vitest';
import { startHost } from '../support/host.ts';
import { MILL_ONLY, names } from '../support/worlds.ts';

async function moderated() {
  const server = startHost(MILL_ONLY);
  const ana = await server.guest('Ana', 'register password1');
  const bo = await server.guest('Bo', 'join mill', 'get lamp');
  await server.admin('grant', 'ana');
  return { server, ana, bo };
}

test('the first visitor is no admin until the host says so, and no longer than that', async () => {
  const server = startHost(MILL_ONLY);
  const ana = await server.guest('Ana');
  await server.guest('Bo');
  for (const line of ['announce hi', 'mute Bo', 'ban Bo', 'reset mill', 'kick Bo'])
    expect((await ana.send(line)).ok, line).toBe(false);
  await expect(server.admin('grant', 'Ana')).rejects.toThrow('is a guest');
  await expect(server.admin('grant', 'Nobody')).rejects.toThrow('There is no account called Nobody.');

  await ana.do('register password1');
  await server.admin('grant', 'Ana');
  expect((await ana.do('help')).text).toContain('Admin: announce');
  await server.admin('revoke', 'Ana');
  expect((await ana.send('announce hi')).ok).toBe(false);
});

test('an admin can announce, mute, reset, kick and ban, and each act is logged', async () => {
  const { server, ana, bo } = await moderated();
  await ana.do('announce Tea at four', 'mute bo');
  await bo.hear('[Server] Ana announces: Tea at four');
  expect((await bo.send('say hello')).text).toContain('muted');
  await ana.do('unmute Bo', 'reset mill');
  expect(names((await bo.do('say hello')).state.room.items)).toContain('lamp');

  await ana.do('kick Bo');
  expect(await bo.closed).toBe(4002);
  const back = await server.connect();
  expect((await back.resume(bo.token)).ok).toBe(true);
  await ana.do('ban Bo');
  await back.closed;
  const banned = await server.connect();
  expect((await banned.resume(bo.token)).text).toContain('banned');
  expect((await banned.send(`connect Bo ${bo.returnCode}`)).text).toContain('banned');
  await ana.do('unban Bo');
  expect((await banned.resume(bo.token)).ok).toBe(true);

  const log = [...server.store.adminLog.all()].map(({ admin, act, subject }) => `${admin}: ${act} ${subject}\n`);
  expect(log.join('')).toBe(
    'the host: grant Ana\nAna: announce Tea at four\nAna: mute Bo\nAna: unmute Bo\nAna: reset mill\nAna: kick Bo\nAna: ban Bo\nAna: unban Bo\n',
  );
});

test('resetting a password ends the session and the tokens that the old one gave', async () => {
  const { server, ana } = await moderated();
  const [password] = /\S+$/.exec(await server.admin('reset-password', 'Ana'));
  expect(await ana.closed).toBe(4002);
  const back = await server.connect();
  expect((await back.resume(ana.token)).ok).toBe(false);
  expect((await back.send('connect Ana password1')).ok).toBe(false);
  await back.do(`connect Ana ${password}`);
});
