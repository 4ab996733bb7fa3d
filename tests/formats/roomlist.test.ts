import { describe, expect, test } from 'vitest';
import { sit } from '../support/table.ts';
import { codesOf, listRoom, load, play, playing } from './support.ts';

/** A porch that holds a key and a lamp, and a hall to its north. */
const house = (hall = {}, porch = {}) => [
  listRoom('porch', { north: 1 }, { items: ['Key', 'lamp'], ...porch }),
  listRoom('hall', { south: 0 }, hall),
];

test('a room and the replies have their exact text', () => {
  const ana = play(house());
  expect(ana.opening).toBe('> porch\n\nThe porch.\n\nItems: Key, lamp\n\nExits: north\n\n');
  expect(ana.say('get KEY')).toBe('You pick up the Key.\n');
  expect(ana.say('go north')).toBe('You go north.\n\n> hall\n\nThe hall.\n\nExits: south\n\n');
  expect(ana.state().room.id).toBe('1');
});

test('exits and the start go by index or by name', () => {
  const rooms = [listRoom('a', { x1: 'b' }), listRoom('b', { back: 'A', back2: '0', self: 1 })];
  const ana = play({ start: 'b', rooms });
  expect(ana.state().room.name).toBe('b');
  expect(['go self', 'go back', 'x1', 'go back2'].map((line) => ana.play(line).ok && ana.state().room.id)).toEqual([
    '1',
    '0',
    '1',
    '0',
  ]);
});

test('exits keep their order, whatever they are called', () => {
  const ana = play('[{"name": "a", "desc": "", "exits": {"up": 0, "2": 0, "": 0, "__proto__": 0, "1": 0}}]');
  expect(ana.opening).toContain('Exits: up 2  __proto__ 1\n');
  expect(ana.play('go 2').ok).toBe(true);
});

test('two items may share a name, and escape codes are stripped', () => {
  const ana = play([listRoom('\u001b[31mred', {}, { items: ['coin', 'co\u001b[0min'] })]);
  ana.say('get coin, get coin');
  expect([ana.state().room.name, ...ana.holding()]).toEqual(['red', 'coin', 'coin']);
});

describe('locks', () => {
  test.each([
    [{ locked: true, key: 'key' }, {}],
    [{ locked: 1, key: 'key' }, {}],
    [{ locked: 'true', key: 'key' }, {}],
    [{ locked: { west: true }, key: 'key' }, {}],
    [{ locked: ['key'] }, {}],
    [{ is_locked: ['key'] }, {}],
    [{ required_item: 'key' }, {}],
    [{ unlock_condition: 'key' }, {}],
    [{ locked: 'yes', key: 'key' }, {}],
    [{ locked: 'Yes', required_key: 'key' }, {}],
    [{ required_key: ['key'] }, {}],
    [{}, { locked_exits: ['North'], required_key: 'key' }],
    [{}, { locked: true, locked_exits: ['north'], key: 'key' }],
    [{}, { locked: { North: ['key'] } }],
    [{}, { locked_exits: { north: 'key' } }],
    [{}, { exits: { north: { locked: true, required_items: ['key'], unlocked_room: 'hall' } } }],
  ])('%j %j needs the key at each move, and leaves it held', (hall, porch) => {
    expect(codesOf(load(house(hall, porch)))).toEqual([]);
    const ana = play(house(hall, porch));
    expect(ana.say('north')).toContain('locked');
    expect(ana.play('get key, north, south, drop key').ok).toBe(true);
    expect(ana.play('north').ok).toBe(false);
  });

  test.each([false, 0, 'false', true, { south: true }])('locked: %j with no key that counts is open', (locked) => {
    const hall = locked === true || typeof locked === 'object' ? { locked } : { locked, key: 'key' };
    expect(play(house(hall)).play('north').ok).toBe(true);
  });

  test('listed exits with no key named stay open, with a warning, and so does a room that says it is not locked', () => {
    const keyless = house({}, { locked_exits: ['north'] });
    expect(codesOf(load(keyless))).toEqual(['keyless-lock']);
    expect(play(keyless).play('north').ok).toBe(true);
    expect(play(house({ locked: 'no', required_key: 'key' })).play('north').ok).toBe(true);
  });

  test('a list needs all of its items', () => {
    const ana = play(house({ locked: ['key', 'lamp'] }));
    expect(ana.say('get key, north')).toContain('You need the lamp');
    expect(ana.play('get lamp, north').ok).toBe(true);
  });

  test('one key admits the party', () => {
    const ana = play(house({ required_item: 'key' }));
    const bo = sit(ana.game, 'Bo');
    ana.say('get key, north');
    expect(bo.play('north').ok).toBe(true);
  });
});

