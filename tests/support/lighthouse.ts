// A small world for two, with roles, secrets, choices, a boat and named endings.

export const LIGHTHOUSE = {
  rushlight: 3,
  title: 'The Lighthouse',
  author: 'A. Keeper',
  minutes: 5,
  cover: { colour: '#1f6f8b', emblem: '⚓' },
  players: 2,
  start: 'quay',
  roles: {
    keeper: { name: 'The keeper', most: 1, briefing: 'Only you can light the lamp.' },
    pilot: { most: 1, briefing: 'Only you can read the chart.' },
  },
  endings: {
    harbour: { title: 'Safe harbour', text: 'The ship comes in.' },
    wreck: { title: 'The wreck', text: 'The ship strikes.', outcome: 'lost' },
  },
  rooms: {
    quay: {
      text: 'Wet stones.',
      exits: { up: { to: 'gallery', via: 'ladder' }, east: { to: 'reef', by: 'skiff', if: 'HAS(ME, oars)' } },
    },
    gallery: { exits: { down: 'quay' } },
    reef: { exits: { west: { to: 'quay', by: 'skiff' } } },
  },
  things: {
    flint: { carried: 'keeper' },
    chart: { carried: 'pilot', private: true, props: { writing: 'Steer for the pines.' } },
    ladder: { in: 'quay', props: { scenery: true } },
    lamp: { in: 'gallery' },
    skiff: { in: 'quay', props: { vehicle: true } },
    oars: { in: 'widow' },
    widow: {
      kind: 'character',
      in: 'quay',
      topics: [
        {
          about: ['oars'],
          text: 'What for?',
          choices: [
            { say: 'Firewood.', text: 'No.' },
            { say: 'To save a ship.', text: 'Take them.', once: true, do: 'PUT(oars, ME); ME.trusted = TRUE' },
          ],
        },
      ],
    },
  },
  rules: [
    {
      on: 'light',
      at: 'lamp',
      if: 'HAS(ME, flint)',
      do: "lamp.lit = TRUE; WHISPER('It catches.')",
      else: 'With what?',
    },
    {
      on: 'signal',
      at: 'reef',
      if: 'lamp.lit AND ME.trusted AND HAS(ME, chart)',
      do: "FINISH('harbour')",
      else: 'Not yet.',
    },
    { on: 'give up', do: "FINISH('wreck')" },
    { on: 'jump', do: "END('lost')" },
  ],
};

export const WIN_THE_LIGHTHOUSE = [
  ['keeper', 'climb ladder'],
  ['pilot', 'read chart'],
  ['pilot', 'ask widow about oars, 2'],
  ['pilot', 'get in skiff'],
  ['pilot', 'east'],
  ['keeper', 'light lamp'],
  ['pilot', 'signal'],
];
