import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../server/host/core/context.ts';
import { startHost } from '../support/host.ts';
import { MILL_ONLY } from '../support/worlds.ts';

const MINUTE_MS = 60_000;

/** Past the first clearing, with Gus a guest who has just left. */
async function afterAVisit() {
  const server = startHost({ ...MILL_ONLY, limits: { guestDays: 30 } });
  await server.pass(20 * MINUTE_MS);
  const gus = await server.guest('Gus', 'join mill', 'get lamp', 'quit');
  return { server, gus, isKept: () => server.store.accounts.byName('Gus') !== undefined };
}

describe('when the date jumps', () => {
  test('forward, no guest, token or public game is taken for old', async () => {
    const { server, gus, isKept } = await afterAVisit();
    server.time.jump(40 * DAY_MS);
    await server.pass(5 * MINUTE_MS);
    expect(isKept()).toBe(true);
    expect((await server.guest('Ana', 'join mill')).state.game).toBe(server.store.games.byId(1).code);
    expect((await (await server.connect()).resume(gus.token)).ok).toBe(true);
  });

  test('back and then returns, those who came in between are not taken for old', async () => {
    const { server } = await afterAVisit();
    server.time.jump(-40 * DAY_MS);
    const ana = await server.guest('Ana', 'quit');
    server.time.jump(40 * DAY_MS);
    await server.pass(120 * MINUTE_MS);
    expect((await (await server.connect()).resume(ana.token)).ok).toBe(true);
  });

  test('and stays there, as after a long suspend, it is believed in the end', async () => {
    const { server, isKept } = await afterAVisit();
    server.time.jump(40 * DAY_MS);
    await server.pass(59 * MINUTE_MS);
    expect(isKept()).toBe(true);
    await server.pass(3 * MINUTE_MS);
    expect(isKept()).toBe(false);
  });

  test('to the right one soon after the server starts, nobody has been cleared', async () => {
    const { server, isKept } = await afterAVisit();
    await server.stop('shutdown');
    server.time.jump(40 * DAY_MS);
    await server.restart();
    await server.pass(5 * MINUTE_MS);
    server.time.jump(-40 * DAY_MS);
    await server.pass(120 * MINUTE_MS);
    expect(isKept()).toBe(true);
  });

  test.for([DAY_MS, -DAY_MS])('by %i ms, deadlines and rates keep their length', async (ms) => {
    const server = startHost({ ...MILL_ONLY, limits: { chatBurst: 1, chatPerSecond: 1 / 60 } });
    const ana = await server.guest('Ana', 'join mill', 'say one');
    const bo = await server.guest('Bo', 'join mill');
    const stranger = await server.connect();
    await bo.drop();
    server.time.jump(ms);

    await server.pass(59_000);
    expect((await ana.send('say two')).ok).toBe(false);
    expect([await ana.drain(), stranger.session.isOpen]).toEqual([expect.not.stringMatching(/asleep|dozed/), true]);
    await server.pass(62_000);
    await ana.do('say two');
    expect([await ana.drain(), stranger.session.isOpen]).toEqual(['Bo falls asleep.\n', false]);
  });
});
