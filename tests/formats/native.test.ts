import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtInProperties } from '../../server/engine/properties.ts';
import { loadWorld } from '../../server/formats/load.ts';
import { printNative, printSchema } from '../../server/formats/native/print.ts';
import { NATIVE_DIALECT } from '../../server/world/language/signatures.ts';
import { worldFromSnapshot } from '../../server/world/snapshot.ts';
import { scratchFolder } from '../support/files.ts';
import { ROOT } from '../support/process.ts';
import { alone } from '../support/table.ts';
import { listRoom, load, loadFiles, play, playing, SAMPLES, transcript } from './support.ts';

const doc = (name) => readFileSync(join(ROOT, 'docs', name), 'utf8');
const pointedAt = ({ source, sourceColumn }) => source.slice(sourceColumn - 1);

test.each(Object.entries(SAMPLES))('%s plays the same when converted or stored', (format, { content, walkthrough }) => {
  const loaded = load(content);
  expect(loaded).toMatchObject({ format, diagnostics: [] });
  const ana = playing(loaded);
  const expected = transcript(ana, walkthrough);
  expect(ana.state().status).toBe(format === 'dungeon' ? 'playing' : 'won');

  const converted = load(printNative(loaded.definition));
  expect(converted).toMatchObject({ format: 'native', diagnostics: [] });
  expect(transcript(playing(converted), walkthrough)).toEqual(expected);
  expect(transcript(alone(worldFromSnapshot(JSON.stringify(loaded.definition))), walkthrough)).toEqual(expected);
});

test('faults of shape, reference, rule text and trigger are reported in one run, each at its place', () => {
  const { diagnostics } = load({
    rushlight: 1,
    voice: 'loud',
    start: 'a',
    rooms: { a: { txet: 'Hi', exits: { up: 'attic' } } },
    rules: [{ do: 'STOP' }, { on: ['enter', 'after dancing'], do: 'SAY("a\tb"); PUT(lmap, ME)' }],
  });
  expect(diagnostics.map((diagnostic) => [diagnostic.code, pointedAt(diagnostic)])).toEqual([
    ['bad-value', '"loud",'],
    ['unknown-key', '"txet": "Hi",'],
    ['unknown-id', '"attic"'],
    ['missing-field', '{'],
    ['bad-trigger', '"after dancing"'],
    ['unknown-id', 'lmap, ME)"'],
  ]);
});

test('a built-in property in quotes is mended, and text stays text', () => {
  const things = { box: { aliases: 'crate', props: { Portable: 'false', value: '3', writing: '0' } } };
  expect(load({ rushlight: '1', start: 7, rooms: { 7: {} }, things }).definition).toEqual({
    rushlight: 3,
    exactWording: true,
    start: '7',
    rooms: { 7: {} },
    things: { box: { aliases: ['crate'], props: { portable: false, value: 3, writing: '0' } } },
  });
});

describe('a rules file', () => {
  const rooms = [listRoom('shed', { out: 0 }, { items: ['Tin Cup'] })];

  test('adds headings, things and rules, and amends what is there', () => {
    const loaded = loadFiles({
      'shed.map': rooms,
      'shed.rules.json': {
        title: 'The Shed',
        things: { tin_cup: { text: 'Dented.', props: { value: 4 } }, tap: { in: '0' } },
        rules: [{ on: 'turn', at: 'tap', if: 'HAS(ME, tin_cup)', do: "END('won')" }],
      },
    });
    const ana = playing(loaded);
    expect(ana.say('get cup, x cup, turn tap')).toContain('Dented.');
    expect([loaded.world.title, ana.state().status, ana.state().score]).toEqual(['The Shed', 'won', 4]);
  });

  test('goes beside an events folder', () => {
    const files = { 'G/all.json': SAMPLES.events.content, 'G.rules.json': { title: 'Horn' } };
    expect(loadWorld(join(scratchFolder(files), 'G')).world.title).toBe('Horn');
  });

  test('has its faults placed in it', () => {
    const rules = { rooms: { 0: { exits: { up: { if: '1' } } } }, rules: [{ on: 'enter', if: '1 + + 2' }] };
    const { diagnostics } = loadFiles({ 'shed.map': rooms, 'shed.rules.json': rules });
    expect(diagnostics).toMatchObject([
      { code: 'missing-field', file: expect.stringMatching(/shed\.rules\.json$/), line: 5 },
      { code: 'rule-syntax', file: expect.stringMatching(/shed\.rules\.json$/) },
    ]);
    expect(pointedAt(diagnostics[1])).toBe('+ 2"');
  });
});

describe('the docs', () => {
  test.each(['world', 'rules'])('hold the current schema of a %s file (renew it with `rushlight schema`)', (kind) => {
    expect(doc(`${kind}.schema.json`).trimEnd()).toBe(printSchema(kind));
  });

  test('name every built-in property and every word of the language', () => {
    const { queries, actions, bindings } = NATIVE_DIALECT;
    const words = [...builtInProperties(), ...Object.keys({ ...queries, ...actions }), ...bindings];
    expect(words.filter((word) => !new RegExp(`\`${word}[\`(]`).test(doc('native.md')))).toEqual([]);
  });

  test.each(['native', 'formats/roomlist', 'formats/jam', 'formats/events', 'formats/castle', 'formats/dungeon'])(
    'open %s.md with a world that loads cleanly',
    (page) => {
      const [, example] = /```\w+\n(.*?)```/s.exec(doc(`${page}.md`));
      expect(load(example)).toMatchObject({ format: page.split('/').at(-1), diagnostics: [] });
    },
  );

  test('give a native example that can be won', () => {
    const ana = play(/```json\n(.*?)```/s.exec(doc('native.md'))[1]);
    ana.say('get kipper, give kipper to ferryman, unlock gate, north, pull rope');
    expect(ana.state().status).toBe('won');
  });
});

test('slips of the keyboard that leave a valid world are pointed out, and invented names are not', () => {
  const { diagnostics } = loadFiles({
    'inn.json': {
      rushlight: 1,
      start: 'inn',
      rooms: { inn: {} },
      things: { tankard: { in: 'inn', props: { portible: true, drunk: true, dented: true } } },
      rules: [
        { on: ['entre', "'stare'", 'shake x', 'enter'], if: "GET(tankard, 'drunk')" },
        { on: 'heave', at: 'tankard' },
      ],
    },
    'inn.rules.json': { things: { tankrad: { text: 'Pewter.' }, tankards: { name: 'more tankards' } } },
  });
  expect(diagnostics.map(({ message }) => message).sort()).toEqual([
    '"entre" may be a slip for "enter".',
    '"portible" may be a slip for "portable".',
    '"shake x" may be a slip for "shake X".',
    '"tankrad" may be a slip for "tankard".',
  ]);
});
