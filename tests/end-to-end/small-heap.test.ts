import { expect, test } from 'vitest';
import { startServer } from '../support/server.ts';
import { MILL } from '../support/worlds.ts';

const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const worldOf = (parts) => JSON.stringify({ rushlight: 1, start: 'r0', rooms: { r0: {} }, ...parts });
const roomsOf = (count) => ({ rooms: Object.fromEntries(many(count, (index) => [`r${index}`, {}])) });

test('a world that the heap has no room for is refused, and the server plays on', async () => {
  const worlds = {
    'mill.json': MILL,
    'large.json': worldOf(roomsOf(15_000)),
    'vast.json': worldOf(roomsOf(100_000)),
    // It is small until its rules are indexed.
    'wordy.json': worldOf({ rules: [{ on: many(100_000, (index) => `verb${index} X`), do: "END('won')" }] }),
  };
  const server = await startServer({ worlds, env: { NODE_OPTIONS: '--max-old-space-size=96' } });
  const ana = await server.guest('Ana');
  const refusal = { ok: false, text: expect.stringContaining('cannot open so large') };
  expect(await ana.send('new vast')).toMatchObject(refusal);
  expect((await ana.do('new large')).state.room.id).toBe('r0');
  expect(await ana.send('/new wordy')).toMatchObject(refusal);
  expect((await ana.do('/new mill')).state.room.name).toBe('Yard');
});
