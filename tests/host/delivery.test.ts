import { once } from 'node:events';
import { expect, test } from 'vitest';
import { signInAsGuest } from '../support/clients.ts';
import { isOnDisk } from '../support/files.ts';
import { startListening } from '../support/listening.ts';
import { comeBack, startParty } from '../support/party.ts';
import { startRelay } from '../support/relay.ts';
import { MANOR_AND_MILL } from '../support/worlds.ts';

const lastIdOf = ({ events }) => events.findLast(({ id }) => id)?.id ?? 0;

/** Bo is on a real socket, through a relay that can go silent. */
async function inATunnel() {
  const server = await startListening(MANOR_AND_MILL);
  const relay = await startRelay(server.port);
  const ana = await signInAsGuest(await server.dial(), 'Ana', ['new manor']);
  const bo = await signInAsGuest(await server.dial(relay.port), 'Bo', [`join ${ana.state.game}`]);
  await ana.do('say before');
  await bo.hear('before');
  relay.goSilent();
  async function emerge(lastEvent) {
    const again = await server.dial();
    await again.request({ type: 'resume', token: bo.token, brief: true, lastEvent });
    return again;
  }
  return { server, relay, ana, bo, emerge };
}

test('what is sent to a socket that stays open while nothing reaches it is sent again, once and in order', async () => {
  const { ana, bo, emerge } = await inATunnel();
  await ana.do('say one', 'get coin', 'tell Bo two', 'kick Bo');
  const again = await emerge(lastIdOf(bo));
  expect(await again.drain()).toMatch(
    /^Ana says, "one"\nAna picks up the coin.\nAna tells you, "two"\n\[Server\] Ana has put you out/,
  );
  const ids = again.events.flatMap(({ id }) => id ?? []);
  expect(ids).toEqual([...new Set(ids)].sort((a, b) => a - b));
  expect(ids[0]).toBeGreaterThan(lastIdOf(bo));
  expect(await (await emerge(lastIdOf(again))).drain()).toBe('');
});

test('news that a keep-alive has confirmed is let go, while talk is kept', async () => {
  const server = await startListening({ ...MANOR_AND_MILL, limits: { keepAliveSeconds: 0.5 } });
  const ana = await server.guest('Ana', 'new manor');
  const bo = await signInAsGuest(await server.dial(), 'Bo', [`join ${ana.state.game}`]);
  await ana.do('say one');
  await bo.hear('one');
  const lastEvent = lastIdOf(bo);
  await ana.do('get coin', 'say two');
  await bo.hear('two');
  // The first ping may have been on its way already.
  await once(bo.socket, 'ping');
  await once(bo.socket, 'ping');
  await bo.do('look');
  const again = await server.dial();
  await again.request({ type: 'resume', token: bo.token, brief: true, lastEvent });
  expect(await again.drain()).toMatch(/^Ana says, "two"\n\[Server\] You have missed more/);
});

test('without lastEvent, only what was never sent follows', async () => {
  const { server, ana, bo } = await startParty();
  await ana.do('say one');
  await bo.drop();
  await ana.do('say two');
  expect(await (await comeBack(server, bo)).drain()).toBe('Ana says, "two"\n');
});

test('a silent line shows in the party, and a message to it waits in the store', async () => {
  const { server, ana, emerge } = await inATunnel();
  await ana.do('tell Bo are you there');
  await server.passUntil(ana.hear(({ state }) => state?.party[1].lineDown));
  expect((await ana.do('tell Bo hello')).text).toContain('will read it on coming back');
  expect(server.store.sql.value('SELECT count(*) FROM kept_events')).toBe(2);
  expect(await (await emerge()).drain()).toBe('Ana tells you, "are you there"\nAna tells you, "hello"\n');
  await expect.poll(() => server.store.sql.value('SELECT count(*) FROM kept_events')).toBe(0);
  await server.passUntil(ana.hear(({ state }) => state && !state.party[1].lineDown));
});

test('a recap whose reply is lost comes again', async () => {
  const server = await startListening(MANOR_AND_MILL);
  const ana = await server.guest('Ana', 'new manor');
  const bo = await server.guest('Bo', `join ${ana.state.game}`, 'quit');
  await ana.do('wind winch');
  const unheard = await server.connect({ askForReceipt() {} });
  expect((await unheard.resume(bo.token)).text).toContain('Ana winds the winch');
  expect(await (await comeBack(server, bo, { lastEvent: lastIdOf(bo) })).drain()).toContain('Ana winds the winch');
});

test.for(['crash', 'shutdown'])('a tell outlasts a %s until it is read, and is then erased', async (how) => {
  const { server, ana, bo } = await startParty();
  await ana.do('say first');
  await bo.drop();
  await ana.do('tell Bo under the flowerpot');
  await server.restart(how);
  const again = await comeBack(server, bo, { lastEvent: lastIdOf(bo) });
  expect(await again.drain()).toBe('Ana tells you, "under the flowerpot"\n');
  await (await comeBack(server, ana)).do('say later');
  expect((await again.hear('later')).id).toBeGreaterThan(again.events.find(({ chat }) => chat).id);
  await server.stop('shutdown');
  expect(isOnDisk(server.data, 'flowerpot')).toBe(false);
});

