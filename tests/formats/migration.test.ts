// Older native files are upgraded as they are read, and must play as they did.
import { describe, expect, test } from 'vitest';
import { builtInProperty } from '../../server/engine/properties.ts';
import { VERBS } from '../../server/engine/verbs/index.ts';
import { NATIVE_DIALECT } from '../../server/world/language/signatures.ts';
import { MIGRATION_STEPS } from '../../server/world/migration/steps.ts';
import { FORMAT_VERSIONS, LATEST_VERSION } from '../../server/world/version.ts';
import { castleItems, codesOf, load, loadFiles, play, playing, SAMPLES } from './support.ts';

const old = (more) => ({ rushlight: 1, start: 'hall', rooms: { hall: {} }, ...more });

/** Each as "SEVERITY CODE at TEXT: MESSAGE", where TEXT is what the diagnostic points at. */
const diagnosed = ({ diagnostics }) =>
  diagnostics.map(
    ({ severity, code, source, sourceColumn, message }) =>
      `${severity} ${code} at ${source.slice(sourceColumn - 1)}: ${message}`,
  );

test('the chain has a step for each later version, and names only words that are built in', () => {
  expect(MIGRATION_STEPS.map(({ version }) => version)).toEqual(FORMAT_VERSIONS.slice(1));
  const { queries, actions, bindings } = NATIVE_DIALECT;
  for (const { properties, verbs, ruleWords } of MIGRATION_STEPS) {
    expect(properties.filter((name) => !builtInProperty(name))).toEqual([]);
    expect(VERBS.map(({ name }) => name)).toEqual(expect.arrayContaining(verbs));
    expect([...Object.keys({ ...queries, ...actions }), ...bindings, 'FOR']).toEqual(expect.arrayContaining(ruleWords));
  }
});

describe('a version 1 world whose own names have since become built-in', () => {
  const WORLD = old({
    player: { halted: 3 },
    redirects: { lock: 'bolt' },
    rooms: {
      hall: { exits: { north: { to: 'WAY', if: 'GET(box, "closed") = 2' } } },
      WAY: { exits: { south: 'hall' } },
    },
    things: {
      box: { in: 'hall', props: { container: true, closed: true, own_closed: 7 } },
      lamp: { in: 'box', props: { portable: true, lit: true, fuel: 1 } },
      key: { in: 'hall', props: { portable: true } },
      safe: { in: 'hall', props: { locked: true, key: 'key' } },
      jar: { in: 'hall' },
    },
    rules: [
      {
        on: ['tick', 'wait', 'before', 'every turn', 'timer egg'],
        do: "SAY(GET(box, 'own_closed') + GET(ME, 'halted'))",
      },
      { on: 'close', at: 'box', do: "SET(box, 'closed', GET(box, 'closed') + 1); SAY('Shut.')" },
      { on: ['lock X', 'own up X'], do: "SAY('No.'); MOVE(WAY)" },
      { on: 'after unlock', do: "SAY(GET(lamp, 'fuel'))" },
      { on: 'unlock', at: 'jar', do: "SAY('The lid gives.')" },
    ],
  });
  const TRANSCRIPT = [
    ['north', 'Something stops you going north.\n'],
    ...['tick', 'wait', 'before', 'every turn', 'timer egg'].map((line) => [line, '10\n']),
    ['get lamp', 'You take the lamp from the box.\n'],
    ['x lamp', 'You see nothing special about the lamp.\nThe lamp is lit.\n'],
    ['get key', 'You pick up the key.\n'],
    ['open safe', 'You unlock the safe with the key.\n1\n'],
    ['open jar', 'The lid gives.\n'],
    ['close box', 'Shut.\n'],
    ['north', expect.stringContaining('> WAY')],
    ['south', expect.stringContaining('> hall')],
    ['own up key', expect.stringMatching(/^No\.\n> WAY/)],
    ['south', expect.stringContaining('> hall')],
    ['lock key', expect.stringMatching(/^No\.\n> WAY/)],
  ];
  const rulesFile = { rushlight: 2, rooms: { WAY: { dark: true } }, goals: [{ text: 'Go', done: 'FALSE' }] };

  test.for([
    ['as it is read', () => load(WORLD)],
    ['once it has been converted', () => load(load(WORLD).definition)],
    ['under a rules file of version 2', () => loadFiles({ 'old.json': WORLD, 'old.rules.json': rulesFile })],
  ])('plays as it did %s', ([, loading]) => {
    const loaded = loading();
    const { say } = playing(loaded);
    expect(loaded.definition).toMatchObject({ rushlight: LATEST_VERSION, exactWording: true });
    expect(TRANSCRIPT.map(([line]) => [line, say(line)])).toEqual(TRANSCRIPT);
  });

  test('has no warnings once it has been converted, and takes the keys of a later rules file', () => {
    expect(load(load(WORLD).definition).diagnostics).toEqual([]);
    expect(loadFiles({ 'old.json': WORLD, 'old.rules.json': rulesFile }).world.goals).toHaveLength(1);
  });
});

