// What the forms do to a world, with the loader and the engine as the judges.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { addRoom, connect, lock, withExitsSpeltOut } from '../../../client/studio/document/building.ts';
import {
  beginClause,
  clauseOf,
  patternsOf,
  readClauses,
  writeClauses,
} from '../../../client/studio/document/clauses.ts';
import { describe as describePath } from '../../../client/studio/document/describe.ts';
import { applyChanges } from '../../../client/studio/document/json-edits.ts';
import { occasionsOf, readOccasion, triggersOf, WRITTEN_OUT } from '../../../client/studio/document/occasions.ts';
import { idsOf, partAround } from '../../../client/studio/document/parts.ts';
import { pathAt, placeOf } from '../../../client/studio/document/places.ts';
import { readBuildable } from '../../../client/studio/document/reading.ts';
import { removalOf } from '../../../client/studio/document/removing.ts';
import { changeId, freshId, rename } from '../../../client/studio/document/renaming.ts';
import { BUNDLED_MAPS } from '../../../server/cli/paths.ts';
import { loadFiles } from '../../../server/formats/load.ts';
import { solutionOf } from '../../support/solutions.ts';
import { alone } from '../../support/table.ts';

const FARM = `{
  "rushlight": 2, "start": "yard", // Where it begins.
  "goals": [{ "text": "Leave the yard", "done": "HERE != yard" }],
  "rooms": {
    "yard": { "name": "Yard", "exits": { "east": "barn", "if": "barn" } },
    "barn": { "dark": "AT(hen) = 'yard'", "exits": { "west": { "to": "yard", "keys": ["iron key"] } } }
  },
  "things": {
    "hen": { "kind": "character", "in": "yard", "route": ["yard", "barn", "yard"], "props": { "home": "yard", "mood": "yard" } },
    "iron_key": { "name": "iron key", "in": "yard", "props": { "portable": true } }
  },
  "rules": [
    { "on": "enter", "at": "yard", "do": "SAY('yard')" },
    { "on": "shoo X", "at": "hen", "if": "FIND(yard, 'Iron Key')", "do": "PUT(hen,  GET(hen, \\"home\\")); MOVE(\\"yard\\")" }
  ]
}`;

const read = (text) => readBuildable({ 'world.json': text }).world;
const edited = (text, changesFor) => applyChanges(text, withExitsSpeltOut(read(text), changesFor(read(text))));
const load = (text) => loadFiles({ 'world.json': text }, 'world');
const errorsIn = (text) => load(text).diagnostics.filter(({ severity }) => severity === 'error');

describe('renaming', () => {
  test('follows every reference, and no text that only looks like one', () => {
    const text = edited(FARM, (world) => rename(world, 'yard', 'Back Lot').changes);
    const expected = FARM.replace(/yard/g, 'back_lot')
      .replace('"Yard"', '"Back Lot"')
      .replace('Leave the back_lot', 'Leave the yard')
      .replace('"mood": "back_lot"', '"mood": "yard"')
      .replace("SAY('back_lot')", "SAY('yard')")
      .replace('MOVE(\\"back_lot\\")', "MOVE('back_lot')");
    expect(text).toBe(expected);
  });

  test('follows a thing that is known by its name', () => {
    const world = read(edited(FARM, (world) => rename(world, 'iron_key', "miller's key").changes));
    expect(world.rooms.barn.exits.west.keys).toEqual(["miller's key"]);
    expect(world.rules[1].if).toBe("FIND(yard, 'miller\\'s key')");
    expect(Object.keys(world.things)).toEqual(['hen', 'miller_s_key']);
  });

  test('leaves an id that its author chose, and never takes one that is in use', () => {
    const world = read(FARM);
    expect(rename({ ...world, rooms: { r1: { name: 'Yard' } } }, 'r1', 'Lot').id).toBe('r1');
    expect(['Barn', '12', '???', '__proto__', 'Двор'].map((name) => freshId(world, name))).toEqual([
      'barn_2',
      'the_12',
      'the_',
      'proto',
      'двор',
    ]);
  });

  test('leaves a whole world playing as it did, with new ids throughout that the rule language must quote', () => {
    const original = readFileSync(join(BUNDLED_MAPS, 'dawn.json'), 'utf8');
    const world = read(original);
    // As compact JSON it is quicker to edit, and every rule's text is still as its author wrote it.
    const ids = idsOf(world, 'anything').filter((id) => JSON.stringify(world.rules).includes(id));
    const renamed = ids
      .filter((_, index) => index % 4 === 0)
      .reduce((text, id) => applyChanges(text, changeId(read(text), id, `new ${id}`)), JSON.stringify(world));
    const [before, after] = [original, renamed].map((text) => solutionOf('dawn').map(alone(load(text).world).say));
    expect(errorsIn(renamed)).toEqual([]);
    expect(after).toEqual(before);
    expect(after.at(-1)).toContain('You have won');
  });
});

