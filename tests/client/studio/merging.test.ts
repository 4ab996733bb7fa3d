import { expect, test } from 'vitest';
import { addItem, addRoom, addRule, lock, withExitsSpeltOut } from '../../../client/studio/document/building.ts';
import { summaryOfChanges } from '../../../client/studio/document/comparing.ts';
import { describe } from '../../../client/studio/document/describe.ts';
import { applyChanges, printJson } from '../../../client/studio/document/json-edits.ts';
import { readBuildable } from '../../../client/studio/document/reading.ts';
import { removalOf } from '../../../client/studio/document/removing.ts';
import { rename } from '../../../client/studio/document/renaming.ts';
import { merge } from '../../../client/studio/draft/merge.ts';
import { compile } from '../../../server/world/compile.ts';
import { MANOR } from '../../support/worlds.ts';

const BASE = { 'world.json': `// Mine.\n${printJson(MANOR)}` };
const worldOf = (files) => readBuildable(files).world;
const edited = (files, step) => ({
  'world.json': applyChanges(files['world.json'], withExitsSpeltOut(worldOf(files), step(worldOf(files)).changes)),
});
const setting = (path, value) => () => ({ changes: [{ path, value }] });

const EDITS = {
  'an item in the study': [(world) => addItem(world, 'study'), /"name":"new item","in":"(study|library)"/],
  'an item in the attic': [(world) => addItem(world, 'attic'), /"name":"new item","in":"attic"/],
  'a room off the study': [(world) => addRoom(world, { room: 'study', way: 'west' }), /"east":"(study|library)"/],
  'a room off the attic': [(world) => addRoom(world, { room: 'attic', way: 'west' }), /"east":"attic"/],
  'a rule in the study': [(world) => addRule(world, { on: 'hum', at: 'study', do: 'MOVE(study)' }), /"hum"/],
  'a rule in the hall': [(world) => addRule(world, { on: 'sing', at: 'hall', do: "SAY('La')" }), /"sing"/],
  'the study renamed': [(world) => rename(world, 'study', 'Library'), /"library":\{"name":"Library"/],
  'the study described': [setting(['rooms', 'study', 'text'], 'Shelves.'), /Shelves/],
};

test.for(Object.keys(EDITS))('%s merges with each other edit into a sound world that has both', (name) => {
  const [step, mark] = EDITS[name];
  for (const [other, [otherStep, otherMark]] of Object.entries(EDITS)) {
    const merged = merge(edited(BASE, step), BASE, edited(BASE, otherStep));
    expect(merged?.['world.json'], other).toContain('// Mine.');
    expect(compile(worldOf(merged)).flaws ?? [], other).toEqual([]);
    for (const each of [mark, otherMark]) expect(JSON.stringify(worldOf(merged)), other).toMatch(each);
  }
});

test('edits that cannot both stand are a conflict', () => {
  const described = (text) => edited(BASE, setting(['rooms', 'study', 'text'], text));
  expect(merge(described('A'), BASE, described('B'))).toBeUndefined();
  const withoutCellar = edited(BASE, (world) => removalOf(world, 'cellar'));
  expect(
    merge(
      edited(BASE, (world) => addItem(world, 'cellar')),
      BASE,
      withoutCellar,
    ),
  ).toBeUndefined();
});

test('each new key has a name of its own', () => {
  const once = edited(BASE, (world) => lock(world, 'hall', 'north'));
  const { things } = worldOf(edited(once, (world) => lock(world, 'study', 'up')));
  expect([things.door, things.door_2].map(({ props }) => things[props.key].name)).toEqual(['brass key', 'iron key']);
});

test.for([
  ['an item in the study', 'Added new item'],
  ['the study renamed', 'Renamed Study to Library'],
  ['the study described', 'Changed the description of Study'],
])('History says of %s: %s', ([name, summary]) => {
  expect(summaryOfChanges(BASE, edited(BASE, EDITS[name][0]))).toBe(summary);
});

test('a problem in a goal names that goal', () => {
  expect(describe(MANOR, ['goals', 0, 'done'])).toBe('what meets the goal “Catch somebody out”');
});
