// Each of the host's limits at its default: the last that is within it, and the first that is past it.
import { expect, test } from 'vitest';
import { resolveLimits } from '../../server/host/contract/limits.ts';
import { DAY_MS } from '../../server/host/core/context.ts';
import { startHost } from '../support/host.ts';
import { MILL_ONLY } from '../support/worlds.ts';

const DEFAULTS = resolveLimits();

/** Every rate is lifted, but for those named. */
const serverWith = (...names) =>
  startHost({ ...MILL_ONLY, limits: Object.fromEntries(names.map((name) => [name, DEFAULTS[name]])) });

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

async function expectLastRefused(replies, words) {
  const all = await replies;
  expect(all.findIndex(({ ok }) => !ok)).toBe(all.length - 1);
  expect(all.at(-1).text).toContain(words);
}

/** Sends a line from each of many new connections, all in one batch. */
async function fromMany(server, count, lineFor) {
  const clients = await times(count, () => server.connect({ wantsState: false, resumable: false }));
  return clients.map((client, index) => Object.assign(client.send(lineFor(index)), { client }));
}

test('maxLineBytes', async () => {
  const ana = await serverWith().guest('Ana');
  const lines = [0, 1].map((more) => `say ${'a'.repeat(DEFAULTS.maxLineBytes - 4 + more)}`);
  await expectLastRefused(Promise.all(lines.map((line) => ana.send(line))), '4,096 bytes');
});

test.for([
  ['chatBurst', 'say hello', 'limit on chat'],
  ['maxSaves', 'save number', '20 saves'],
  ['maxGames', 'new mill', '50 games'],
])('%s', async ([limit, line, words]) => {
  const ana = await serverWith('chatBurst', 'chatPerSecond').guest(
    'Ana',
    ...(limit === 'maxSaves' ? ['new mill'] : []),
  );
  await expectLastRefused(
    times(DEFAULTS[limit] + 1, (index) => ana.send(line.replace('number', index))),
    words,
  );
});

test('commandBurst and commandsPerSecond', async () => {
  const server = serverWith('commandBurst', 'commandsPerSecond');
  const ana = await server.guest('Ana');
  await server.pass(1000);
  const { commands } = server.host.figures();
  const replies = times(200, () => ana.send('saves'));
  const hasRun = () => server.host.figures().commands - commands;
  await expect.poll(hasRun).toBe(100);
  await server.pass(1000);
  expect(hasRun()).toBe(120);
  await server.passUntil(replies);
});

test('maxQueuedLines', async () => {
  const { session } = await serverWith().connect();
  const isRead = await times(DEFAULTS.maxQueuedLines, () => session.submit({ type: 'line', text: '' }));
  expect(isRead.indexOf(false)).toBe(999);
});

test.for([
  ['maxConnections', `the limit is ${DEFAULTS.maxConnections} connections`],
  ['maxConnectionsPerAddress', 'limit of 500 connections'],
])('%s', async ([limit, words]) => {
  const server = serverWith(limit);
  for (let count = 1; count < DEFAULTS[limit]; count++)
    server.host.connect({ address: '127.0.0.1', deliver() {}, close() {} });
  await server.connect();
  await expect(server.connect()).rejects.toThrow(words);
});

test('accountsPerHour', async () => {
  const replies = await fromMany(serverWith('accountsPerHour'), 501, (index) => `guest P${index}`);
  await expectLastRefused(Promise.all(replies), '500 new accounts');
});

test('maxWaitingHashes, beside the two that run', async () => {
  const replies = await fromMany(serverWith(), 503, (index) => `create P${index} password1`);
  await expectLastRefused(Promise.all(replies), '500 waiting passwords');
});

test('maxAwake', async () => {
  const server = serverWith();
  const { game } = (await server.guest('Ana', 'new mill')).state;
  const guests = await fromMany(server, 250, (index) => `guest P${index}`);
  await expectLastRefused(Promise.all(guests.map(({ client }) => client.send(`join ${game}`))), '250 awake');
});

test('maxSleepers', async () => {
  const server = serverWith();
  const { game } = (await server.guest('Ana', 'new mill', 'west')).state;
  const guests = await fromMany(server, 501, (index) => `guest P${index}`);
  const visit = ({ client }) => [client.send(`join ${game}`), client.send('leave')];
  await expectLastRefused(Promise.all(guests.flatMap(visit).slice(0, -1)), '500 sleepers');
});

test('maxTokens and tokenDays', async () => {
  const server = serverWith();
  const tokens = [];
  for (let count = 0; count <= DEFAULTS.maxTokens; count++) {
    const client = await server.connect();
    await client.do(`${count === 0 ? 'create' : 'connect'} Ana password1`, 'quit');
    tokens.push(client.token);
  }
  const resumes = async (token) => (await (await server.connect()).resume(token)).ok;
  expect([await resumes(tokens[0]), await resumes(tokens[1])]).toEqual([false, true]);
  await server.pass(DEFAULTS.tokenDays * DAY_MS - 1000);
  expect(await resumes(tokens[2])).toBe(true);
  await server.pass(2000);
  expect(await resumes(tokens[3])).toBe(false);
});

/** Upkeep looks four times a second. */
const NOTICED_MS = 500;

test('signInSeconds', async () => {
  const server = serverWith();
  const { session } = await server.connect();
  await server.pass(DEFAULTS.signInSeconds * 1000 - NOTICED_MS);
  expect(session.isOpen).toBe(true);
  await server.pass(2 * NOTICED_MS);
  expect(session.isOpen).toBe(false);
});

test.for(['graceSeconds', 'idleSeconds'])('%s', async (limit) => {
  const server = serverWith();
  const ana = await server.guest('Ana', 'join mill');
  const bo = await server.guest('Bo', 'join mill');
  if (limit === 'graceSeconds') ana.session.hungUp();
  const sleepers = async () => (await bo.do('look')).state.room.sleepers.length;
  await server.pass(DEFAULTS[limit] * 1000 - NOTICED_MS);
  expect(await sleepers()).toBe(0);
  await server.pass(2 * NOTICED_MS);
  expect(await sleepers()).toBe(1);
});

test.for([
  [-1000, true],
  [1000, false],
])('staleSeconds, %d ms from it', async ([offsetMs, isSameGame]) => {
  const server = serverWith();
  const ana = await server.guest('Ana', 'join mill');
  const { game } = ana.state;
  await ana.do('leave');
  await server.pass(DEFAULTS.staleSeconds * 1000 + offsetMs);
  expect((await server.guest('Bo', 'join mill')).state.game === game).toBe(isSameGame);
});

test('emptyGuestDays', async () => {
  const server = serverWith();
  await server.guest('Ana', 'quit');
  const isKept = () => server.store.accounts.byName('Ana') !== undefined;
  await server.pass(DEFAULTS.emptyGuestDays * DAY_MS - 60_000);
  expect(isKept()).toBe(true);
  await server.pass(3 * 60_000);
  expect(isKept()).toBe(false);
});

test('maxOpenReports and maxReports', async () => {
  const server = serverWith();
  const { maxOpenReports, maxReports } = DEFAULTS;
  const report = (client, count) => times(count, (index) => client.send(`report Ana shouts ${index}`));
  await server.guest('Ana');
  await expectLastRefused(report(await server.guest('Bo'), maxOpenReports + 1), '5 reports');
  const guests = await fromMany(server, maxReports / maxOpenReports, (index) => `guest P${index}`);
  await Promise.all(guests.map(({ client }) => report(client, maxOpenReports)));
  expect(server.store.reports.countOpen()).toBe(maxReports);
});
