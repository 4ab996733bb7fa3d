import { describe, expect, test } from 'vitest';
import { comeBack, startParty } from '../support/party.ts';
import { MANOR_AND_MILL, MILL } from '../support/worlds.ts';

const MINUTE_MS = 60_000;
const roomsOf = (...clients) => clients.map(({ state }) => state.room.id);

describe('follow', () => {
  test('takes a line of followers along, step by step, until they move by themselves', async () => {
    const { ana, bo, cy } = await startParty();
    await bo.do('follow ana');
    await cy.do('follow Bo');
    const { text } = await ana.do('north, up, say here we are, all of us');
    expect(text).toMatch(/Study.*Bo arrives from the south.\nCy arrives.*Attic.*Bo arrives from below.*all of us/s);
    expect(await cy.drain()).toMatch(
      /You follow Bo.\nYou go up.*As Ana sees it:\n {2}A bat startles you.*here we are/s,
    );
    expect(roomsOf(bo, cy)).toEqual(['attic', 'attic']);
    expect((await bo.do('down')).text).toContain('You stop following Ana.');
    await ana.do('down', 'south');
    await cy.drain();
    expect(roomsOf(ana, bo, cy)).toEqual(['hall', 'study', 'study']);
  });

  test('keeps up with a leader who holds the key, and refuses a line past the limit', async () => {
    const { server, code, ana, bo } = await startParty('mill');
    await bo.do('follow Ana');
    await ana.do('get tag, east, west, west');
    expect((await bo.drain()).match(/> \w+/g)).toEqual(['> Shed', '> Yard', '> Lane']);
    const replies = [];
    for (let count = 0; count < 32; count++)
      replies.push(await (await server.guest(`Guest${count}`, `join ${code}`, 'west')).send('follow Bo'));
    expect(replies.filter(({ ok }) => !ok)).toEqual([replies.at(-1)]);
    expect((await ana.send('e, w, '.repeat(100))).text).toContain(
      "With your followers' steps, that line came to the limit",
    );
  });

  test('moves each of a circle once', async () => {
    const { ana, bo, cy } = await startParty();
    await ana.do('follow Bo');
    await bo.do('follow Cy');
    await cy.do('follow Ana');
    await ana.do('north');
    for (const client of [bo, cy]) expect((await client.drain()).match(/You go/g)).toHaveLength(1);
    expect(roomsOf(ana, bo, cy)).toEqual(['study', 'study', 'study']);
  });

  test('says why a follower is left behind', async () => {
    const exits = { ...MILL.rooms.yard.exits, up: { to: 'lane', if: 'AT(lamp) = ME' } };
    const mill = { ...MILL, rooms: { ...MILL.rooms, yard: { ...MILL.rooms.yard, exits } } };
    const { ana, bo } = await startParty('mill', { worlds: { 'mill.json': mill } });
    await bo.do('follow Ana');
    expect((await ana.do('get lamp, up')).text).toContain('Bo is left behind.');
    await bo.hear('You try to follow Ana, and are left behind.\nSomething stops you going up.');
    await ana.do('east', 'down');
    await bo.hear("You stay where you are, as Ana's story has ended");
    expect(bo.state).toMatchObject({ status: 'playing', room: { id: 'yard' } });
  });

  test('does not go where a rule took the leader', async () => {
    const { ana, bo } = await startParty();
    await bo.do('follow Ana');
    await ana.do('vanish');
    expect(await bo.drain()).toContain('You cannot follow Ana, who did not leave by an exit.');
  });

  test.for([
    ['ana', 'unfollow Bo'],
    ['ana', 'ignore Bo'],
    ['bo', 'unfollow'],
    ['bo', 'unfollow Ana'],
  ])('ends when %s types "%s"', async ([who, line]) => {
    const party = await startParty();
    const { ana, bo } = party;
    await bo.do('follow Ana');
    await party[who].do(line);
    await ana.do('north');
    expect((await bo.do('look')).state.room.id).toBe('hall');
    expect((await bo.send('follow Ana')).text).toContain('Ana is not here.');
  });

  test('is undone with a commit that fails, and carries one whose line has dropped', async () => {
    const { server, ana, bo } = await startParty();
    await bo.do('follow Ana');
    server.failNextCommit();
    await ana.send('north');
    expect(await bo.drain()).toBe('');
    await bo.drop();
    await ana.do('north');
    expect(await (await comeBack(server, bo, { brief: true })).drain()).toContain(
      'You follow Ana.\nYou go north.\n\n> Study',
    );
  });
});

test('where names only the rooms that one has seen, and the way', async () => {
  const { server, ana, bo, cy } = await startParty();
  await bo.do('north', 'up', 'leave');
  await cy.do('follow Ana', 'north');
  expect((await ana.do('where')).text).toBe(
    'You are in Hall.\nCy is awake, somewhere unexplored (go north).\nBo is asleep, somewhere unexplored.\n',
  );
  await ana.do('north');
  expect((await ana.do('where bo')).text).toBe('Bo is asleep, somewhere unexplored (go up).\n');

  const browser = await comeBack(server, ana, { wantsMap: true });
  await cy.do('follow Ana');
  await server.pass(2000);
  expect(browser.state.party).toEqual([
    { name: 'Ana', awake: true, you: true, owner: true, room: 'Study', roomId: 'study' },
    { name: 'Cy', awake: true, room: 'Study', roomId: 'study', following: 'Ana' },
    { name: 'Bo', awake: false, way: 'up' },
  ]);
});

