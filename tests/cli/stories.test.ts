import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../support/files.ts';
import { rushlight } from '../support/process.ts';
import { lacks } from '../support/programs.ts';
import { ferry, frotz } from '../support/stories.ts';

const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const play = async (cwd, lines, seed = 1) =>
  jsonLines(
    (await rushlight(['play', 'ferry', '--json', '--seed', `${seed}`], { cwd, input: `${lines.join('\n')}\n` })).stdout,
  );

/** The lines that have words, without prompts, status lines or the roll of the dice. */
const wordsOf = (text) =>
  text
    .split('\n')
    .map((line) =>
      line
        .replace(/^>/, '')
        .replace(/\d+ inches/, 'N inches')
        .trim(),
    )
    .filter((line) => line && !line.includes('Moves:'));

describe.skipIf(lacks('inform6', 'dfrotz')).each([3, 5, 8])('beside Frotz, a story of version %i', (version) => {
  test('gives the same text', async () => {
    const cwd = scratchFolder({ ferry: ferry(version) });
    const lines = [
      'take lamp',
      'inventory',
      'examine lamp',
      'N',
      'count',
      'owe',
      '',
      'south',
      'drop lamp',
      'down',
      'xyzzy',
      'shout',
    ];
    const ours = wordsOf((await play(cwd, lines)).map(({ text }) => text).join(''));
    expect(ours).toContain('One chair, one stove, and a café bill on a nail.');
    expect(ours).toEqual(wordsOf(frotz('ferry', lines, cwd)));
  });

  test('has saves that go to Frotz and come back', async () => {
    const cwd = scratchFolder({ ferry: ferry(version) });
    await play(cwd, ['take lamp', 'count', 'north', 'save out']);
    const theirs = frotz('ferry', ['restore', 'out.qzl', 'look', 'count', 'south', 'down', 'save', 'back.qzl'], cwd);
    expect(theirs).toMatch(/Ferryman's Hut.*You count 2\./s);
    const [, restored, counted] = await play(cwd, ['restore back', 'count']);
    expect(restored.state).toMatchObject({ score: 2, room: { name: 'Ferry' } });
    expect(counted.text).toBe('You count 3.\n');
  });
});

describe.skipIf(lacks('inform6'))('a story on the command line', () => {
  test('is played with fixed dice, undo and a transcript, and saves over no other file', async () => {
    const cwd = scratchFolder({ ferry: ferry(), 'notes.txt': 'Mine.' });
    const lines = [
      'roll',
      'undo',
      'roll',
      'drown',
      'look',
      'undo',
      'transcript',
      'save notes.txt',
      'restore notes.txt',
      'who',
    ];
    const replies = await play(cwd, lines, 7);
    const [opening, rolled, , again, drowned, , revived, transcript] = replies;
    expect(replies.map(({ ok }) => Number(ok)).join('')).toBe('11111011000');
    expect([again.text, drowned.state.status, revived.state.status]).toEqual([rolled.text, 'ended', 'playing']);
    expect(transcript.text).toContain(`${opening.text}\n> roll\n${rolled.text}`);
    expect(readFileSync(`${cwd}/notes.txt`, 'utf8')).toBe('Mine.');
    expect(await play(cwd, lines, 7)).toEqual(replies);
    expect((await play(cwd, [], 8))[0].text).not.toBe(opening.text);
  });

  test('is checked, with no proof, and its walkthrough is replayed', async () => {
    const files = { 'maps/ferry.z5': ferry(), 'maps/cut.z5': ferry().subarray(0, 999), 'maps/big.ulx': 'Glul' };
    const cwd = scratchFolder({ ...files, good: '1. north\n2. count\n', bad: 'north\nplunge\n' });
    const check = async (...args) => {
      const { code, stdout } = await rushlight(['check', '--json', ...args], { cwd });
      return [code, ...jsonLines(stdout)];
    };
    expect(await check('maps')).toMatchObject([
      1,
      { world: 'big', verdict: 'invalid', diagnostics: [{ code: 'unsupported-story' }] },
      { world: 'cut', verdict: 'invalid', diagnostics: [{ code: 'damaged-story' }] },
      { world: 'ferry', format: 'zcode', verdict: 'unknown', reason: expect.stringContaining('no proof') },
    ]);
    expect(await check('maps/ferry.z5', '--walkthrough', 'good')).toMatchObject([
      0,
      { verdict: 'unknown', reason: expect.stringContaining(`"Ferryman's Hut" with a score of 1`) },
    ]);
    expect(await check('maps/ferry.z5', '--walkthrough', 'bad')).toMatchObject([
      1,
      { diagnostics: [{ code: 'walkthrough-fails', line: 2 }] },
    ]);
    const converted = await rushlight(['convert', 'maps/ferry.z5'], { cwd });
    expect(converted).toMatchObject({ code: 1, stderr: expect.stringContaining('[compiled-story]') });
  });
});
