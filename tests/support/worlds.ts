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

/** A small mystery: a witness, a clue, a dark cellar, a goal, a wall to write on, a well to fall down and a win. */
export const MANOR = {
  rushlight: 2,
  title: 'The Manor',
  start: 'hall',
  rooms: {
    hall: { name: 'Hall', text: 'Cold tiles.', exits: { north: 'study', down: 'cellar', east: 'well' } },
    study: { name: 'Study', text: 'Books.', exits: { south: 'hall', up: 'attic' } },
    attic: { name: 'Attic', text: 'Rafters.', exits: { down: 'study' } },
    cellar: { name: 'Cellar', text: 'Casks.', dark: true, exits: { up: 'hall' } },
    well: { name: 'Well', text: 'No floor.' },
  },
  things: {
    butler: {
      kind: 'character',
      in: 'hall',
      props: { speech: 'Good evening.' },
      topics: [{ about: ['the storm', 'rain'], text: 'I never left the pantry.' }],
    },
    vase: { in: 'hall', text: 'Blue china.' },
    boots: { in: 'hall', text: 'They are wet.' },
    winch: { in: 'hall' },
    coin: { in: 'hall', props: portable },
  },
  goals: [{ text: 'Catch somebody out', done: "GET(boots, 'noticed')" }],
  rules: [
    {
      on: 'after examine',
      at: 'boots',
      once: true,
      do: "SET(boots, 'noticed', 1); SAY('You smell the pond on them.')",
    },
    { on: 'wind X', at: 'winch', once: true, do: "SAY('You heave, and a panel slides.')" },
    { on: 'kick X', at: 'vase', do: "REFUSE('You would not dare.')" },
    { on: 'whistle', do: "SET(GAME, 'whistled', 1); SAY('Your note rings back.')" },
    { on: 'chalk *', do: "SET(GAME, 'chalked', GET(GAME, 'chalked') + 1); SAY(WORDS); ECHO(WORDS); TELL(GAME, WORDS)" },
    { on: 'vanish', do: 'MOVE(attic)' },
    { on: 'enter', at: 'attic', once: true, do: "SAY('A bat startles you.')" },
    { on: 'enter', at: 'well', do: "END('lost', 'You fall a long way.')" },
    { on: 'accuse X', at: 'butler', do: "SAY('He hangs his head.'); END('won', 'Your case is closed.')" },
  ],
};

export const MANOR_AND_MILL = { worlds: { 'manor.json': MANOR, 'mill.json': MILL } };
