import { describe, expect, test } from 'vitest';
import { flagFor } from '../../server/cli/serve-options.ts';
import { LIMITS, resolveLimits } from '../../server/host/contract/limits.ts';
import { RateLimiter } from '../../server/host/security/rate-limiter.ts';
import { TokenBucket } from '../../server/host/security/token-bucket.ts';
import { startHost } from '../support/host.ts';
import { rushlight } from '../support/process.ts';
import { MILL_ONLY } from '../support/worlds.ts';

const serverWith = (limits) => startHost({ ...MILL_ONLY, limits });

test('serve --help lists every limit with its default', async () => {
  const help = (await rushlight(['serve', '--help'])).stdout.replace(/\s+/g, ' ');
  for (const [name, { byDefault, about }] of Object.entries(LIMITS))
    expect(help).toContain(
      `${flagFor(name)} <n> ${about} (default: ${Number.isFinite(byDefault) ? byDefault : 'none'},`,
    );
});

test('commands past the rate wait in order, while others are served', async () => {
  const server = serverWith({ commandBurst: 5, commandsPerSecond: 1 });
  const ana = await server.guest('Ana', 'join mill', 'get lamp', 'get key');
  const answered = [];
  for (const line of ['get tag', 'drop lamp', 'drop key'])
    ana.send(line).then(
      ({ text }) => answered.push(text),
      () => {},
    );
  const bo = await server.guest('Bo', 'join mill');
  expect(answered).toEqual(['You pick up the tag.\n']);
  expect((await bo.do('look')).state.room.items).toEqual([]);
  await server.pass(1000);
  expect(answered.slice(1)).toEqual(['You drop the lamp.\n']);
  await server.pass(1000);
  expect(answered.slice(2)).toEqual(['You drop the key.\n']);
});

test('a full queue names the limit and loses nothing', async () => {
  const server = serverWith({ maxQueuedLines: 10, commandBurst: 10, commandsPerSecond: 20 });
  const ana = await server.guest('Ana', 'join mill');
  const sent = Array.from({ length: 100 }, (_, index) => ana.send(index % 2 ? 'drop lamp' : 'get lamp'));
  await server.pass(10_000);
  const replies = await Promise.all(sent);
  expect(replies.every(({ ok }, index) => ok && replies[index].seq === index + 3)).toBe(true);
  await ana.hear('10 lines are waiting, which is the limit');
});

test('chat past its burst is refused by name, unless rate limits are off', async () => {
  const limits = { chatBurst: 2, chatPerSecond: 1 };
  const server = serverWith(limits);
  const ana = await server.guest('Ana', 'join mill', 'say 1', 'shout 2');
  expect(await ana.send('emote 3')).toMatchObject({ ok: false, text: expect.stringContaining('limit on chat') });
  await server.pass(1000);
  await ana.do('emote 3');
  await serverWith(resolveLimits(limits, false)).guest('Ana', 'join mill', 'say 1', 'say 2', 'say 3');
});

test('a line that is too long is discarded whole', async () => {
  const ana = await serverWith().guest('Ana', 'join mill');
  expect(await ana.send(`get lamp,${'é'.repeat(2048)}`)).toMatchObject({
    ok: false,
    text: expect.stringContaining('4,096 bytes'),
    state: { inventory: [] },
  });
});

test.for(['maxConnections', 'maxConnectionsPerAddress'])(
  '%s turns a connection away, until one goes',
  async (limit) => {
    const server = serverWith({ [limit]: 1 });
    const first = await server.connect();
    await expect(server.connect()).rejects.toThrow(/Closed.*limit (is|of) 1 connections/);
    expect((await first.do('quit')).text).toContain('Goodbye!');
    await first.closed;
    await server.connect();
  },
);

test('one address can make only so many accounts', async () => {
  const server = serverWith({ accountsPerHour: 1 });
  await server.guest('Ana');
  const client = await server.connect();
  for (const line of ['guest Bo', 'create Bo password1'])
    expect((await client.send(line)).text).toContain('limit of 1 new accounts');
});

test('a connection that does not sign in is closed', async () => {
  const server = serverWith();
  const client = await server.connect();
  await server.pass(119_000);
  expect(client.session.isOpen).toBe(true);
  await server.pass(1000);
  expect(await client.closed).toBe(4003);
  expect(client.events.at(-1).text).toContain('120 seconds for signing in');
});

test("a stranger's wrong guesses never lock the owner out", async () => {
  const server = serverWith();
  await server.guest('Ana', 'register password1', 'quit');
  const stranger = await server.connect();
  for (let guess = 0; guess < 5; guess++)
    expect((await server.passUntil(stranger.send(`connect Ana guess${guess}`))).ok).toBe(false);
  await server.passUntil((await server.connect()).do('connect Ana password1'));
});

describe('the rateLimiter', () => {
  test('slows an account from any address, up to a ceiling, and then forgives', () => {
    const rateLimiter = new RateLimiter(resolveLimits());
    const delays = Array.from({ length: 12 }, (_, guess) => {
      rateLimiter.beginGuess('Ana', 0);
      rateLimiter.noteWrongGuess(`address ${guess}`, 0);
      return rateLimiter.waitMs('Ana', 'elsewhere', 0);
    });
    expect(delays).toEqual([0, 0, 0, 500, 1000, 2000, 4000, 4000, 4000, 4000, 4000, 4000]);
    expect(rateLimiter.waitMs('Bo', 'elsewhere', 0)).toBe(0);
    expect(rateLimiter.waitMs('Ana', 'elsewhere', 3_600_000)).toBe(0);
  });

  test('slows an address that tries many accounts', () => {
    const rateLimiter = new RateLimiter(resolveLimits());
    for (let account = 0; account < 25; account++) rateLimiter.noteWrongGuess('here', 0);
    expect([rateLimiter.waitMs('Ana', 'here', 0), rateLimiter.waitMs('Ana', 'there', 0)]).toEqual([4000, 0]);
  });
});

test('a bucket allows a burst and then a rate', () => {
  const bucket = new TokenBucket(2, 10);
  bucket.spend(5000, 2);
  expect([bucket.waitMs(5000), bucket.waitMs(5050), bucket.waitMs(5100)]).toEqual([100, 50, 0]);
});
