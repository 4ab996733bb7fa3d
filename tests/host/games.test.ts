import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../server/host/core/context.ts';
import { startHost } from '../support/host.ts';
import { MILL, MILL_ONLY, names, WIN_THE_MILL } from '../support/worlds.ts';

function countRows(server, table) {
  const database = new Database(join(server.data, 'rushlight.db'), { readonly: true });
  try {
    return database.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
  } finally {
    database.close();
  }
}

describe('the lobby', () => {
  const worlds = { 'mill.json': MILL, 'Class 2/Mine.json': { ...MILL, title: 'Deep Seam' } };

  test('takes a name, a title, a prefix or a number', async () => {
    const ana = await startHost({ worlds }).guest('Ana');
    for (const [line, world] of [
      ['join MILL', 'mill'],
      ['join deep', 'class-2-mine'],
      ['join 2', 'mill'],
      ['new cl', 'class-2-mine'],
      ['1', 'class-2-mine'],
      ['the mill', 'mill'],
    ]) {
      expect((await ana.do(line)).state.world, line).toBe(world);
      await ana.do('leave');
    }
  });

  test('always says what to type', async () => {
    const ana = await startHost({ worlds }).guest('Ana');
    for (const line of ['north', 'get lamp', 'join nowhere', 'join 9', 'invite', 'save', 'join', 'wrolds']) {
      expect(await ana.send(line), line).toMatchObject({ ok: false, text: expect.stringMatching(/type/i) });
    }
  });

  test("shows who is playing and a player's own games, but no other game's code", async () => {
    const server = startHost({ worlds });
    const ana = await server.guest('Ana', 'new mill', 'west');
    await server.guest('Bo', 'join mill');
    const cy = await server.guest('Cy');
    const seen = [await cy.do('worlds'), await cy.do('who'), await cy.do('games')];
    expect(seen[0].text).toContain(
      'The Mill (mill), 5 rooms, 2 playing (in the public game: Bo)\n     Get the wheel turning.',
    );
    expect(seen[1].text).toContain('Playing: Ana and Bo.');
    expect(JSON.stringify([seen, server.host.worlds()])).not.toContain(ana.state.game);
    expect((await ana.do('games')).text).toContain(
      `${ana.state.game}: The Mill (private). You are in Lane, and last played just now.`,
    );
  });
});

test('two private games and the public one never touch', async () => {
  const server = startHost(MILL_ONLY);
  const players = [
    await server.guest('Ana', 'new mill'),
    await server.guest('Bo', 'new mill'),
    await server.guest('Cy', 'join mill'),
  ];
  for (const player of players) await player.do('get key', 'unlock gate', 'say hello', 'shout hello', 'north');
  for (const player of players) expect(await player.drain()).toBe('');
  expect(new Set(players.map(({ state }) => state.game)).size).toBe(3);
});

test('an invitation lets a latecomer in, and a player keeps a place in each game', async () => {
  const server = startHost(MILL_ONLY);
  const ana = await server.guest('Ana', 'new mill', 'get key', 'unlock gate');
  const { code, link } = (await ana.do('invite')).invite;
  expect(link).toBe(`http://127.0.0.1:4001/?join=${code}`);
  const bo = await server.guest('Bo', `join ${code.toLowerCase()}`, 'get lamp', 'north', 'join mill', 'get tag');
  expect(bo.state).toMatchObject({ room: { id: 'yard' }, inventory: [{ name: 'tag' }] });
  expect((await bo.do(`join ${code}`)).state).toMatchObject({ room: { id: 'floor' }, inventory: [{ name: 'lamp' }] });
  expect(await bo.send('join ZZZZ9999')).toMatchObject({ ok: false, state: { game: code } });
});

