import { describe, expect, test } from 'vitest';
import { startHost } from '../support/host.ts';
import { MILL_ONLY, names, WIN_THE_MILL } from '../support/worlds.ts';

async function party() {
  const server = startHost(MILL_ONLY);
  const ana = await server.guest('Ana', 'join mill');
  const bo = await server.guest('Bo', 'join mill');
  await ana.hear('Bo arrives');
  return { server, ana, bo };
}

async function comeBack(server, { token }) {
  const client = await server.connect();
  return Object.assign(client, { recap: (await client.resume(token)).text });
}

test("alone, the text is exactly the world's own", async () => {
  const ana = await startHost(MILL_ONLY).guest('Ana', 'join mill');
  expect(await ana.do('look')).toMatchObject({
    text: '> Yard\n\nWet cobbles.\n\nItems: key, tag, lamp\n\nExits: north east down west\n\n',
    prompt: 'What would you like to do? ',
  });
  expect((await ana.do('say open')).text).toBe('An echo answers.\n');
});

describe('others are seen', () => {
  test('taking, dropping, leaving, arriving and fighting, each with the new state', async () => {
    const { ana, bo } = await party();
    expect((await bo.do('look')).text).toContain('Players: Ana\n');
    await ana.do('get lamp');
    expect(names((await bo.hear('Ana picks up the lamp.')).state.room.items)).toEqual(['key', 'tag']);
    await ana.do('drop lamp');
    expect(names((await bo.hear('Ana drops the lamp.')).state.room.items)).toEqual(['key', 'tag', 'lamp']);
    await ana.do('west');
    expect((await bo.hear('Ana goes west.')).state.room.players).toEqual([]);
    await bo.do('west');
    expect(names((await ana.hear('Bo arrives from the east.')).state.room.players)).toEqual(['Bo']);
    await bo.do('attack rat');
    await ana.hear(/Bo (hits|swings at and misses) the rat\.\nThe rat strikes back/);
  });

  test('but not from another room', async () => {
    const { ana, bo } = await party();
    await bo.do('west');
    await ana.do('get lamp', 'say psst', 'emote waves');
    expect(await bo.drain()).toBe('');
  });

  test('a door that changes is announced on both sides', async () => {
    const lock = { on: 'slam', do: "SET(gate, 'locked', TRUE)" };
    const mill = MILL_ONLY.worlds['mill.json'];
    const server = startHost({ worlds: { 'mill.json': { ...mill, rules: [lock] } } });
    const ana = await server.guest('Ana', 'join mill', 'get key', 'unlock gate');
    const bo = await server.guest('Bo', 'join mill', 'north');
    const cy = await server.guest('Cy', 'join mill');
    await ana.do('slam');
    expect((await bo.hear('The way south locks.')).state.room.exits[0].locked).toBe(true);
    expect((await cy.hear('The way north locks.')).text).toContain('Ana tries "slam".');
  });
});

test.for([
  [0, 0],
  [20, 2000],
])('a map shows a companion move out of sight, with %i others about, within %i ms', async ([others, withinMs]) => {
  const { server, ana } = await party();
  for (let other = 0; other < others; other++) await server.guest(`Guest${other}`, 'join mill');
  await ana.do('get key', 'unlock gate');
  const cy = await server.connect({ wantsMap: true });
  await cy.do('guest Cy', 'join mill', 'north', 'south', 'west');
  await ana.do('north');
  await server.pass(withinMs);
  expect(cy.state.map.rooms.find(({ id }) => id === 'floor').players).toEqual(['Ana']);
});

test('when two reach for one item at once, one gets it', async () => {
  const { ana, bo } = await party();
  const replies = await Promise.all([ana.send('get lamp'), bo.send('get lamp')]);
  expect(replies.map(({ ok }) => ok).sort()).toEqual([false, true]);
  expect(replies.flatMap(({ state }) => names(state.inventory))).toEqual(['lamp']);
});

test('one key admits the party, from either side, awake or asleep', async () => {
  const { ana, bo } = await party();
  expect((await bo.send('east')).text).toContain('You need the tag');
  await ana.do('get tag');
  await bo.do('east', 'west');
  await ana.do('east', 'quit');
  await bo.do('east', 'get tag', 'west', 'west');
  expect(bo.state.room.id).toBe('lane');
});

test('a key that is carried away shuts the way again, and those outside are shown', async () => {
  const { ana, bo } = await party();
  await ana.do('get tag', 'east', 'drop tag');
  await bo.hear(({ state }) => state?.room.players.length === 0 && state.room.exits[1].locked);
  expect((await bo.send('east')).ok).toBe(false);
});

describe('a dropped line is not a departure', () => {
  test('the player stays awake, with their things safe', async () => {
    const { server, ana, bo } = await party();
    await ana.do('get lamp');
    await ana.drop();
    expect(await bo.send('get lamp')).toMatchObject({ ok: false, state: { room: { players: [{ name: 'Ana' }] } } });
    expect(names((await comeBack(server, ana)).state.inventory)).toEqual(['lamp']);
    expect(await bo.drain()).not.toMatch(/asleep|wakes/);
  });

  test('until the grace runs out', async () => {
    const { server, ana, bo } = await party();
    await ana.do('get lamp');
    await ana.drop();
    await server.pass(119_000);
    expect(await bo.drain()).not.toContain('asleep');
    await server.pass(1000);
    const { state } = await bo.hear('Ana falls asleep.');
    expect(state.room).toMatchObject({ players: [], sleepers: [{ name: 'Ana', items: [{ name: 'lamp' }] }] });
  });

  test('nor is a restart', async () => {
    const { server, ana, bo } = await party();
    await ana.do('get lamp');
    await server.restart();
    expect((await (await comeBack(server, bo)).send('get lamp')).ok).toBe(false);

    await server.restart();
    const later = await comeBack(server, bo);
    await server.pass(120_000);
    expect(names(later.state.room.sleepers)).toEqual(['Ana']);
    await later.do('get lamp');
  });

  test("signing in again takes the old connection's place", async () => {
    const { server, ana, bo } = await party();
    await ana.do('get lamp');
    const again = await server.connect({ resumable: false, wantsState: false });
    await again.do(`connect Ana ${ana.returnCode}`);
    expect(await ana.closed).toBe(4001);
    await again.do('drop lamp');
    expect((await bo.hear('Ana drops')).state.room).toMatchObject({ players: [{ name: 'Ana' }], items: { length: 3 } });
  });
});

