// Plays a Scott Adams game at random, here and in the real ScottFree, and compares the state after every move.
import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, vi } from 'vitest';
import { loadFiles } from '../../server/formats/load.ts';
import { Source } from '../../server/formats/reading/source.ts';
import { Report } from '../../server/formats/report.ts';
import { readDatabase } from '../../server/formats/scott/database.ts';
import { GAME } from '../../server/world/world.ts';
import { findProgram } from './programs.ts';
import { alone } from './table.ts';

const [SAVE, PAUSE, NOTHING] = [71, 88, 70];
const CARRIED = 255;

export function diceFrom(seed) {
  let state = seed;
  return (sides) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return Math.floor((state / 2 ** 32) * sides);
  };
}

/**
 * ScottFree seeds its dice from the clock and shows its state only by saving. So in this copy of a game each chance is
 * settled as always or never, and a last occurrence saves after every turn.
 */
export function rigged(text, roll) {
  const words = text.indexOf('"');
  const numbers = text.slice(0, words).trim().split(/\s+/).map(Number);
  const quiet = (code) => (code === SAVE || code === PAUSE ? NOTHING : code);
  for (let at = 12; at < numbers.length; at += 8) {
    const chance = numbers[at];
    if (chance > 0 && chance < 100) {
      numbers[at] = 100;
      // The player is never in room 4 and also not in it.
      if (roll(100) >= chance) numbers.splice(at + 1, 7, 84, 87, 0, 0, 0, 73 * 150, 0);
    }
    for (const each of [at + 6, at + 7])
      numbers[each] = quiet(Math.floor(numbers[each] / 150)) * 150 + quiet(numbers[each] % 150);
  }
  numbers[2]++;
  const saving = [100, 0, 0, 0, 0, 0, SAVE * 150, 0];
  // Each action has a comment, and the last comment is the last text in the file.
  const end = text.lastIndexOf('"') + 1;
  return `${[...numbers, ...saving].join('\n')}\n${text.slice(words, end)}\n""${text.slice(end)}`;
}

/** In the terms of ScottFree's save file. */
function stateOf({ game, id }, itemCount) {
  const room = (place) => (place === id ? CARRIED : Number(/^room(\d+)$/.exec(place)?.[1] ?? 0));
  const each = (length, read) => Array.from({ length }, (_, index) => read(index));
  const isSet = (flag) => (flag === 15 ? game.get(id, 'in_dark') : game.get(GAME, `flag${flag}`));
  return {
    room: room(game.place(id)),
    flags: each(31, (flag) => flag).filter(isSet),
    counters: [game.get(GAME, 'counter'), ...each(16, (index) => game.get(GAME, `counter${index}`))],
    savedRooms: [game.get(id, 'saved_room'), ...each(16, (index) => game.get(id, `saved_room${index}`))].map(room),
    lamp: game.get(GAME, 'lamp_life'),
    items: each(itemCount, (item) => room(game.place(`item${item}`))),
  };
}

function stateSaved(text, roomCount) {
  const lines = text.trim().split('\n');
  const rows = lines.map((line) => line.split(' ').map(Number));
  const [flags, , room, counter, savedRoom, lamp] = rows[16];
  return {
    room,
    flags: Array.from({ length: 31 }, (_, flag) => flag).filter((flag) => flags & (1 << flag)),
    counters: [counter, ...rows.slice(0, 16).map(([each]) => each)],
    savedRooms: [savedRoom, ...rows.slice(0, 16).map(([, each]) => each)],
    lamp,
    items: rows.slice(17).map(([place]) => (place === CARRIED || place < roomCount ? place : 0)),
  };
}

