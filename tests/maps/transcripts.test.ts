// Each bundled world is won through the built `play`, and must read exactly as its transcript does.
// The commands are the transcript's own ">>>" lines. After rewording a world, run vitest with -u and read the diff.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findWorlds, loadWorld } from '../../server/formats/load.ts';
import { ROOT, rushlight } from '../support/process.ts';

const SEED = '1';

const { worlds } = findWorlds(join(ROOT, 'maps'));

test('there is a world in each format, and each id has its own first letter', () => {
  const formats = worlds.map(({ path }) => loadWorld(path).format);
  expect(formats.sort()).toEqual([
    'castle',
    'dungeon',
    'events',
    'jam',
    'native',
    'native',
    'native',
    'roomlist',
    'scott',
  ]);
  expect(new Set(worlds.map(({ id }) => id[0])).size).toBe(worlds.length);
});

describe.each(worlds)('$id', ({ id, path }) => {
  test('loads without a warning, and has a title and a blurb', () => {
    const { diagnostics, world } = loadWorld(path);
    expect(diagnostics).toEqual([]);
    expect(world).toMatchObject({ title: expect.stringMatching(/ /), blurb: expect.any(String) });
  });

  test('is won as its transcript shows', async () => {
    const file = join(ROOT, 'tests/fixtures/transcripts', `${id}.txt`);
    const commands = readFileSync(file, 'utf8').match(/(?<=^>>> ).*/gm);
    const { fewestPlayers } = loadWorld(path).world;
    const party = fewestPlayers > 1 ? ['--players', `${fewestPlayers}`] : [];
    const { stdout } = await rushlight(['play', path, '--json', '--seed', SEED, ...party], {
      input: commands.join('\n'),
    });
    const lines = stdout.trimEnd().split('\n');
    const [opening, ...replies] = lines.map((line) => JSON.parse(line));

    expect(replies.at(-1).state.status).toBe('won');
    const turns = replies.map(({ text }, index) => `>>> ${commands[index]}\n${text}`);
    await expect(opening.text + turns.join('')).toMatchFileSnapshot(file);
  });
});
