// Small worlds for the host's tests.

const portable = { portable: true };

/** A bit of everything that players share: a door, a key that admits the party, a foe, a pit and a win. */
export const MILL = {
  rushlight: 1,
  title: 'The Mill',
  blurb: 'Get the wheel turning.',
  start: 'yard',
  player: { strength: 2 },
  rooms: {
    yard: {
      name: 'Yard',
      text: 'Wet cobbles.',
      exits: { north: { to: 'floor', door: 'gate' }, east: { to: 'shed', keys: ['tag'] }, down: 'race', west: 'lane' },
    },
    lane: { name: 'Lane', text: 'Ruts.', exits: { east: 'yard' } },
    shed: { name: 'Shed', text: 'Sacks.', exits: { west: { to: 'yard', keys: ['tag'] } } },
    floor: { name: 'Stone floor', text: 'Dust.', exits: { south: { to: 'yard', door: 'gate' } } },
    race: { name: 'Mill race', text: 'Fast water.' },
  },
  things: {
    gate: { kind: 'door', props: { locked: true, key: 'key' } },
    key: { in: 'yard', props: portable },
    tag: { in: 'yard', props: portable },
    lamp: { in: 'yard', props: portable },
    sack: { in: 'shed', props: { ...portable, container: true } },
    cog: { in: 'shed', props: portable },
    wheel: { in: 'floor' },
    rat: { kind: 'character', in: 'lane', props: { strength: 3, hostile: true } },
  },
  rules: [
    { on: 'enter', at: 'race', do: "END('lost', 'The water takes you.')" },
    { on: 'use', at: 'wheel', if: 'X = cog', do: "END('won', 'The wheel turns.')" },
    { on: 'say open', at: 'yard', do: "SAY('An echo answers.')" },
    { on: 'leave rope', do: "SAY('You let go of the rope.')" },
  ],
};

export const WIN_THE_MILL = [
  'get tag',
  'get key',
  'east',
  'get cog',
  'west',
  'unlock gate',
  'north',
  'use cog on wheel',
];

export const MILL_ONLY = { worlds: { 'mill.json': MILL } };

export const names = (things) => things.map(({ name }) => name);
