import { describe, expect, test } from 'vitest';
import { rowsOf } from '../../server/engine/fact-rows.ts';
import { startHost } from '../support/host.ts';
import { MILL_ONLY, names } from '../support/worlds.ts';

async function seated(options = {}) {
  const server = startHost({ ...MILL_ONLY, ...options });
  const [ana, bo] = [await server.guest('Ana', 'join mill'), await server.guest('Bo', 'join mill')];
  bo.events.length = 0;
  return { ...server, ana, bo };
}

test('nothing is delivered until the commit has returned', async () => {
  const { store, ana, bo } = await seated();
  const commit = store.sql.commit.bind(store.sql);
  const knownAtCommit = [];
  store.sql.commit = () => {
    const hasWritten = commit();
    if (hasWritten) knownAtCommit.push([ana.state.inventory.length, bo.events.length]);
    return hasWritten;
  };
  await ana.send('get lamp');
  expect(knownAtCommit).toEqual([[0, 0]]);
  expect([ana.state.inventory.length, bo.events.length]).toEqual([1, 1]);
});

test('a batch that changes nothing writes nothing', async () => {
  const { host, ana, bo } = await seated();
  const { commits } = host.figures();
  await Promise.all([ana.send('look'), ana.send('get moon'), bo.send('who'), bo.send('games')]);
  expect(host.figures().commits).toBe(commits);
});

test('a failed commit undoes the whole batch: accounts, tokens, seq and dice too', async () => {
  const { host, store, connect, failNextCommit, ana, bo } = await seated();
  await ana.send('west');
  bo.events.length = 0;
  const { game } = ana.session.player.presence.running;
  const before = { facts: rowsOf(game.facts()).sort(), lastSeq: ana.session.token.lastSeq };
  const cy = await connect();

  failNextCommit();
  const replies = await Promise.all([ana.send('attack rat, east, get lamp'), cy.send('guest Cy'), bo.send('quit')]);
  for (const reply of replies)
    expect(reply).toMatchObject({ ok: false, retry: true, text: expect.stringContaining('did not happen') });
  expect(replies[1]).toMatchObject({ prompt: 'Name: ', state: null });
  expect(replies[1].token).toBeUndefined();
  expect({ facts: rowsOf(game.facts()).sort(), lastSeq: ana.session.token.lastSeq }).toEqual(before);
  expect([bo.events, bo.session.isOpen, store.accounts.byName('Cy'), host.isHealthy()]).toEqual([
    [],
    true,
    undefined,
    false,
  ]);

  expect((await cy.send('guest Cy')).ok).toBe(true);
  expect(host.isHealthy()).toBe(true);
});

test('a command that was undone is never later reported as done', async () => {
  const { failNextCommit, ana } = await seated();
  failNextCommit();
  const { seq } = await ana.send('get lamp');
  await ana.send('get key');
  expect(await ana.send('get lamp', seq)).toMatchObject({ repeat: true, ok: false });
});

test('a command that throws is undone, logged and apologised for, and the rest of its batch stands', async () => {
  const { store, logged, ana, bo } = await seated({
    addresses() {
      throw new Error('No address');
    },
  });
  const [failed, other] = await Promise.all([ana.send('get lamp, invite'), bo.send('get key')]);
  expect(failed).toMatchObject({ ok: false, text: expect.stringMatching(/^Sorry.*undone/), state: { inventory: [] } });
  expect(names(other.state.room.items)).toEqual(['tag', 'lamp']);
  expect(bo.events).toEqual([]);
  expect(logged).toMatchObject([{ err: { message: 'No address' } }]);
  const { id } = bo.session.player.presence.running;
  const placeOf = (thing) =>
    store.facts.of(id).find(({ entity, property }) => entity === thing && !property)?.placement?.place;
  expect([placeOf('lamp'), placeOf('key')]).toEqual([undefined, bo.session.player.entity]);
});

describe('a failed commit also takes back', () => {
  const things = Object.fromEntries(
    ['iron key', 'brass key', 'lamp'].map((name) => [name, { in: 'yard', props: { portable: true } }]),
  );
  const worlds = { 'mill.json': { rushlight: 1, start: 'yard', rooms: { yard: {} }, things } };

  test.for([
    ['that a question was answered', 'get key', 'brass', 'brass', ['brass key']],
    ['what "it" is', 'get lamp', 'get brass key', 'drop it', []],
    ['what "again" does', 'get lamp, drop lamp, get lamp', 'drop lamp', 'again', ['lamp']],
  ])('%s', async ([, before, undone, after, held]) => {
    const { failNextCommit, ana } = await seated({ worlds });
    await ana.send(before);
    failNextCommit();
    expect((await ana.send(undone)).retry).toBe(true);
    expect(names((await ana.send(after)).state.inventory)).toEqual(held);
  });

  test('what it spent of the limits on chat and on new accounts', async () => {
    const limits = { chatBurst: 1, chatPerSecond: 0.001, accountsPerHour: 3 };
    const { failNextCommit, connect, ana } = await seated({ limits });
    const cy = await connect();
    const tryBoth = async () => (await Promise.all([ana.send('say hello'), cy.send('guest Cy')])).map(({ ok }) => ok);
    failNextCommit();
    expect(await tryBoth()).toEqual([false, false]);
    expect(await tryBoth()).toEqual([true, true]);
  });
});

test('while nothing can be saved, people can still talk', async () => {
  const { host, failNextCommit, ana, bo } = await seated();
  failNextCommit();
  await ana.send('get lamp');
  await ana.do('say is it just me?');
  expect([bo.events, host.isHealthy()]).toMatchObject([[{ text: 'Ana says, "is it just me?"\n' }], false]);
});
