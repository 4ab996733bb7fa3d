import { describe, expect, test } from 'vitest';
import { sit } from '../support/table.ts';
import { castleItems, codesOf, load, loadFiles, names, play, playing } from './support.ts';

/** A yard where the player starts, with a barn to its east. */
function farm({ yard = {}, barn = {}, held = {}, me = {}, others = [], ...top } = {}) {
  return {
    player: 'Me',
    start_at: 'Yard',
    characters: [
      { name: 'Me', inventory: castleItems(held), ...me },
      ...others.map((other) => ({ location: 'Yard', ...other })),
    ],
    locations: [
      { name: 'Yard', connections: { east: 'Barn' }, ...yard },
      { name: 'Barn', connections: { west: 'Yard' }, ...barn },
    ],
    ...top,
  };
}
const blocked = (_type, more = {}) => ({ blocks: { east: { _type } }, ...more });
const oks = (player, ...lines) => lines.map((line) => player.play(line).ok);

describe('real files', () => {
  test('the player is a template, and starts where their character is', () => {
    const ana = play(farm({ held: { lamp: {} }, me: { location: 'Barn' } }));
    const bo = sit(ana.game, 'Bo');
    expect([ana.holding(), bo.holding()]).toEqual([['lamp'], ['lamp']]);
    expect(bo.state().room).toMatchObject({ id: 'Barn', characters: [] });
  });

  test('a character is where it says, or else where it is listed', () => {
    const others = [{ name: 'hen' }, { name: 'owl', location: 'Moon' }, { name: 'fox', location: null }];
    const ana = play(farm({ others, barn: { characters: { hen: 'hen', owl: { name: 'owl' } } } }));
    expect(names(ana.state().room.characters)).toEqual(['hen']);
    ana.say('east');
    expect(names(ana.state().room.characters)).toEqual(['owl']);
  });

  test.each([
    [{}, true],
    [{ is_gettable: false, gettable: true }, false],
    [{ gettable: false }, false],
    [{ 'is_gettable:': false }, false],
    [{ is_gettable: 'False' }, false],
    [{ hidden: true, portable: false }, true],
  ])('an item with %j is gettable: %s', (properties, ok) => {
    expect(play(farm({ yard: { items: castleItems({ pail: properties }) } })).play('get pail').ok).toBe(ok);
  });

  test('texts, hints and travel are shown', () => {
    const items = [{ name: 'pail', description: 'a pail', examination_text: 'Dented.', commands: ['fill pail'] }];
    const others = [{ name: 'hen', description: 'Speckled.', persona: 'Cluck.' }];
    const ana = play(farm({ others, yard: { items, travel_descriptions: { east: 'Mud.' } } }));
    expect(ana.say('x pail, x hen, talk to hen, east')).toMatch(/Dented.*fill pail.*Speckled.*Cluck.*Mud\./s);
  });

  test('containers, surfaces and clothes do what a player expects', () => {
    const ana = play(
      farm({ held: { hat: { is_wearable: true } }, yard: { items: castleItems({ box: { is_container: true } }) } }),
    );
    expect(oks(ana, 'wear hat', 'remove hat', 'put hat in box', 'get hat from box')).toEqual([true, true, true, true]);
  });

  test('a location cannot be named so as to change every object', () => {
    expect(codesOf(load(farm({ barn: { name: '__proto__' } })))).toContain('reserved-name');
    expect({}.exits).toBeUndefined();
  });
});

describe('built-in actions', () => {
  test('food is tasted, alcohol goes to the head, and poison kills', () => {
    const held = {
      bun: { is_food: true, taste: 'stale' },
      ale: { is_drink: true, is_alcohol: true },
      yew: { is_food: true, is_poisonous: true },
    };
    const ana = play(farm({ held }));
    expect(ana.say('eat bun, drink ale')).toContain('It tastes stale.');
    expect(ana.game.get(ana.id, 'is_drunk')).toBe(1);
    ana.say('eat yew');
    expect(ana.state().status).toBe('lost');
  });

  test('a thirsty character drinks, and an invulnerable one is not knocked out', () => {
    const others = [{ name: 'mule', properties: { is_thisty: true, is_invulerable: true } }];
    const ana = play(farm({ others, held: { milk: { is_drink: true }, twig: { is_weapon: true, is_fragile: true } } }));
    expect(ana.say('give milk to mule, attack mule with twig')).toMatch(/drunk.*unharmed.*breaks/s);
    expect([ana.game.get('mule', 'thirsty'), ana.holding()]).toEqual([0, []]);
  });

  test('a room with game_over kills', () => {
    const ana = play(farm({ barn: { properties: { game_over: true } } }));
    ana.say('east');
    expect(ana.state().status).toBe('lost');
  });
});

