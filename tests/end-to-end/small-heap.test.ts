import { expect, test } from 'vitest';
import { startServer } from '../support/server.ts';
import { MILL } from '../support/worlds.ts';

test('a world that the heap has no room for is refused, and the server plays on', async () => {
  const rooms = Object.fromEntries(Array.from({ length: 150_000 }, (_, index) => [`r${index}`, {}]));
  const worlds = { 'mill.json': MILL, 'vast.json': JSON.stringify({ rushlight: 1, start: 'r0', rooms }) };
  const server = await startServer({ worlds, env: { NODE_OPTIONS: '--max-old-space-size=64' } });
  const ana = await server.guest('Ana');
  expect(await ana.send('new vast')).toMatchObject({
    ok: false,
    text: expect.stringContaining('cannot open so large'),
  });
  expect((await ana.do('new mill')).state.room.name).toBe('Yard');
});