test.for([
  [{ pace: 5 }, /^warning unknown-key at "pace".*needs "rushlight": 2/],
  [{ rules: [{ on: 'go', hint: [3] }] }, /^warning unknown-key at "hint".*needs "rushlight": 2/],
  [{ things: { box: { props: { openable: true } } } }, /^warning inert-property at true.*"openable".*from version 2/],
  [{ rules: [{ on: 'go', do: "SET(ME, 'fuel', 1)" }] }, /^warning inert-property at SET\(ME.*"fuel"/],
  [{ rules: [{ on: 'every turn' }] }, /^warning never-fires at "every turn".*needs "rushlight": 2/],
  [{ rules: [{ on: 'after open' }] }, /^error bad-trigger at "after open".*needs "rushlight": 2/],
  [{ rules: [{ on: 'go', do: "STOP; start('x', 1)" }] }, /^error rule-syntax at start\(.*START needs "rushlight": 2/],
  [{ rules: [{ on: 'go', if: "GET(ME, 'fuel') AND GET(moon, 'x')" }] }, /^error unknown-id at moon, /],
])('the author of %j is told what their version lacks, at its place', ([more, expected]) => {
  expect(diagnosed(load(old(more)))).toEqual([expect.stringMatching(expected)]);
});

test("a later version's keys are passed over", () => {
  const loaded = load(old({ pace: 5, rooms: { hall: { text: 'Tiles.', dark: true } } }));
  expect(loaded.ignoredKeys.sort()).toEqual(['dark', 'pace']);
  expect(playing(loaded).opening).toContain('Tiles.');
});

describe('a rules file that names no version', () => {
  const rules = { rules: [{ on: 'gauge', do: "SAY(GET(FIND(HERE, 'lamp'), 'fuel'))" }] };
  const things = { lamp: { in: 'hall', props: { fuel: 4 } } };
  const castle = {
    player: 'Heir',
    characters: [{ name: 'Heir' }],
    start_at: 'Hall',
    locations: [{ name: 'Hall', description: 'Tiles.', items: castleItems({ lamp: { fuel: 4 } }) }],
  };

  test.for([
    ['version 1', old({ things })],
    ['version 2', old({ rushlight: 2, things })],
    ['another format', castle],
  ])('finds the properties of a world of %s', ([, world]) => {
    const loaded = loadFiles({ 'w.json': world, 'w.rules.json': rules });
    expect([codesOf(loaded), playing(loaded).say('gauge')]).toEqual([[], '4\n']);
  });

  test('leaves the wording as the world has it', () => {
    const loaded = loadFiles({ 'w.json': old({ exactWording: false }), 'w.rules.json': rules });
    expect(loaded.world.hasExactWording).toBe(false);
  });
});

test('importers write the latest version, with exact wording', () => {
  for (const [format, { content }] of Object.entries(SAMPLES).filter(([format]) => format !== 'native'))
    expect(load(content).definition, format).toMatchObject({ rushlight: LATEST_VERSION, exactWording: true });
});

test('exact wording keeps later verbs out of help, though they are understood', () => {
  const things = { lamp: { in: 'hall', props: { lightable: true, key: 'lamp' } } };
  const { say } = play(old({ things }));
  expect(say('help')).not.toMatch(/\b(?:wait|lock|extinguish|open)\b/);
  expect(say('wait')).toBe('Time passes.\n');
  expect(play(old({ things, exactWording: false })).say('help')).toMatch(/extinguish.*\block\b.*wait/s);
});
