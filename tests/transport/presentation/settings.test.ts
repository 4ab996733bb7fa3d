import { expect, test } from 'vitest';
import { startListening } from '../../support/listening.ts';
import { PROMPT, WORLDS } from '../support/worlds.ts';

test("an account's settings shape its text on a later connection", async () => {
  const server = await startListening({ worlds: WORLDS });
  await (await server.connect()).do('create Ana password1', 'set colour on', 'set ascii on', 'set width 30', 'new 1');
  const ana = await server.telnet();
  const room = await ana.send('connect Ana password1', PROMPT);
  expect(room).toContain('\x1b[1m> Yard\x1b[0m\n\nA cafe table stands on wet\ncobbles.\n');
});

test('a client that declares a screen reader gets the map as sentences', async () => {
  const ana = await (await startListening({ worlds: WORLDS })).telnet();
  ana.write(Buffer.from('\xff\xfb\x18\xff\xfa\x18\x00MTTS 69\xff\xf0', 'latin1'));
  await ana.send('guest\r\nnew 1', PROMPT);
  expect(await ana.send('map', PROMPT)).toContain('You are here. Exits: north (unexplored).');
});