describe('blocks', () => {
  const club = { club: { is_weapon: true } };
  const troll = { name: 'troll', properties: { is_hungry: true } };
  const guard = { name: 'guard', properties: { emotional_state: 'Suspicious' } };
  const door = castleItems({ door: { is_locked: true } });
  test.each([
    ['give bun to troll', { yard: blocked('Troll_Block'), others: [troll], held: { bun: { is_food: true } } }],
    ['attack troll with club', { yard: blocked('Troll_Block'), others: [troll], held: club }],
    ['attack guard with club', { yard: blocked('Guard_Block'), others: [guard], held: club }],
    ['give mint to guard', { yard: blocked('Guard_Block'), others: [guard], held: { mint: { scent: 'fresh' } } }],
    ['unlock door', { yard: blocked('Door_Block', { items: door }), held: { key: {} }, actions: ['unlock door'] }],
  ])('%s opens the way', (line, parts) => {
    expect(oks(play(farm(parts)), 'east', line, 'east')).toEqual([false, true, true]);
  });

  test.each(['Darkness', 'Darkness_Block'])("%s lifts for anyone's light, and falls again", (type) => {
    const ana = play(
      farm({ yard: blocked(type, { properties: { is_dark: true } }), held: { lamp: { is_lightable: true } } }),
    );
    const bo = sit(ana.game, 'Bo');
    ana.say('light lamp');
    expect(oks(bo, 'east', 'west')).toEqual([true, true]);
    ana.say('drop lamp');
    expect(bo.play('east').ok).toBe(false);
  });

  test('the door of a Locked_Door is one object, seen from both rooms', () => {
    const block = { _type: 'Locked_Door', location: 'Yard', connection: 'Barn', door: 'door' };
    const [yard, barn] = [
      { items: door, blocks: { east: block } },
      { items: door, blocks: { west: block } },
    ];
    const ana = play(farm({ yard, barn, held: { key: {} }, actions: ['unlock door'] }));
    expect(oks(ana, 'east', 'unlock door', 'east', 'x door', 'unlock door', 'west')).toEqual([
      false,
      true,
      true,
      true,
      false,
      true,
    ]);
  });

  test('an unknown name draws a warning, until a rules file supplies it', () => {
    const world = farm({ yard: blocked('Goose_Block'), actions: ['shoo goose'] });
    expect(codesOf(load(world))).toEqual(['unknown-behaviour', 'unknown-behaviour']);
    expect(play(world).play('east').ok).toBe(true);
    const rules = {
      rooms: { Yard: { exits: { east: { if: "GET(GAME, 'shooed')", else: 'Hiss.' } } } },
      rules: [{ on: 'shoo goose', do: "SET(GAME, 'shooed', TRUE)" }],
    };
    const loaded = loadFiles({ 'farm.json': world, 'farm.rules.json': rules });
    expect(codesOf(loaded)).toEqual([]);
    expect(oks(playing(loaded), 'east', 'shoo goose', 'east')).toEqual([false, true, true]);
  });
});

describe('named actions', () => {
  test('apply only where the world names them', () => {
    const parts = { yard: { items: castleItems({ pond: { has_fish: true } }) }, held: { pole: {} } };
    expect(play(farm(parts)).play('catch fish').ok).toBe(false);
    const ana = play(farm({ ...parts, actions: ['catch fish'] }));
    expect(oks(ana, 'catch fish', 'catch fish with pole', 'drop pole', 'catch fish')).toEqual([
      true,
      true,
      true,
      false,
    ]);
    expect(ana.holding()).toEqual(['fish', 'fish']);
  });

  test('lead from a rose to the throne, each refused until its time', () => {
    const ana = play(
      farm({
        actions: ['pick rose', 'smell rose', 'propose', 'read runes', 'wear crown', 'sit on throne'],
        yard: { items: castleItems({ rosebush: { has_rose: true }, throne: {} }) },
        held: { candle: { is_lightable: true } },
        others: [
          { name: 'duke', properties: { is_royal: true } },
          { name: 'ghost', inventory: castleItems({ crown: {} }) },
        ],
      }),
    );
    for (const [early, ...steps] of [
      ['smell rose', 'pick rose'],
      ['pick rose', 'smell rose'],
      ['read runes', 'light candle', 'read runes', 'get crown'],
      ['propose to duke', 'give rose to duke'],
      ['wear crown', 'propose to duke'],
      ['sit on throne', 'wear crown', 'sit on the throne'],
    ]) {
      expect(oks(ana, early, ...steps), early).toEqual([false, ...steps.map(() => true)]);
    }
    expect(ana.state().status).toBe('won');
  });
});

test.each([
  ['won', { me: { properties: { is_reigning: true } } }],
  ['lost', { me: { properties: { is_dead: true } } }],
  ['lost', { me: { location: 'Barn' }, barn: { properties: { game_over: true } } }],
  ['playing', { game_over: true }],
])('a save opens as %s with %j', (status, parts) => {
  const ana = play(farm({ ...parts, game_over_description: 'Finis.' }));
  expect([ana.state().status, ana.opening.includes('Finis.')]).toEqual([status, status !== 'playing']);
});
