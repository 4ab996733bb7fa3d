import { expect, test } from 'vitest';
import { rushlight } from '../support/process.ts';
import { startServer } from '../support/server.ts';
import { MILL_ONLY } from '../support/worlds.ts';

test('mute and ban reach a player on a running server, and are logged', async () => {
  const server = await startServer(MILL_ONLY);
  const admin = (...args) => rushlight(['admin', ...args, '--data', server.data]);
  const bo = await server.guest('Bo', 'join mill');
  expect(await admin('mute', 'bo')).toEqual({ code: 0, stdout: 'Bo is now muted.\n', stderr: '' });
  await bo.hear('An admin has muted you.');
  expect((await bo.send('say hello')).ok).toBe(false);

  await admin('ban', 'Bo');
  await bo.hear('An admin has banned you');
  expect(await bo.closed).toBe(4002);

  const [unknown, log] = await Promise.all([admin('grant', 'Nobody'), admin('log')]);
  expect(unknown).toEqual({ code: 1, stdout: '', stderr: 'rushlight: There is no account called Nobody.\n' });
  expect(log.stdout.replace(/^\S+ +/gm, '')).toBe('the host: mute Bo\nthe host: ban Bo\n');
});