describe('endings', () => {
  const conditions = { win: { item: 'key', message: 'Hurrah.' }, lose: { message: 'Alas.' } };
  const win_condition = { win_items: ['key'], win_text: 'Hurrah.', no_win_text: 'Not yet.' };
  const lose_condition = { escape_items: ['key'], escape_text: 'Phew.', lose_text: 'Alas.' };
  test.each([
    [{ winning_items: ['key', 'lamp'] }, 'get all', 'won', 'won'],
    [{ winning_items: ['key', 'lamp'] }, 'get key', 'lost', 'lost'],
    [{ items_player_should_have: ['key', 'lamp'] }, 'get lamp', 'won', 'won'],
    [{ items_player_should_have: ['key', 'lamp'] }, 'look', 'lost', 'lost'],
    [{ winning: ['key', 'lamp'] }, 'get all', 'won', 'won'],
    [{ winning: ['key', 'lamp'] }, 'get key', 'playing', 'The hall.'],
    [{ win_condition: { item: 'key' } }, 'get key', 'won', 'won'],
    [{ win_condition: { item: 'key' } }, 'look', 'playing', 'The hall.'],
    [{ conditions }, 'get key', 'won', 'Hurrah.'],
    [{ conditions }, 'look', 'lost', 'Alas.'],
    [{ win_condition: ['key'], lose_condition: ['lamp'] }, 'get all', 'won', 'won'],
    [{ win_condition: ['key'], lose_condition: ['lamp'] }, 'get lamp', 'lost', 'lost'],
    [{ win_condition: ['key'], lose_condition: ['lamp'] }, 'look', 'playing', 'The hall.'],
    [{ win_condition: ['key'], lose_condition: [] }, 'look', 'lost', 'lost'],
    [{ win_condition }, 'get key', 'won', 'Hurrah.'],
    [{ win_condition }, 'look', 'playing', 'Not yet.'],
    [{ lose_condition }, 'get key', 'playing', 'Phew.'],
    [{ lose_condition }, 'look', 'lost', 'Alas.'],
  ])('%j after %s is %s', (hall, before, status, words) => {
    const ana = play(house(hall));
    ana.say(before);
    expect(ana.say('north')).toContain(words);
    expect(ana.state().status).toBe(status);
  });

  test('starting in a room is not entering it', () => {
    const ana = play(house({}, { winning_items: ['key'] }));
    expect(ana.state().status).toBe('playing');
    ana.say('get key, north, south');
    expect(ana.state().status).toBe('won');
  });

  test('losing is personal', () => {
    const ana = play(house({ winning_items: ['key'] }));
    const bo = sit(ana.game, 'Bo');
    ana.say('north');
    expect([ana.state().status, bo.state().status]).toEqual(['lost', 'playing']);
  });
});

test.each(['trade lamp', 'give the lamp to the trader'])('%s swaps it, once', (line) => {
  const ana = play(house({}, { items: ['key', 'lamp', 'lamp'], trader: { wants: 'lamp', offers: 'map' } }));
  expect(ana.play(line).ok).toBe(false);
  ana.say('get key, get lamp, get lamp');
  expect(ana.play('trade key').ok).toBe(false);
  expect(ana.say(line)).toBe('You trade the lamp for the map.\n');
  expect(ana.play(line).ok).toBe(false);
  expect(ana.holding().sort()).toEqual(['key', 'lamp', 'map']);
});

test('keys of another shape are ignored, and named once each', () => {
  const loaded = load(house({ win_condition: true, boss: 1, locked: true }, { boss: 2 }));
  expect(loaded.ignoredKeys.sort()).toEqual(['boss', 'locked', 'win_condition']);
  expect(codesOf(loaded)).toEqual(['unknown-key', 'unknown-key', 'keyless-lock']);
});

test.each([[['key']], ['key']])('"item": %j gives the item that "unlock_item" asks for', (item) => {
  const loaded = load({
    rooms: [
      listRoom('porch', { north: 1 }, { item }),
      listRoom('hall', { south: 0 }, { locked: true, unlock_item: 'key' }),
    ],
  });
  expect(loaded.diagnostics).toEqual([]);
  const ana = playing(loaded);
  expect([ana.play('north').ok, ana.play('get key, north').ok]).toEqual([false, true]);
});
