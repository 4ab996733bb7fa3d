import { symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { findWorlds, worldId } from '../../server/formats/discover.ts';
import { loadWorld } from '../../server/formats/load.ts';
import { scratchFolder } from '../support/files.ts';
import { codesOf, SAMPLES } from './support.ts';

const MAP = SAMPLES.roomlist.content;
const { rooms, items, events } = SAMPLES.events.content;
const GAME = { 'Horn/rooms.json': rooms, 'Horn/items.json': items, 'Horn/events.json': events };

function filesById(root, from = root) {
  return Object.fromEntries(
    findWorlds(root).worlds.map(({ id, files }) => [id, files.map((file) => relative(from, file))]),
  );
}

test('worlds are found by content, and named by their paths', () => {
  const root = scratchFolder({
    'Ana Lee/Loop.map': MAP,
    'Ana Lee/Loop.rules.json': {},
    'bo/loop.txt': MAP,
    'cave.rkt': SAMPLES.dungeon.content,
    'broken.map': '[{',
    ...GAME,
    'Horn.rules.json': {},
    'package.json': { name: 'x' },
    'prices.json': [{ value: 3 }],
    'README.md': '# Use (build-room ...)',
    'notes.txt': '[draft',
    'photo.png': Buffer.from([0x89, 0x50, 0, 0]),
    '.git/loop.map': MAP,
  });
  expect(filesById(root)).toEqual({
    'ana-lee-loop': ['Ana Lee/Loop.map', 'Ana Lee/Loop.rules.json'],
    'bo-loop': ['bo/loop.txt'],
    broken: ['broken.map'],
    cave: ['cave.rkt'],
    horn: ['Horn/events.json', 'Horn/items.json', 'Horn/rooms.json', 'Horn.rules.json'],
  });
});

test('a file, an events folder or one of its files may be named alone', () => {
  const root = scratchFolder({ 'My Loop.map': MAP, ...GAME });
  expect(filesById(join(root, 'My Loop.map'), root)).toEqual({ 'my-loop': ['My Loop.map'] });
  for (const path of ['Horn', 'Horn/', 'Horn/rooms.json']) {
    expect(Object.keys(filesById(join(root, path)))).toEqual(['horn']);
    expect(loadWorld(join(root, path))).toMatchObject({ diagnostics: [], world: { title: 'Horn' } });
  }
  expect(worldId(join(root, 'My Loop.map'))).toBe('my-loop');
});

test("a broken file in an events folder is that game's fault", () => {
  const { worlds } = findWorlds(scratchFolder({ ...GAME, 'Horn/rooms.json': '[{' }));
  expect(worlds.map(({ id, path }) => [id, codesOf(loadWorld(path))])).toEqual([['horn', ['json-syntax']]]);
});

test('an events game in one file is a world like any other', () => {
  expect(filesById(scratchFolder({ 'horn.json': SAMPLES.events.content }))).toEqual({ horn: ['horn.json'] });
});

test('loops of links and links to nothing are survived', () => {
  const root = scratchFolder({ 'a/loop.map': MAP });
  symlinkSync(root, join(root, 'a/back'));
  symlinkSync('self', join(root, 'self'));
  symlinkSync('absent', join(root, 'gone.map'));
  expect(Object.keys(filesById(root))).toEqual(['a-loop']);
});

test('with a cache, a file is read again only when it changes', () => {
  const root = scratchFolder({ 'a.json': MAP });
  const [file, cache] = [join(root, 'a.json'), new Map()];
  findWorlds(root, cache);
  cache.set(file, { ...cache.get(file), role: 'other' });
  expect(findWorlds(root, cache).worlds).toEqual([]);
  writeFileSync(file, JSON.stringify(MAP));
  expect(findWorlds(root, cache).worlds).toHaveLength(1);
});