describe('nobody walks off with the key', () => {
  test.for(['quit', 'leave'])('after %s, a sleeper can be relieved of it, and is told on waking', async (way) => {
    const { server, ana, bo } = await party();
    await ana.do('get key', 'get lamp', way);
    expect((await bo.do('look')).text).toContain('Ana is asleep here, holding: key, lamp\n');
    expect((await bo.do('get key')).text).toBe('You take the key from Ana.\n');

    const text = way === 'quit' ? (await comeBack(server, ana)).recap : (await ana.do('join mill')).text;
    expect(text).toMatch(/> Yard.*While you slept, Bo took your key\.\nAlso in this game: Bo\./s);
    await bo.hear('Ana wakes up.');
  });

  test('an idle player dozes off, and wakes by typing', async () => {
    const server = startHost(MILL_ONLY);
    const ana = await server.guest('Ana', 'join mill');
    await server.pass(599_000);
    expect(await ana.drain()).toBe('');
    await server.pass(600_000);
    await ana.hear('You have dozed off');
    const reply = await ana.do('get lamp');
    expect(reply.text).toBe('You wake up.\nYou pick up the lamp.\n');
  });

  test('a room of 200 still reads well', async () => {
    const server = startHost(MILL_ONLY);
    const crowd = await Promise.all(
      Array.from({ length: 200 }, async (_, index) => {
        const client = await server.connect({ wantsState: false });
        await client.do(`guest Guest${index}`, 'join mill');
        return client;
      }),
    );
    await crowd[150].do('get key');
    await Promise.all(crowd.slice(100).map((client) => client.do('quit')));
    const { text } = await (await server.guest('Ana', 'join mill')).do('look');
    expect(text).toMatch(
      /Players: .* and 93 others\nGuest150 is asleep here, holding: key\nAsleep: .* and 92 others\n/,
    );
    expect(text.length).toBeLessThan(400);
  });
});

test('losing is personal', async () => {
  const { ana, bo } = await party();
  expect((await ana.send('respawn')).ok).toBe(false);
  const death = await ana.do('get key', 'down');
  expect(death.text).toMatch(/The water takes you\.\nYou have lost\.\nType respawn/);
  expect(death.state).toMatchObject({ status: 'lost', inventory: [] });
  expect((await ana.send('west')).text).toContain('respawn');
  await bo.do('get key');
  expect(bo.state.status).toBe('playing');
  expect((await ana.do('respawn')).state).toMatchObject({
    status: 'playing',
    room: { id: 'yard' },
    strength: { now: 2 },
  });
});

test('one who has fallen is told where their things are, and can look round in any voice', async () => {
  const ana = await startHost().guest('Ana', 'new larder', 'north', 'east');
  while (ana.state.room.characters.length > 0) await ana.do('attack moth');
  await ana.do('get needle', 'west', 'north', 'east');
  let reply;
  while (ana.state.status === 'playing') reply = await ana.send('attack cat');
  expect(reply.text).toMatch(/last safe room: great.lino/i);
  expect((await ana.do('look')).text).toContain('hearth');
});

test('winning is shared, and afterwards endings no longer apply', async () => {
  const { server, ana, bo } = await party();
  const cy = await server.guest('Cy', 'join mill', 'quit');
  await bo.do('down');
  expect((await ana.do(...WIN_THE_MILL)).text).toMatch(/The wheel turns\.\nYou have won!\nWho did what.*new mill/s);
  const told = await bo.hear('Ana has won');
  expect(told).toMatchObject({
    text: expect.stringContaining('new mill'),
    state: { status: 'won', room: { id: 'yard' } },
  });
  expect((await bo.do('down')).state).toMatchObject({ status: 'won', room: { id: 'race' } });
  expect((await comeBack(server, cy)).recap).toContain('Ana has won this game');
});

test('players cannot harm each other, but can give', async () => {
  const { ana, bo } = await party();
  await ana.do('get lamp');
  expect(await bo.send('attack Ana')).toMatchObject({ ok: false, text: 'Players cannot harm each other.\n' });
  expect((await bo.send('get lamp from Ana')).ok).toBe(false);
  await ana.do('give lamp to bo');
  expect(names((await bo.hear('Ana gives you the lamp.')).state.inventory)).toEqual(['lamp']);
});

test("a world's own phrase outranks a server command, unless the line starts with a slash", async () => {
  const { ana, bo } = await party();
  expect((await ana.do('leave rope')).text).toBe('You let go of the rope.\n');
  expect((await ana.do('say open')).text).toContain('An echo answers.');
  await bo.hear('Ana says, "open"');
  expect((await ana.do('/say open')).text).toBe('You say, "open"\n');
  expect(await ana.send('leave now')).toMatchObject({ ok: false, state: { world: 'mill' } });
  expect((await ana.do('/leave')).state).toBeNull();
});