describe('a public game does not go stale', () => {
  test('once won, it is kept by its members and nobody else', async () => {
    const server = startHost(MILL_ONLY);
    const ana = await server.guest('Ana', 'join mill', ...WIN_THE_MILL);
    const won = ana.state.game;
    const bo = await server.guest('Bo', 'join mill');
    expect(bo.state.game).not.toBe(won);
    expect((await ana.do('join mill')).state.game).toBe(bo.state.game);
    expect((await ana.do(`join ${won}`)).state.status).toBe('won');
  });

  test('once full, newcomers get another', async () => {
    const server = startHost({ ...MILL_ONLY, limits: { maxAwake: 2 } });
    const [ana, bo, cy] = [
      await server.guest('Ana', 'join mill'),
      await server.guest('Bo', 'join mill'),
      await server.guest('Cy', 'join mill'),
    ];
    expect(bo.state.game).toBe(ana.state.game);
    expect(cy.state.game).not.toBe(ana.state.game);
    expect((await cy.send(`join ${ana.state.game}`)).text).toContain('the limit is 2 awake players');
  });

  test('so they do once it holds all the sleepers that it may', async () => {
    const server = startHost({ ...MILL_ONLY, limits: { maxSleepers: 1 } });
    const ana = await server.guest('Ana', 'join mill');
    const { game } = ana.state;
    await ana.do('leave');
    expect((await server.guest('Bo', 'join mill')).state.game).not.toBe(game);
    expect((await ana.do('join mill')).state.game).toBe(game);
  });

  test('once nobody has been awake for long, newcomers get another, and members their own', async () => {
    const server = startHost(MILL_ONLY);
    const ana = await server.guest('Ana', 'join mill', 'get lamp');
    const { game } = ana.state;
    const bo = await server.guest('Bo', 'join mill');
    expect(bo.state.game).toBe(game);
    await Promise.all([ana.do('leave'), bo.do('leave')]);
    await server.pass(1799_000);
    expect((await server.guest('Di', 'join mill')).state.game).toBe(game);
    await server.restart('shutdown');
    await server.pass((120 + 1800) * 1000);
    expect(names((await server.guest('Cy', 'join mill')).state.room.items)).toContain('lamp');
    const back = await server.connect();
    await back.resume(ana.token);
    expect((await back.do('join mill')).state).toMatchObject({ game, inventory: [{ name: 'lamp' }] });
  });
});

describe('the owner', () => {
  async function privateParty() {
    const server = startHost(MILL_ONLY);
    const ana = await server.guest('Ana', 'new mill');
    const code = ana.state.game;
    return {
      server,
      code,
      ana,
      bo: await server.guest('Bo', `join ${code}`, 'get key'),
      cy: await server.guest('Cy', `join ${code}`),
    };
  }

  test('can kick, which returns the items and changes the code', async () => {
    const { code, ana, bo, cy } = await privateParty();
    expect((await bo.send('kick Cy')).text).toContain('Only Ana');
    const { state } = await ana.do('kick bo');
    expect(names(state.room.items)).toContain('key');
    expect((await cy.hear('put out')).state.game).toBe(state.game);
    expect(await bo.hear('Worlds:')).toMatchObject({ state: null, lobby: { games: [] } });
    expect(JSON.stringify(bo.events)).not.toContain(state.game);
    expect((await bo.send(`join ${code}`)).ok).toBe(false);
  });

  test('can kick one who is away, who is told once, and a member in the lobby is given the new code', async () => {
    const { server, ana, bo, cy } = await privateParty();
    await cy.do('leave');
    await bo.do('quit');
    const { state } = await ana.do('kick Bo');
    const { lobby } = await cy.hear(state.game);
    expect(lobby.games).toMatchObject([{ code: state.game, owner: 'Ana', members: ['Ana', 'Cy'], memberCount: 2 }]);
    await server.restart();
    const back = await server.connect();
    await back.resume(bo.token);
    expect((await back.hear('Ana has put you out')).alert).toContain('Ana has put you out');
    const again = await server.connect();
    await again.resume(bo.token);
    expect(await again.drain()).not.toContain('put you out');
  });

  test('can restart, for those present and those away', async () => {
    const { server, code, ana, bo, cy } = await privateParty();
    await cy.do('west', 'leave');
    expect((await bo.send('restart')).ok).toBe(false);
    await ana.do('restart');
    await bo.hear('Ana has restarted');
    expect(bo.state.inventory).toEqual([]);
    await server.restart();
    const back = await server.connect();
    await back.resume(cy.token);
    const { state } = await back.do(`join ${code}`);
    expect([state.room.id, names(state.room.items), names(state.room.players)]).toEqual([
      'yard',
      ['key', 'tag', 'lamp'],
      ['Ana', 'Bo'],
    ]);
  });

  test('is nobody, in a public game', async () => {
    const ana = await startHost(MILL_ONLY).guest('Ana', 'join mill');
    expect((await ana.send('restart')).text).toContain('no owner');
  });
});