/** Mostly a line that changes something and does not end the game, so that play gets somewhere. */
function nextLine(player, { rows, verbs, nouns, items }, roll) {
  const pick = (list) => list[roll(list.length)];
  const spelt = (list, index) => {
    let last = index;
    while (list[last + 1]?.startsWith('*')) last++;
    return list[index + roll(last - index + 1)].replace('*', '');
  };
  const commands = rows.map(({ words }) => words.value).filter((words) => words >= 150);
  const anyLine = () => {
    const words = pick(commands);
    const anyNoun = pick(nouns.slice(1)).replace('*', '');
    return pick([
      [pick(['n', 's', 'e', 'w', 'u', 'd'])],
      [spelt(verbs, 1), pick(nouns.slice(1, 7))],
      [spelt(verbs, pick([10, 10, 18])), pick(items).word ?? anyNoun],
      [spelt(verbs, Math.floor(pick(commands) / 150)), anyNoun],
      ...Array(4).fill([spelt(verbs, Math.floor(words / 150)), words % 150 ? spelt(nouns, words % 150) : '']),
    ]);
  };
  const { game } = player;
  const summary = () => {
    const { room, flags, items: places } = stateOf(player, items.length);
    return [room, flags, places].join();
  };
  const before = summary();
  for (let tries = roll(3) ? 40 : 0; ; tries--) {
    const line = anyLine().join(' ').trim().toLowerCase();
    // Here "go back" retraces a step, ALL is a list of commands, a direction takes no noun, and what is said to nobody in the game is chat.
    if (!/^\w+(?: \w+)?$/.test(line) || / (?:all|back)$|^(?:up|down?) /.test(line)) continue;
    const mark = game.changes.length;
    const { request } = player.play(line);
    const [isChanged, isOver] = [summary() !== before, player.state().status !== 'playing'];
    game.undoTo(mark);
    if (!request && (isOver ? roll(400) === 0 : isChanged || tries <= 0)) return line;
  }
}

/** Gives ScottFree's save after each turn, and whether the game then ended. */
async function inScottFree(text, lines) {
  const folder = mkdtempSync(join(tmpdir(), 'scottfree-'));
  writeFileSync(join(folder, 'game'), text, 'latin1');
  const child = spawn(findProgram('scottfree'), ['game'], { cwd: folder, env: { TERM: 'xterm' } });
  let screen = '';
  child.stdout.on('data', (data) => {
    screen += data;
  });
  child.stdin.on('error', () => {});
  // The file named "done" is saved only once the one before it is whole.
  child.stdin.write(`0\n${lines.map((line, index) => `${line}\n${index + 1}\n`).join('')}n\ndone\n`);
  const read = (name) => (existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : undefined);
  const isOver = () => /gameisnowover|brokemyneck/.test(stripVTControlCharacters(screen).replace(/\s/g, ''));
  try {
    await vi.waitUntil(() => read('done') !== undefined || isOver() || child.exitCode !== null, { timeout: 30_000 });
    return [0, ...lines].map((_, index) => read(String(index)));
  } finally {
    child.kill('SIGKILL');
    rmSync(folder, { recursive: true, maxRetries: 3 });
  }
}

/** `script` is played first, and then random lines up to `moves` in all. Gives how many were compared. */
export async function expectSameAsScottFree(text, roll, moves, script = []) {
  const database = readDatabase(new Source('game.dat', text), new Report());
  const player = alone(loadFiles({ 'game.dat': text }, 'game').world);
  const isPlaying = () => player.state().status === 'playing';
  const state = () => (isPlaying() ? stateOf(player, database.items.length) : 'over');
  const [lines, states] = [[], [state()]];
  while (lines.length < moves && isPlaying()) {
    lines.push(script[lines.length] ?? nextLine(player, database, roll));
    player.play(lines.at(-1));
    states.push(state());
  }
  for (const [move, save] of (await inScottFree(text, lines)).entries()) {
    const expected = save ? stateSaved(save, database.rooms.length) : 'over';
    expect(states[move], `Move ${move}, after: ${lines.slice(0, move).slice(-4).join(', ')}`).toEqual(expected);
  }
  return lines.length;
}
