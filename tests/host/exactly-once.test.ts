import { describe, expect, test } from 'vitest';
import { startHost } from '../support/host.ts';
import { MILL_ONLY, names } from '../support/worlds.ts';

test('after a crash, a resent command is not run again, and has its first outcome', async () => {
  const server = startHost(MILL_ONLY);
  const ana = await server.guest('Ana', 'join mill');
  const sent = [];
  for (const line of ['drop lamp', 'get lamp', 'west']) sent.push({ line, ...(await ana.send(line)) });
  await ana.do('look');
  await server.restart();

  const back = await server.connect();
  expect(await back.resume(ana.token)).toMatchObject({
    ok: true,
    lastSeq: sent[2].seq,
    state: { room: { id: 'lane' } },
  });
  for (const { line, seq, ok } of sent) {
    expect(await back.send(line, seq)).toMatchObject({
      seq,
      ok,
      repeat: true,
      state: { room: { id: 'lane' }, inventory: [{ name: 'lamp' }] },
    });
  }
  expect(sent.map(({ ok }) => ok)).toEqual([false, true, true]);
  expect((await back.do('east')).repeat).toBeUndefined();
});

test('after a dropped line, not even chat runs twice', async () => {
  const server = startHost(MILL_ONLY);
  const bo = await server.guest('Bo', 'join mill');
  const ana = await server.guest('Ana', 'join mill', 'say once');
  await ana.drop();
  const back = await server.connect();
  await back.resume(ana.token);
  expect((await back.send('say once', ana.seq)).repeat).toBe(true);
  expect((await bo.drain()).match(/once/g)).toHaveLength(1);
});

test('server commands are run once too', async () => {
  const server = startHost(MILL_ONLY);
  const ana = await server.guest('Ana', 'new mill');
  await server.restart();
  const back = await server.connect();
  await back.resume(ana.token);
  expect((await back.send('new mill', ana.seq)).repeat).toBe(true);
  expect((await back.do('games')).lobby.games).toHaveLength(1);
});

test('each sign-in has a sequence of its own', async () => {
  const server = startHost(MILL_ONLY);
  const ana = await server.guest('Ana', 'join mill', 'get key', 'get tag');
  const other = await server.connect();
  await other.do(`connect Ana ${ana.returnCode}`, 'get lamp');
  expect(names(other.state.inventory)).toEqual(['key', 'tag', 'lamp']);
  expect((await other.resume(ana.token)).ok).toBe(false);
});

test('the start of a chain is not run again because its end was still waiting', async () => {
  const server = startHost({ ...MILL_ONLY, limits: { hashCost: 16 } });
  const bo = await server.guest('Bo', 'join mill');
  const ana = await server.guest('Ana', 'join mill');
  const line = 'west, register password1';
  ana.send(line).catch(() => {});
  await bo.hear('Ana goes west.');
  await server.restart();
  const back = await server.connect();
  await back.resume(ana.token);
  expect(await back.send(line, ana.seq)).toMatchObject({ repeat: true, state: { room: { id: 'lane' } } });
});

test.for(['say once', 'emote bows once', 'shout once', 'tell Bo once'])(
  'after a crash, "%s" is not heard again',
  async (line) => {
    const server = startHost(MILL_ONLY);
    const bo = await server.guest('Bo', 'join mill');
    const ana = await server.guest('Ana', 'join mill', line);
    await bo.hear('once');
    await server.restart();
    const [speaker, listener] = [await server.connect(), await server.connect()];
    await Promise.all([speaker.resume(ana.token), listener.resume(bo.token)]);
    expect(await speaker.send(line, ana.seq)).toMatchObject({ ok: true, repeat: true });
    expect(await listener.drain()).not.toContain('once');
  },
);

describe('a reply that was lost with the line', () => {
  test.for([0, 3_600_000])('is given again, with its words, after %i ms', async (awayMs) => {
    const server = startHost(MILL_ONLY);
    const ana = await server.guest('Ana', 'join mill');
    const lines = ['look', 'get moon', 'say adiós 👋', 'down'];
    const lost = await Promise.all(lines.map((line) => ana.send(line)));
    await ana.drop();
    await server.pass(awayMs);
    const back = await server.connect();
    await back.resume(ana.token);
    for (const [index, { seq, ok, text, kind }] of lost.entries())
      expect(await back.send(lines[index], seq)).toMatchObject({ repeat: true, ok, text, kind });
  });

  test('is forgotten once it must have arrived, or many have followed it', async () => {
    const server = startHost(MILL_ONLY);
    const ana = await server.guest('Ana', 'join mill', 'get lamp');
    await server.pass(5000);
    const { seq } = await ana.do('get key');
    expect(await ana.send('get lamp', seq - 1)).toMatchObject({ ok: true, repeat: true, text: '' });
    await ana.do(...Array(31).fill('look'));
    expect((await ana.send('get key', seq)).text).toBe('You pick up the key.\n');
    await ana.do('look');
    expect((await ana.send('get key', seq)).text).toBe('');
  });
});
