import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Game } from '../../server/engine/game.ts';
import { newGame, remove } from '../../server/engine/membership.ts';
import { WORLD_LIMITS } from '../../server/world/limits.ts';
import { startHost } from '../support/host.ts';
import { alone, readBy, sit, worldOf } from '../support/table.ts';

const LIMIT = `limit of ${WORLD_LIMITS.work.toLocaleString('en')} units of work`;

const coins = (count, place) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`coin${n}x`, { in: place, props: { portable: true } }]));

const cellar = (rules, things = {}) => ({
  rushlight: 1,
  start: 'hall',
  rooms: { hall: { exits: { down: 'vault' } }, vault: { exits: { up: 'hall' } } },
  things: { key: { in: 'hall', props: { portable: true } }, ...things },
  rules,
});

/** `zap` does `effect` on each of `laps` arrivals in the vault. */
const looping = (effect, laps) => [
  { on: 'zap', do: "SET(GAME, 'laps', 0); MOVE(vault)" },
  {
    on: 'enter',
    at: 'vault',
    if: `GET(GAME, 'laps') < ${laps}`,
    do: `SET(GAME, 'laps', GET(GAME, 'laps') + 1); ${effect}; MOVE(vault)`,
  },
];

const sum = (term, count) => `SET(GAME, 'sum', ${Array(count).fill(term).join(' + ')})`;
const SCANS = cellar(looping(sum("FIND(vault, 'none')", 900), 50), coins(100, 'vault'));

describe('a line that costs too much is undone whole, and told the limit', () => {
  test.each([
    ['operators', cellar(looping(sum('1', 900), 1000)), 'zap'],
    ['scans', SCANS, 'zap'],
    ['long texts', cellar(looping(`SET(GAME, 'text', '${'x'.repeat(15_000)}' + RAND(1, 9999))`, 2000)), 'zap'],
    ['text outside ASCII', cellar(looping(`SAY('${'漢'.repeat(1000)}')`, 200)), 'zap'],
    ['changes', cellar([{ on: 'zap', do: 'SPILL(sack)' }], { sack: { in: 'vault' }, ...coins(20_000, 'sack') }), 'zap'],
    ['many commands, each within the rule steps', cellar(looping("SET(ME, 'dizzy', 1)", 1500)), 'zap, '.repeat(99)],
    ['parsing among many things', cellar([], coins(3000, 'hall')), 'x coin7x, '.repeat(199)],
  ])('in %s', (_, definition, line) => {
    const ana = alone(worldOf(definition));
    const before = ana.game.facts();
    expect(ana.play(`get key, ${line}`)).toMatchObject({
      ok: false,
      text: expect.stringContaining(LIMIT),
      onlookerMessages: [],
    });
    expect(ana.game.facts()).toEqual(before);
    expect(ana.say('again')).toContain('nothing to repeat');
    expect(ana.play('get key').ok).toBe(true);
  });
});

test('a player whose opening rules cost too much still joins, with none of them done', () => {
  const opening = `SET(GAME, 'begun', 1); ${Array(9).fill(sum("FIND(vault, 'none')", 900)).join('; ')}`;
  const ana = alone(worldOf(cellar([{ on: 'start', do: opening }], coins(100, 'vault'))));
  expect(ana.opening).toMatch(new RegExp(`${LIMIT}.*> hall`, 's'));
  expect(ana.game.get('@game', 'begun')).toBe(0);
  expect(ana.play('get key').ok).toBe(true);
});

test('a player can leave for good, however much they carry', () => {
  const { game, id } = alone(worldOf(cellar([], coins(10_000, 'vault'))));
  for (const coin of game.contents('vault')) game.put(coin, id);
  expect(remove(game, id).result).toBe('done');
  expect([game.exists(id), game.contents('hall').length]).toEqual([false, 10_001]);
});

test("a costly line uses up its connection's burst, and nobody else's", async () => {
  const server = startHost({ worlds: { 'cellar.json': SCANS }, limits: { commandBurst: 100, commandsPerSecond: 20 } });
  const ana = await server.guest('Ana', 'join cellar');
  const bo = await server.guest('Bo', 'join cellar');
  expect((await ana.send('zap')).text).toContain(LIMIT);
  let isAnswered = false;
  const next = ana.send('look').then(() => {
    isAnswered = true;
  });
  await bo.do('look', 'look');
  expect(isAnswered).toBe(false);
  await server.passUntil(next);
});

test('after any moves and undos, a game holds what one loaded from its facts does, and no list that it gave changes', () => {
  const world = worldOf(cellar([], { ...coins(6, 'hall'), cat: { kind: 'character', in: 'vault' } }));
  const places = ['hall', 'vault', '@1'];
  const move = fc.tuple(
    fc.constantFrom(...Object.keys(coins(6)), 'cat', 'key#1'),
    fc.constantFrom(...places, undefined, 'undo', 'read'),
  );
  const property = fc.property(fc.array(move, { maxLength: 40 }), (moves) => {
    const game = newGame(world, 1);
    sit(game, 'Ana');
    game.settle();
    const given = [];
    for (const [thing, place] of moves) {
      if (place === 'undo') game.undoTo(Math.max(0, game.changes.length - 2));
      else if (place === 'read')
        given.push([game.contents('hall'), [...game.contents('hall')], game.nonItemsIn('vault')]);
      else game.put(thing, place);
    }
    const loaded = new Game(world, game.facts().reverse());
    const view = (each) => [places.map((id) => [each.contents(id), each.nonItemsIn(id)]), each.copyCount('key')];
    expect(view(loaded)).toEqual(view(game));
    for (const [list, copy] of given) expect(list).toEqual(copy);
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});

test('onlookers read only the start of a very long line, and still see its player go', () => {
  const ana = alone(worldOf(cellar([{ on: 'zap', do: `ECHO('${'la '.repeat(300)}');`.repeat(50) }])));
  const bo = sit(ana.game, 'Bo');
  const text = readBy(bo, ana.play('get key, zap, down'));
  expect(text).toMatch(/^Ana picks up the key\..*Ana does a good deal more\.\nAna goes down\.\n$/s);
  expect(text.length).toBeLessThan(10_000);
});
