import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/files.ts';
import { LIGHTHOUSE, WIN_THE_LIGHTHOUSE } from '../support/lighthouse.ts';
import { ENTRY, rushlight } from '../support/process.ts';
import { lacks } from '../support/programs.ts';
import { MILL, names, WIN_THE_MILL } from '../support/worlds.ts';

const YARD = '> Yard\n\nWet cobbles.\n\nItems: key, tag, lamp\n\nExits: north east down west\n\n';
const PROMPT = 'What would you like to do? ';

function inFolder(files = {}) {
  const cwd = scratchFolder({ 'mill.json': MILL, ...files });
  const play = (input, ...args) => rushlight(['play', 'mill.json', ...args], { input, cwd });
  const json = async (lines, ...args) =>
    (await play(lines.join('\n'), '--json', ...args)).stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { cwd, play, json };
}

test('it prints only the game, takes CRLF and an unterminated line, and exits 0 when input runs out', async () => {
  expect(await inFolder().play('get key\r\n\r\ndrop key')).toEqual({
    code: 0,
    stdout: `${YARD}${PROMPT}You pick up the key.\n${PROMPT}${PROMPT}You drop the key.\n${PROMPT}`,
    stderr: '',
  });
});

test('lines after quit or an ending get no reply', async () => {
  const { play, json } = inFolder();
  for (const word of ['quit', 'q', '/quit'])
    expect((await play(`${word}\nlook\n`)).stdout).toBe(`${YARD}${PROMPT}Goodbye!\n`);
  expect((await json([...WIN_THE_MILL, 'look'])).map(({ state }) => state.status).slice(-2)).toEqual([
    'playing',
    'won',
  ]);
});

test('--json gives a line for the opening and for each input, and a chain is ok only if every part was', async () => {
  const replies = await inFolder().json(['get key, frobnicate, get tag', 'west']);
  expect(replies.map(({ ok }) => ok)).toEqual([true, false, true]);
  expect(replies[0].text).toBe(YARD);
  expect(replies[2].state).toMatchObject({
    world: 'mill',
    room: { id: 'lane', characters: [{ name: 'rat' }] },
    inventory: { length: 2 },
  });
});

test('the journal is written to "you", and goes back with a save', async () => {
  const replies = await inFolder().json(['get key', 'save', 'unlock gate', 'journal', 'restore', 'journal']);
  const first = 'The story so far:\nYou find the key. (Yard)\n';
  expect([replies[4].text, replies[6].text]).toEqual([`${first}You unlock the gate with the key. (Yard)\n`, first]);
});

test('a seed fixes the dice', async () => {
  const { play } = inFolder();
  const fight = async (seed) => (await play(`west\n${'attack rat\n'.repeat(20)}`, '--seed', seed)).stdout;
  const [first, again, ...others] = await Promise.all(['1', '1', '2', '3'].map(fight));
  expect(again).toBe(first);
  expect(others).not.toEqual([first, first]);
});

test('an invalid world exits 1, with its place on standard error and nothing on standard output', async () => {
  expect(await inFolder({ 'mill.json': '' }).play('')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('mill.json:1:1'),
  });
});

describe('save files', () => {
  test('one restores in a later run, after the map has changed', async () => {
    const { cwd, json } = inFolder();
    await json(['get key', 'unlock gate', 'save mine']);
    writeFileSync(join(cwd, 'mill.json'), JSON.stringify({ rushlight: 1, start: 'void', rooms: { void: {} } }));
    const { state } = (await json(['restore mine', 'north'])).at(-1);
    expect([state.room.id, names(state.inventory)]).toEqual(['floor', ['key']]);
  });

  test('no other file is overwritten, and a bad one leaves the game as it was', async () => {
    const { cwd, json } = inFolder({ 'diary.save': 'Dear diary', 'future.save': { rushlightSave: 99 } });
    await json(['save']);
    const looped = JSON.parse(readFileSync(join(cwd, 'mill.save'), 'utf8'));
    looped.facts.push(['sack', '', 'sack', 1]);
    writeFileSync(join(cwd, 'looped.save'), JSON.stringify(looped));
    rmSync(join(cwd, 'mill.save'));

    const replies = await json([
      'get key',
      'save diary',
      'save mill.json',
      'save no/such/folder',
      'restore diary',
      'restore future',
      'restore looped',
      'restore',
    ]);
    for (const reply of replies.slice(2))
      expect(reply).toMatchObject({ ok: false, state: { inventory: [{ name: 'key' }] } });
    expect(replies[6].text).toContain('newer release');
    expect(readFileSync(join(cwd, 'diary.save'), 'utf8')).toBe('Dear diary');
  });
});

test.skipIf(lacks('tmux'))('on a terminal, Ctrl-D plays on and Ctrl-C ends it', async () => {
  const { cwd } = inFolder();
  const tmux = (...args) =>
    execFileSync('tmux', ['-S', join(cwd, 'tmux'), '-f', '/dev/null', ...args], { cwd, encoding: 'utf8' });
  tmux(
    'new-session',
    '-d',
    '-x',
    '80',
    '-y',
    '40',
    `"${process.execPath}" "${ENTRY}" play mill.json; echo "status $?"; cat`,
  );
  onTestFinished(() => tmux('kill-server'));
  const screen = () => tmux('capture-pane', '-p');
  await expect.poll(screen).toContain(PROMPT.trim());
  tmux('send-keys', 'C-d');
  await expect.poll(screen).toMatch(/Use 'quit' to exit\.\nWhat would/);
  tmux('send-keys', 'get key', 'Enter');
  await expect.poll(screen).toContain('You pick up the key.');
  tmux('send-keys', 'C-c');
  await expect.poll(screen).toContain('status 130');
});

describe('--players', () => {
  const duet = { 'mill.json': LIGHTHOUSE };

  test('seats each in a role, and gives each line to its own player', async () => {
    const [opening, read, stranger, journal] = await inFolder(duet).json(
      ['2> read chart', '3> look', 'journal'],
      '--players',
      '2',
    );
    expect(opening).toMatchObject({
      player: 1,
      state: { role: { id: 'keeper' } },
      others: [{ player: 2, text: expect.stringContaining('Your role: pilot') }],
    });
    expect(read).toMatchObject({
      player: 2,
      state: { role: { id: 'pilot' } },
      others: [{ player: 1, text: 'Player2 reads the chart.\n' }],
    });
    expect(read.text).toContain('Steer for the pines');
    expect(stranger.ok).toBe(false);
    expect(JSON.stringify(journal)).not.toContain('pines');
  });

  test('plays on after one falls, saves and restores them all, and ends for them all', async () => {
    const lines = [
      '2> jump',
      '2> respawn',
      'save',
      'restore',
      ...WIN_THE_LIGHTHOUSE.map(([role, line]) => (role === 'pilot' ? `2> ${line}` : line)),
      'look',
    ];
    const { stdout } = await inFolder(duet).play(lines.join('\n'), '--players', '2');
    expect(stdout).toContain('1| Player2 has fallen.');
    expect(stdout).toContain('You find yourself back where you began.');
    expect(stdout).toMatch(/You have won!\n1\| .*\n1\| Ending: Safe harbour \(one of 2\)\n(?:1\|.*\n)+$/);
  });
});