test('ids rise across a restart, even if the date has gone back', async () => {
  const { server, ana, bo } = await startParty();
  await ana.do('say one');
  server.time.jump(-86_400_000);
  await server.restart();
  const again = await comeBack(server, bo);
  await (await comeBack(server, ana)).do('say two');
  expect((await again.hear('two')).id).toBeGreaterThan(lastIdOf(bo));
});

test('others’ doings never push talk out, and one who has missed more than is kept is told', async () => {
  const { server, ana, bo } = await startParty('manor', { ...MANOR_AND_MILL, limits: { maxKeptEvents: 3 } });
  await bo.drop();
  await ana.do('say early', 'get coin', 'drop coin', 'get coin', 'drop coin', 'tell Bo a', 'tell Bo b');
  await ana.do('tell Bo c');
  expect((await ana.send('tell Bo d')).text).toContain('3 messages waiting, which is the limit');
  expect(await (await comeBack(server, bo)).drain()).toMatch(/drops the coin.*"a".*"b".*"c".*missed more/s);
});

test('chat that a stop would lose is owned up to, and what is said just after a restart waits', async () => {
  const { server, ana, bo } = await startParty();
  await bo.drop();
  await ana.do('say lost');
  await server.restart('shutdown');
  await (await comeBack(server, ana)).do('say kept');
  expect(await (await comeBack(server, bo)).drain()).toMatch(/missed more.*Ana says, "kept"/s);
});

test('what a failed commit undid is not sent again', async () => {
  const { server, ana, bo } = await startParty();
  await bo.drop();
  server.failNextCommit();
  expect((await ana.send('get coin, say mine')).ok).toBe(false);
  expect(await (await comeBack(server, bo, { lastEvent: lastIdOf(bo) })).drain()).toBe('');
});

test('one who was put out while away is told so by the old invitation, which still works for members', async () => {
  const { server, code, ana, bo, cy } = await startParty();
  await bo.do('quit');
  await cy.do('leave');
  await ana.do('kick Bo');
  await server.restart();
  const again = await comeBack(server, bo);
  expect((await again.hear('put you out')).alert).toBeDefined();
  expect((await again.send(`join ${code}`)).text).toContain('You were removed from that game of The Manor');
  expect((await (await comeBack(server, cy)).do(`join ${code}`)).state.game).not.toBe(code);
  expect((await (await server.guest('Di')).send(`join ${code}`)).text).toContain('There is no world or game code');
});

test('an offer to go on stands for every member, a month and a restart later', async () => {
  const { server, ana, bo, cy } = await startParty();
  await bo.do('quit');
  const { text, state } = await ana.do('onward mill');
  expect(text).toContain('You have invited Bo and Cy');
  await server.stop('shutdown');
  server.time.jump(31 * 86_400_000);
  await server.restart();
  const again = await comeBack(server, bo);
  expect((await again.do((await again.hear(({ offer }) => offer)).offer.accept)).state.game).toBe(state.game);
  expect((await (await comeBack(server, cy)).do('onward')).state.game).toBe(state.game);
});

test('being led is not idling, following outlasts a restart, and its end is told', async () => {
  const { server, ana, bo } = await startParty();
  await bo.do('follow Ana');
  for (let minutes = 0; minutes < 15; minutes += 5) {
    await server.pass(5 * 60_000);
    await ana.do('say still here');
  }
  expect(await bo.drain()).not.toContain('dozed');
  await server.restart();
  const [leader, follower] = [await comeBack(server, ana), await comeBack(server, bo, { wantsMap: true })];
  await leader.do('north');
  expect((await follower.hear('You follow Ana')).state.room.id).toBe('study');
  await server.pass(11 * 60_000);
  expect((await follower.hear('no longer following Ana')).state.party[0].following).toBeUndefined();
});

test('the last thing that a returning follower is shown is where they are', async () => {
  const { server, ana, bo } = await startParty();
  await bo.do('follow Ana');
  await bo.drop();
  await ana.do('north', 'say mind the step');
  expect(await (await comeBack(server, bo)).drain()).toMatch(/mind the step"\n> Study\n[^>]*$/);
});

test('a win reaches one who dozes as an ending, and marks the card of one in the lobby', async () => {
  const { server, ana, bo, cy } = await startParty();
  await cy.do('leave');
  await server.pass(11 * 60_000);
  await ana.do('accuse butler');
  expect((await bo.hear('has won the game')).state).toMatchObject({ status: 'won', ending: { by: 'Ana' } });
  expect((await cy.hear(({ lobby }) => lobby)).lobby.games[0].won).toBe(true);
});
