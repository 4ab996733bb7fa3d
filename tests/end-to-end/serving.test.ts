// What only the whole program can show: its flags, its files and its transports, joined to the host.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { socketClient } from '../support/clients.ts';
import { startServer } from '../support/server.ts';
import { MILL, MILL_ONLY } from '../support/worlds.ts';

test('a changed world is picked up for new games, and a broken edit leaves the old one', async () => {
  const server = await startServer({ worlds: { 'mill.json': MILL, 'bad.map': '[{"name": 1' } });
  expect(server.output.stderr).toMatch(/bad\.map:1:\d+/);
  const file = join(server.maps, 'mill.json');
  const ana = await server.guest('Ana', 'join mill');
  const bo = await server.guest('Bo');
  const titles = async () => (await bo.do('worlds')).lobby.worlds.map(({ title }) => title);

  writeFileSync(file, JSON.stringify({ ...MILL, title: 'Mill II', start: 'shed' }));
  writeFileSync(join(server.maps, 'new.json'), JSON.stringify({ ...MILL, title: 'Fresh' }));
  await expect.poll(titles).toEqual(['Mill II', 'Fresh']);
  expect((await ana.do('look')).state).toMatchObject({ title: 'The Mill', room: { id: 'yard' } });

  for (const broken of ['{"rushlight": 1, "start": ', '{}']) {
    server.output.stderr = '';
    writeFileSync(file, broken);
    await expect.poll(() => server.output.stderr).toContain('last good version stays');
    expect((await bo.do('new mill')).state.room.id).toBe('shed');
  }
});

test('a player moves from a WebSocket to telnet, and the server counts, limits and invites as it was told', async () => {
  const args = ['--public-url', 'https://mud.example/play/', '--max-connections-per-address', '2'];
  const server = await startServer({ ...MILL_ONLY, args });
  const get = async (path) => (await fetch(server.url + path)).text();
  const ana = await server.guest('Ana', 'new mill', 'get lamp');
  const { code, link } = (await ana.do('invite')).invite;
  expect(link).toBe(`https://mud.example/play/?join=${code}`);
  expect(await get('/api/worlds')).not.toContain(code);
  expect(await get('/metrics')).toMatch(/^rushlight_games_in_memory 1$/m);

  const telnet = await server.telnet();
  const third = await socketClient(server.telnetPort);
  await third.closed;
  expect(third.text).toContain('limit of 2 connections');

  await telnet.send(`connect Ana ${ana.returnCode}`, 'What would you like to do? ');
  expect(await ana.closed).toBe(4001);
  await telnet.send('drop lamp', 'You drop the lamp.');
  await telnet.send('quit', 'Goodbye!');
  await telnet.closed;
  expect(await get('/metrics')).toMatch(/^rushlight_games_in_memory 0$/m);
});