describe('chat', () => {
  test('a whisper is for one in the room, who can reply from anywhere', async () => {
    const { ana, bo, cy } = await startParty();
    expect((await bo.send('reply hello')).ok).toBe(false);
    await ana.do('whisper to bo look, north');
    expect(await bo.hear('Ana whispers to you, "look, north"')).toMatchObject({ chat: { channel: 'whisper' } });
    expect(await cy.drain()).toBe('');
    await bo.do('north', 'reply yes, here');
    await ana.hear('Bo tells you, "yes, here"');
    expect((await ana.send('whisper Bo psst')).ok).toBe(false);
  });

  test('reaches one who dozes, but not one who has left', async () => {
    const { server, ana, bo, cy } = await startParty();
    await cy.do('leave');
    await server.pass(11 * MINUTE_MS);
    await bo.hear('dozed off');
    await ana.do('say one', 'shout two', 'emote three', 'whisper Bo four');
    expect(await bo.drain()).toMatch(/one.*two.*three.*four/s);
    expect(await cy.drain()).toBe('');
  });

  test.for([0, 5])('waits for one whose line has been down for %i minutes, and is read once', async (minutes) => {
    const { server, ana, bo, cy } = await startParty();
    await bo.do('ignore Cy');
    await bo.drop();
    await server.pass(minutes * MINUTE_MS);
    await ana.do('say one');
    await cy.do('say boo', 'tell Bo boo', 'whisper Bo boo');
    expect((await ana.do('tell Bo two')).text).toContain('will read it on coming back');
    const back = await comeBack(server, bo, { brief: true });
    expect(await back.drain()).toBe('Ana says, "one"\nAna tells you, "two"\n');
    await back.do('reply three');
    await ana.hear('Bo tells you, "three"');
    expect(await (await comeBack(server, bo)).drain()).toBe('');
  });

  test('keeps the latest 100 lines, and takes no more after an hour', async () => {
    const { server, ana, bo } = await startParty();
    await bo.drop();
    await ana.do(...Array.from({ length: 105 }, (_, index) => `say ${index}`));
    await server.pass(61 * MINUTE_MS);
    expect((await ana.send('tell Bo 999')).text).toContain('Nobody called "Bo" is connected.');
    const lines = (await (await comeBack(server, bo)).drain()).match(/(?<=")\d+/g);
    expect([lines.length, lines[0], lines.at(-1)]).toEqual([100, '5', '104']);
  });
});

describe('an invitation by name', () => {
  test('admits only its guest, survives a dropped line, and comes before the start of a world', async () => {
    const { server, code, ana } = await startParty();
    const man = await server.guest('Man', `join ${code}`);
    const di = await server.guest('Di');
    expect((await di.send('join Ana')).text).toContain('no invitation from Ana');
    expect((await ana.do('who')).players).toEqual(['Di']);
    await man.do('invite di');
    const offer = { from: 'Man', title: 'The Manor', accept: '/join Man' };
    expect((await di.hear('Man invites you')).offer).toEqual(offer);
    await di.drop();
    await server.pass(MINUTE_MS);
    const back = await comeBack(server, di);
    expect((await back.hear('Man invites you')).offer).toEqual(offer);
    expect((await back.do(offer.accept)).state.game).toBe(code);
  });

  test.for(['lapses', 'kick', 'ignore', 'mute'])('is void after it %s', async (how) => {
    const { server, ana } = await startParty();
    const di = await server.guest('Di');
    if (how === 'mute') await server.admin('mute', 'Ana');
    if (how === 'ignore') await di.do('ignore Ana');
    await server.pass(1000);
    await ana.send('invite Di');
    expect((await di.drain()).includes('invites')).toBe(how === 'lapses' || how === 'kick');
    if (how === 'kick') await ana.do('kick Bo');
    if (how === 'lapses') await server.pass(61 * MINUTE_MS);
    expect((await di.send('join Ana')).ok).toBe(false);
  });
});

test('a party goes on together in one step each, however they ask and however often', async () => {
  const { code, ana, bo, cy } = await startParty('manor', MANOR_AND_MILL);
  await ana.do('accuse butler');
  expect((await ana.do('onward mill')).text).toContain('You have invited Bo and Cy');
  await bo.do((await bo.hear('Ana has gone on to a new game of The Mill')).offer.accept);
  await cy.do('onward mill', 'onward mill');
  await ana.do('onward mill');
  expect(ana.state).toMatchObject({ world: 'mill', room: { players: [{ name: 'Bo' }, { name: 'Cy' }] } });
  expect(ana.state.game).not.toBe(code);
  await bo.do('onward manor');
  expect((await cy.do('onward')).state).toMatchObject({ game: bo.state.game, status: 'playing' });
});