describe('named saves', () => {
  test('restoring starts a new game, and rewinds nobody', async () => {
    const server = startHost(MILL_ONLY);
    const ana = await server.guest('Ana', 'join mill', 'get key');
    const bo = await server.guest('Bo', 'join mill', 'get lamp');
    await ana.do('save Before the gate', 'unlock gate', 'drop key');
    await bo.do('north');
    expect((await bo.send('restore Before the gate')).text).toContain('You have no save');

    const { state } = await ana.do('restore before THE gate');
    expect(state.game).not.toBe(bo.state.game);
    expect(state).toMatchObject({
      inventory: [{ name: 'key' }],
      room: { sleepers: [{ name: 'Bo', items: [{ name: 'lamp' }] }] },
    });
    expect((await ana.send('north')).ok).toBe(false);
    expect((await bo.do('look')).state.room.id).toBe('floor');
    expect((await bo.do(`join ${state.game}`)).state).toMatchObject({
      room: { id: 'yard' },
      inventory: [{ name: 'lamp' }],
    });
  });

  test('one restores after its map was rewritten and then deleted', async () => {
    const server = startHost(MILL_ONLY);
    const ana = await server.guest('Ana', 'new mill', 'get key', 'save early');
    await ana.do(`abandon ${ana.state.game}`);
    server.offer({ 'mill.json': { rushlight: 1, title: 'Void', start: 'void', rooms: { void: {} } } });
    expect((await ana.do('worlds')).text).toContain('Void');
    server.offer({});
    await server.restart();
    const back = await server.connect();
    expect((await back.resume(ana.token)).text).toContain('no worlds');
    expect((await back.do('restore early', 'unlock gate', 'north')).text).toContain('Stone floor');
    expect((await back.do('restore')).text).toContain('Restored "early"');
  });

  test('they are listed, replaced and deleted, under a cap, as games are', async () => {
    const server = startHost({ ...MILL_ONLY, limits: { maxSaves: 2, maxGames: 2 } });
    const ana = await server.guest('Ana', 'new mill', 'save', 'save two', 'save TWO', 'new mill');
    expect((await ana.send('save three')).text).toContain('2 saves, which is the limit');
    const code = ana.state.game;
    await ana.do('leave');
    for (const line of ['new mill', 'join mill', 'restore two'])
      expect((await ana.send(line)).text).toContain('2 games, which is the limit');
    expect(names((await ana.do(`join ${code}`, 'unsave mill', 'save three', 'saves')).saves)).toEqual(['three', 'two']);
    await ana.do(`abandon ${code}`, 'restore two');
  });

  test.for(['new', 'join'])(
    "alone in a game begun with %s, a restore takes the game's place, and can be taken back",
    async (word) => {
      const server = startHost({ ...MILL_ONLY, limits: { maxGames: 1 } });
      const ana = await server.guest('Ana', `${word} mill`, 'save', 'get lamp');
      const { game } = ana.state;
      expect((await ana.do('restore')).state).toMatchObject({ game, inventory: [] });
      expect((await ana.do('undo')).state).toMatchObject({ game, inventory: [{ name: 'lamp' }] });
      expect((await ana.do('restore', 'restore', 'games')).lobby.games).toHaveLength(1);
      expect((await server.guest('Bo', 'join mill')).state.game).not.toBe(game);
    },
  );
});

test('if the host asks, idle guests are cleared away, with their games, tokens and the worlds that only they used', async () => {
  const server = startHost({
    limits: { guestDays: 30 },
    worlds: { 'mill.json': MILL, 'other.json': { ...MILL, title: 'Other' } },
  });
  const ana = await server.guest('Ana', 'register password1', 'join mill');
  const bo = await server.guest('Bo', 'new other', 'save', 'join mill', 'get key', 'quit');
  await server.pass(30 * DAY_MS - 60_000);
  expect(countRows(server, 'accounts')).toBe(2);
  await ana.do('look');
  await server.pass(3 * 60_000);
  expect(names((await ana.hear('Bo fades away')).state.room.items)).toContain('key');
  const tables = ['accounts', 'games', 'saves', 'tokens', 'worlds'];
  expect(tables.map((table) => countRows(server, table))).toEqual([1, 1, 0, 1, 1]);
  expect((await (await server.connect()).resume(bo.token)).ok).toBe(false);
});

test('a game leaves memory when nobody is awake in it', async () => {
  const server = startHost(MILL_ONLY);
  const ana = await server.guest('Ana', 'new mill', 'new mill');
  expect(server.host.figures().games).toBe(1);
  await ana.do('leave');
  expect(server.host.figures().games).toBe(0);
});
