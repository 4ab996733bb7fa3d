import { expect, test } from 'vitest';
import { startHost } from '../support/host.ts';
import { MILL_ONLY, names } from '../support/worlds.ts';

/** Everyone is in the yard, up to date, and has heard nothing yet. */
async function gathering(size) {
  const server = startHost(MILL_ONLY);
  const players = [];
  for (let index = 0; index < size; index++) {
    const player = await server.connect({ wantsMap: true });
    await player.do(`guest P${index}`, 'join mill');
    players.push(player);
  }
  await server.pass(2000);
  const [actor, ...others] = players;
  const heard = others.map(({ events }) => events.length);
  return { server, actor, others, newEvents: () => others.map(({ events }, index) => events.slice(heard[index])) };
}

test('among sixteen, State comes with the event', async () => {
  const { server, actor, newEvents } = await gathering(16);
  await actor.do('get lamp');
  await server.pass(2000);
  for (const events of newEvents())
    expect(events).toMatchObject([{ text: 'P0 picks up the lamp.\n', state: { room: { items: { length: 2 } } } }]);
});

test('among more, text comes at once, and one State within two seconds serves for any number of changes', async () => {
  const { server, actor, others, newEvents } = await gathering(17);
  const { state } = await actor.do('get lamp', 'west', 'east', 'get key');
  expect(names(state.inventory)).toEqual(['lamp', 'key']);
  for (const events of newEvents()) {
    expect(events.map(({ text }) => text).join('')).toMatch(/lamp.*west.*arrives.*key/s);
    expect(events.filter(({ state }) => state)).toEqual([]);
  }

  await server.pass(2000);
  for (const other of others) expect(names(other.state.room.items)).toEqual(['tag']);
  await server.pass(10_000);
  for (const events of newEvents()) expect(events.filter(({ state }) => state)).toHaveLength(1);
});

test('a crowd that never rests is kept up to date, a share at a time', async () => {
  const { server, actor, newEvents } = await gathering(31);
  const counts = () => newEvents().map((events) => events.filter(({ state }) => state).length);
  for (let tick = 0; tick < 8; tick++) {
    const before = counts();
    await actor.do(tick % 2 ? 'east' : 'west');
    await server.pass(250);
    expect(counts().filter((count, index) => count > before[index]).length).toBeLessThanOrEqual(5);
  }
  expect(new Set(counts())).toEqual(new Set([1, 2]));
});

test("maps that are made together are each their own player's", async () => {
  const { server, actor, others } = await gathering(20);
  await others[0].do('west');
  await others[6].do('west', 'east');
  await actor.do('west');
  await server.pass(2000);
  for (const { state, session } of others) expect(state).toEqual(session.currentState());
  expect(others[0].state.map.rooms.find(({ id }) => id === 'lane').players).toEqual(['P0']);
});

test('whoever has had a reply since, or has gone, is sent no State', async () => {
  const { server, actor, others, newEvents } = await gathering(20);
  await actor.do('get lamp');
  await others[0].do('leave');
  await others[1].do('look');
  await server.pass(2000);
  const pushed = newEvents().map((events) => events.some(({ state }) => state !== undefined));
  expect(pushed.slice(0, 3)).toEqual([false, false, true]);
});
