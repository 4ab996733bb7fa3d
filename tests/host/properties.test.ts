import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rowsOf } from '../../server/engine/fact-rows.ts';
import { Game } from '../../server/engine/game.ts';
import { startHost } from '../support/host.ts';
import { MILL_ONLY } from '../support/worlds.ts';

const PLAYERS = ['Ana', 'Bo', 'Cy'];
const ITEMS = ['key', 'tag', 'lamp', 'sack', 'cog'];

const item = fc.constantFrom(...ITEMS, 'all');
const player = fc.constantFrom(...PLAYERS);
const line = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom('north', 'south', 'east', 'west', 'west', 'east', 'down', 'respawn') },
  { weight: 5, arbitrary: item.map((name) => `get ${name}`) },
  { weight: 2, arbitrary: item.map((name) => `drop ${name}`) },
  { weight: 2, arbitrary: fc.tuple(item, player).map(([name, to]) => `give ${name} to ${to}`) },
  { weight: 1, arbitrary: item.map((name) => `put ${name} in sack`) },
  { weight: 2, arbitrary: fc.constantFrom('unlock gate', 'attack rat, again, again', 'use cog on wheel') },
  {
    weight: 3,
    arbitrary: fc.constantFrom('join mill', 'new mill', 'leave', 'save s', 'restore s', 'restart', 'abandon CODE'),
  },
  { weight: 2, arbitrary: player.chain((other) => fc.constantFrom(`join CODE ${other}`, `kick ${other}`)) },
);
/** The lines of one batch. Now and then its commit fails. */
const batch = fc.record({
  moves: fc.array(fc.tuple(player, line), { minLength: 1, maxLength: 4 }),
  fails: fc.nat(9).map((roll) => roll === 0),
});

const sortedRows = (game) =>
  rowsOf(game.facts())
    .map((row) => JSON.stringify(row))
    .sort();

function placesHolding(game, thing) {
  return [...game.world.entities.keys(), ...game.players].flatMap((place) =>
    game
      .contents(place)
      .filter((id) => id === thing)
      .map(() => place),
  );
}

function expectSound(store, client) {
  expect(client.state).toEqual(client.session.currentState());
  const running = client.session.player.presence?.running;
  if (!running) return;
  const { game } = running;
  const reloaded = new Game(game.world, store.facts.of(running.id));
  expect(sortedRows(reloaded)).toEqual(sortedRows(game));
  for (const place of [...game.world.entities.keys(), ...game.players])
    expect(reloaded.contents(place)).toEqual(game.contents(place));
  for (const thing of ITEMS) expect(placesHolding(game, thing), thing).toEqual([game.place(thing)]);
}

test('whatever players do, each item is in one place, clients know the state, and the store equals memory', async () => {
  const seen = new Set();
  const property = fc.asyncProperty(fc.array(batch, { minLength: 30, maxLength: 50 }), async (batches) => {
    const { host, store, logged, guest, failNextCommit, stop } = startHost(MILL_ONLY);
    try {
      const clients = {};
      for (const name of PLAYERS) clients[name] = await guest(name, 'join mill');
      for (const { moves, fails } of batches) {
        if (fails) failNextCommit();
        const withCodes = (name, text) =>
          text.replace(/CODE ?(\w*)/, (_, other) => clients[other || name].state?.game ?? 'none');
        const replies = await Promise.all(moves.map(([name, text]) => clients[name].send(withCodes(name, text))));
        for (const [index, { ok, state }] of replies.entries())
          if (ok) seen.add(moves[index][1].split(' ')[0]).add(state?.status);
        for (const client of Object.values(clients)) expectSound(store, client);
        expect(host.worlds()[0].players).toBe(Object.values(clients).filter(({ state }) => state).length);
      }
      expect(logged.filter(({ msg }) => !msg.startsWith('A commit failed'))).toEqual([]);
    } finally {
      await stop();
    }
  });
  await fc.assert(property, { seed: 2026, numRuns: 30 });
  expect([...seen]).toEqual(
    expect.arrayContaining(['give', 'lost', 'respawn', 'restore', 'restart', 'kick', 'leave', 'join', 'abandon']),
  );
});
