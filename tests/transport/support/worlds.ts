// A small world for tests that go through the real host.

export const PROMPT = 'What would you like to do? ';

export const WORLDS = {
  'mill.map': [
    { name: 'Yard', desc: 'A café table stands on wet cobbles.', exits: { north: 1 }, items: ['lamp'] },
    { name: 'Loft', desc: `${'Sacks of flour lean on sacks of bran. '.repeat(4)}Dust hangs.`, exits: { south: 0 } },
  ],
};
