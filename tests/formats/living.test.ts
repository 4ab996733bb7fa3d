import { expect, test } from 'vitest';
import { codesOf, load, loadFiles, playing } from './support.ts';

const world = (more) => ({ rushlight: 2, start: 'hall', rooms: { hall: {} }, ...more });

test.each([
  ['a route through an unknown room', { things: { cat: { route: ['hall', 'moon'] } } }, 'unknown-id', '"moon"'],
  ['a pace of 0', { pace: 0 }, 'bad-value', '"pace"'],
  ['a pace of over an hour', { pace: 3601 }, 'bad-value', '"pace"'],
  ['ME in a timer', { rules: [{ on: 'timer egg', do: "SET(ME, 'wet', 1)" }] }, 'no-player', 'SET(ME'],
  ['a timer with no name', { rules: [{ on: 'timer' }] }, 'bad-trigger', '"timer"'],
  ['a computed timer', { rules: [{ on: 'go', do: 'START(WORDS, 1)' }] }, 'bad-argument', 'START'],
  ['dice in a text', { rooms: { hall: { text: [{ if: 'RAND(0, 1)', text: 'x' }] } } }, 'bad-argument', 'RAND'],
  ['darkness that asks itself', { rooms: { hall: { dark: 'DARK(hall)' } } }, 'bad-argument', 'DARK'],
  ['an unknown clue', { rules: [{ on: 'go', clue: 'map' }] }, 'unknown-id', '"clue"'],
  ['a goal that does not parse', { goals: [{ text: 'Win', done: 'AT(' }] }, 'rule-syntax', '"done"'],
])('%s is an error at its line', (_, more, code, written) => {
  const { diagnostics } = load(world(more));
  expect(diagnostics).toMatchObject([{ severity: 'error', code }]);
  expect(JSON.stringify(world(more), null, 1).split('\n')[diagnostics[0].line - 1]).toContain(written);
});

test("in a version 1 file, version 2's keys are passed over and its functions are unknown", () => {
  const loaded = load(world({ rushlight: 1, pace: 5, rooms: { hall: { text: 'Tiles.', dark: true } } }));
  expect([loaded.ignoredKeys.sort(), playing(loaded).opening]).toEqual([
    ['dark', 'pace'],
    expect.stringContaining('Tiles.'),
  ]);
  expect(codesOf(load(world({ rushlight: 1, rules: [{ on: 'go', do: "START('x', 1)" }] })))).toEqual(['rule-syntax']);
});

test('a rules file brings version 2 to an older world, which means what it did', () => {
  const old = {
    rushlight: 1,
    start: 'hall',
    player: { halted: 3 },
    rooms: {
      hall: { exits: { north: { to: 'WAY', if: 'GET(box, "closed") = 2' } } },
      WAY: { exits: { south: 'hall' } },
    },
    things: {
      box: { in: 'hall', props: { container: true, closed: true, own_closed: 7 } },
      lamp: { in: 'box', props: { portable: true, lit: true, fuel: 1 } },
      key: { in: 'hall', props: { portable: true } },
      safe: { in: 'hall', props: { locked: true, key: 'key' } },
    },
    rules: [
      {
        on: ['tick', 'wait', 'before', 'every turn', 'timer egg'],
        do: "SAY(GET(box, 'own_closed') + GET(ME, 'halted'))",
      },
      { on: 'close', at: 'box', do: "SET(box, 'closed', GET(box, 'closed') + 1); SAY('Shut.')" },
      { on: ['lock X', 'own up X'], do: "SAY('No.'); MOVE(WAY)" },
      { on: 'after unlock', do: "SAY(GET(lamp, 'fuel'))" },
    ],
  };
  const lines =
    'north,tick,wait,before,timer egg,get lamp,x lamp,get key,open safe,open safe,close box,north,south,own up key,south,lock key';
  const transcript = (loaded) => lines.split(',').map(playing(loaded).say);
  const rules = { rushlight: 2, rooms: { WAY: { dark: true } }, goals: [{ text: 'Go', done: 'FALSE' }] };
  const upgraded = loadFiles({ 'old.json': old, 'old.rules.json': rules });

  expect([upgraded.diagnostics, upgraded.world.version, upgraded.world.goals.length]).toEqual([[], 2, 1]);
  expect(transcript(upgraded)).toEqual(transcript(load(old)));
  expect(transcript(load(upgraded.definition))).toEqual(transcript(load(old)));
});
