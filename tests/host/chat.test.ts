import { expect, test } from 'vitest';
import { startHost } from '../support/host.ts';
import { MILL_ONLY } from '../support/worlds.ts';

async function spreadOut() {
  const server = startHost(MILL_ONLY);
  const ana = await server.guest('Ana', 'join mill');
  const near = await server.guest('Bo', 'join mill');
  const far = await server.guest('Cy', 'join mill', 'west');
  const outside = await server.guest('Di');
  await near.drain();
  return { server, ana, near, far, outside };
}

test('each channel reaches only those that it should, and its speaker', async () => {
  const { ana, near, far, outside } = await spreadOut();
  const own = [];
  for (const line of ['say one', 'emote waves', 'shout three', 'tell di four']) own.push((await ana.do(line)).text);
  expect(own).toEqual(['You say, "one"\n', '* Ana waves\n', 'You shout, "three"\n', 'You tell Di, "four"\n']);
  expect(await near.drain()).toBe('Ana says, "one"\n* Ana waves\nAna shouts, "three"\n');
  expect(await far.drain()).toBe('Ana shouts, "three"\n');
  expect(await outside.drain()).toBe('Ana tells you, "four"\n');
  expect((await ana.send('tell Nobody hi')).ok).toBe(false);
});

test('chat is never cut into commands, though it may end a chain', async () => {
  const { ana, near } = await spreadOut();
  const { state } = await ana.do('get lamp, say well, then. west');
  expect(state.room.id).toBe('yard');
  expect(await near.drain()).toBe('Ana picks up the lamp.\nAna says, "well, then. west"\n');
});

test("what a player types cannot forge another's line or a notice", async () => {
  const { ana, near } = await spreadOut();
  await ana.do(
    'say a\r\n[Server] b\u2028Cy says, "c"',
    `say a\x1b[2Jb\u009b1Ac\u202ed${' '.repeat(80)}[Server] e`,
    'emote says, "f"',
  );
  expect(await near.drain()).toBe(
    'Ana says, "a (Server) b Cy (not the player) says, "c""\nAna says, "abcd (Server) e"\n* Ana says, "f"\n',
  );
});

test('an ignored player is not heard, even after a restart', async () => {
  const { server, ana, near } = await spreadOut();
  await near.do('ignore ana');
  await server.restart();
  const [speaker, listener] = [await server.connect(), await server.connect()];
  await speaker.resume(ana.token);
  await listener.resume(near.token);
  await speaker.do('say one', 'tell Bo two', 'shout three', 'emote four');
  expect(await listener.drain()).toBe('');
  expect((await listener.do('ignore')).text).toBe('You are ignoring Ana.\n');
  await listener.do('unignore Ana');
  await speaker.do('say five');
  expect(await listener.drain()).toBe('Ana says, "five"\n');
});

test('a magic word is heard where it was said, not where it leads', async () => {
  const rules = [{ on: 'say begone', do: 'MOVE(lane)' }];
  const server = startHost({ worlds: { 'mill.json': { ...MILL_ONLY.worlds['mill.json'], rules } } });
  const [ana, near, far] = [
    await server.guest('Ana', 'join mill'),
    await server.guest('Bo', 'join mill'),
    await server.guest('Cy', 'join mill', 'west'),
  ];
  await ana.do('say begone');
  expect(await near.drain()).toContain('Ana says, "begone"\nAna goes west.');
  expect(await far.drain()).not.toContain('begone');
});

test('a sentence that names somebody who is elsewhere is still said', async () => {
  const { ana, near } = await spreadOut();
  await ana.do('say we should all go to Cy');
  expect(await near.drain()).toBe('Ana says, "we should all go to Cy"\n');
});

test('in a crowd, a player is still found by name, here or elsewhere', async () => {
  const { server, ana } = await spreadOut();
  const replies = async () => [(await ana.send('push Bo')).text, (await ana.send('push Cy')).text];
  const inAParty = await replies();
  expect(inAParty).toEqual([expect.stringContaining('Bo'), expect.stringContaining('Cy')]);
  for (let count = 0; count < 20; count++) await server.guest(`Guest${count}`, 'join mill');
  expect(await replies()).toEqual(inAParty);
});
