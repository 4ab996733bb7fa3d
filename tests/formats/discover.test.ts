import { symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { worldId } from '../../server/formats/disk.ts';
import { findWorlds, loadFiles as loadNamedFiles, loadWorld } from '../../server/formats/load.ts';
import { scratchFolder } from '../support/files.ts';
import { codesOf, loadFiles, SAMPLES } from './support.ts';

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

test('a rules file is read though its suffix is in capitals', () => {
  const root = scratchFolder({ 'loop.map': MAP, 'loop.rules.JSON': { title: 'Amended' } });
  expect(filesById(root)).toEqual({ loop: ['loop.map', 'loop.rules.JSON'] });
  expect(loadWorld(join(root, 'loop.map')).world.title).toBe('Amended');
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

test('every .map file is a world, and what is passed over is listed', () => {
  const root = scratchFolder({
    'a.map': {},
    'b.map': [],
    'c.map': MAP,
    'd.json': {},
    'map.txt': '[{',
    'e.rules.json': {},
  });
  const { worlds, passedOver } = findWorlds(root);
  expect(worlds.map(({ id }) => id)).toEqual(['a', 'b', 'c']);
  expect(passedOver.map((file) => relative(root, file))).toEqual(['d.json', 'map.txt']);
});

describe('among files that came together', () => {
  const RULES = { title: 'Amended' };

  test.each([
    ['one file', { 'loop.map': MAP }, undefined],
    [
      'its rules file, and clutter',
      { 'loop.map': MAP, 'loop.rules.json': RULES, 'README.md': '# Hi', '__MACOSX/._loop.map': '' },
      'Amended',
    ],
    ['a path from Windows', { 'Ana\\loop.map': MAP, 'Ana\\loop.rules.json': RULES }, 'Amended'],
    ['a folder', GAME, 'Horn'],
    ['a folder and its rules file', { ...GAME, 'Horn.rules.json': RULES }, 'Amended'],
    ["a folder's files", { 'r.json': rooms, 'i.json': items, 'e.json': events }, 'world'],
    [
      "a folder's files and its rules",
      { 'r.json': rooms, 'i.json': items, 'e.json': events, 'x.rules.json': RULES },
      'Amended',
    ],
  ])('the world is found: %s', (_, files, title) => {
    expect(loadFiles(files)).toMatchObject({ diagnostics: [], world: { title } });
  });

  test.each([
    [{}, 'unknown-format', 'world'],
    [{ 'a.txt': 'Hello', 'b.json': {} }, 'unknown-format', 'a.txt'],
    [{ 'map.txt': '[{' }, 'json-syntax', 'map.txt'],
    [{ 'a.map': MAP, 'b/a.map': MAP }, 'several-worlds', 'b/a.map'],
  ])('or else the fault is named %#', (files, code, file) => {
    expect(loadFiles(files).diagnostics).toMatchObject([{ code, file }]);
  });

  test('text is read as it is, and no name leads to the disk', () => {
    const root = scratchFolder({ 'a.rules.json': RULES });
    const { world } = loadNamedFiles({ [join(root, 'a.map')]: `\ufeff${JSON.stringify(MAP)}` }, 'a');
    expect([world.title, world.entities.get('0').name]).toEqual([undefined, 'café']);
  });
});