describe('deleting', () => {
  test('says what depends on a room, and takes that with it', () => {
    const world = read(FARM);
    const { lost, broken, newStart, changes } = removalOf(world, 'yard');
    const named = (paths) => [...new Set(paths.map((path) => describePath(world, path)))].sort();
    expect(named(lost)).toEqual([
      'a property of hen',
      'a stop on the route of hen',
      'the rule: Enters Yard',
      'the starting place of hen',
      'the starting place of iron key',
      'the way west from barn',
    ]);
    expect(named(broken)).toEqual(['barn', 'the rule: Shoo hen', 'what meets the goal “Leave the yard”']);
    expect(newStart).toBe('barn');
    const after = read(applyChanges(FARM, changes));
    expect(after).toMatchObject({ start: 'barn', things: { hen: { route: ['barn'] } }, rules: [{ on: 'shoo X' }] });
  });

  test.for(['barn', 'iron_key'])('leaves no error but those that it warned of, for %s', (id) => {
    const text = edited(FARM, (world) => removalOf(world, id).changes);
    expect(errorsIn(text)).toEqual([]);
    expect(idsOf(read(text), 'anything')).not.toContain(id);
  });
});

describe('building', () => {
  const CELL = '{ "rushlight": 2, "start": "cell", "rooms": { "cell": {} } }';

  test('a new room is joined both ways, and one door locks both', () => {
    const dug = edited(CELL, (world) => addRoom(world, { room: 'cell', way: 'northeast' }).changes);
    const locked = edited(dug, (world) => lock(world, 'cell', 'northeast').changes);
    expect(read(locked).rooms.new_room.exits).toEqual({ southwest: { to: 'cell', door: 'door' } });
    const ana = alone(load(locked).world);
    expect(['ne', 'get key', 'unlock door', 'ne', 'sw'].map((line) => ana.play(line).ok)).toEqual([
      false,
      true,
      true,
      true,
      true,
    ]);
  });

  test('a way back is not added over another exit, however that is spelt', () => {
    const world = { ...read(CELL), rooms: { cell: {}, hall: { exits: { W: 'hall' } } } };
    expect(connect(world, 'cell', 'east', 'hall').changes).toHaveLength(1);
  });
});

describe('the pickers', () => {
  const world = read(FARM);

  test.for(['condition', 'effect'])('every %s loads, and reads back as itself', (language) => {
    for (const pattern of patternsOf(world, language)) {
      const { fillings } = beginClause(world, pattern);
      const { source } = clauseOf(
        pattern,
        '_text' in fillings ? { ...fillings, _text: `It's "_room" $& \\\n` } : fillings,
      );
      const rule = { on: 'ring', [language === 'effect' ? 'do' : 'if']: source };
      expect(errorsIn(JSON.stringify({ ...world, rules: [rule] })), source).toEqual([]);
      const [again] = readClauses(world, language, source);
      expect(clauseOf(again.pattern, again.fillings)).toMatchObject({ source, pattern });
    }
  });

  test('what fits no sentence keeps its meaning and its spelling', () => {
    const again = (language, text) => writeClauses(world, language, readClauses(world, language, text));
    expect(again('condition', '(X = hen OR Y = hen) AND HAS(ME, iron_key)')).toBe(
      '(X = hen OR Y = hen) AND HAS(ME, iron_key)',
    );
    expect(again('effect', 'say("a;"); IF(X, STOP; STOP);')).toBe('say("a;"); IF(X, STOP; STOP)');
    expect(readClauses(world, 'effect', 'SAY(')).toBeUndefined();
  });

  test('every occasion loads, and reads back as itself', () => {
    for (const occasion of occasionsOf(world)) {
      const rule = { on: triggersOf(occasion, []), at: idsOf(world, occasion.at).at(-1) };
      expect(errorsIn(JSON.stringify({ ...world, rules: [rule] })), occasion.sentence).toEqual([]);
      expect(readOccasion(world, rule)[0]).toBe(occasion);
    }
    expect(readOccasion(world, { on: ['enter', 'pull X'], at: 'hen' })).toEqual([WRITTEN_OUT, ['enter', 'pull X']]);
  });

  test('a version 1 world is offered none of the later words', () => {
    const old = { ...world, rushlight: 1 };
    expect(
      patternsOf(old, 'effect')
        .map(({ source }) => source)
        .join(),
    ).not.toMatch(/START|WALK|TELL/);
    expect(occasionsOf(old).map(({ on }) => on)).not.toContain('every turn');
  });
});

test.for([
  ['broken JSON', { a: FARM.slice(0, -1) }],
  ['a key that is given twice', { a: FARM.replace('"start"', '"start": "barn", "start"') }],
  ['a value of the wrong shape', { a: FARM.replace('["iron key"]', '3') }],
  ['another format', { a: '[{ "name": "A", "desc": "B", "exits": {} }]' }],
  ['brackets that never end', { a: '['.repeat(100_000) }],
  ['too many rules', { a: FARM.replace('"rules": [', `$&${'{"on":"x"},'.repeat(5000)}`) }],
  ['a rules file beside it', { a: FARM, 'a.rules.json': '{}' }],
])('the forms leave alone %s', ([, files]) => {
  expect(readBuildable(files)).toBeUndefined();
});

test('a misspelt key and a missing room are shown in the forms, each at its own part', () => {
  const text = FARM.replace('"dark"', '"drak"').replace('"east": "barn"', '"east": "bran"');
  const parts = load(text).diagnostics.map((place) => partAround(read(text), pathAt(text, place)));
  expect(parts).toEqual(
    expect.arrayContaining([
      ['rooms', 'yard', 'exits', 'east'],
      ['rooms', 'barn'],
    ]),
  );
  expect(placeOf('a', text, ['things', 'hen'])).toEqual({ file: 'a', line: 9, column: 5 });
  expect(partAround(read(text), pathAt(text, { line: 14 }))).toEqual(['rules', 1]);
});
