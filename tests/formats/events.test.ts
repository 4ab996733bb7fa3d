import { describe, expect, test } from 'vitest';
import { sit } from '../support/table.ts';
import { codesOf, gridRoom, loadFiles, names, onInput, playing } from './support.ts';

// 0 and 1 are side by side, and 7 is south of 0.
const ROOMS = [
  gridRoom(0, 0, 0, { IS_START: true, EXIT_EAST: true }),
  gridRoom(1, 1, 0, { EXIT_WEST: true }),
  gridRoom(7, 0, 1, { EXIT_NORTH: true }),
];
const ITEMS = [
  { ID: 0, NAME: 'OIL CAN', VALUE: 10, METADATA: 4, VISIBLE_TEXT: 'DROPS:' },
  { ID: 4, NAME: 'FLAG' },
];
const on = (trigger, CONDITION, COMMAND, more = {}) => ({ TRIGGER_TYPE: `ON_${trigger}`, CONDITION, COMMAND, ...more });
const PLACE = on('GAME_START', '', 'SPAWN_ITEM_INTO_ROOM(0, 0)');
const PICKUP = onInput('PICKUP ', 'IS_ITEM_IN_ROOM(X)', 'PICKUP_ITEM(X);', { FAILED_DESCRIPTION: 'Not here.' });

const game = (events, rooms = ROOMS) => loadFiles({ 'G/a.json': events, 'G/b.json': rooms, 'G/c.json': ITEMS });
const start = (...events) => playing(game(events));

test('the files are known by their records, and the title is the folder', () => {
  expect(game([PLACE])).toMatchObject({ format: 'events', world: { title: 'G', roomCount: 3 } });
});

describe('the language', () => {
  test.each([
    ['2 + 3 * 4', 14],
    ['20 - (3 - 2)', 19],
    ['-7 / 2', -3],
    ['5 / 0', 0],
    ['not 2 = 1', 1],
    ['1 OR 0 AND 0', 1],
    ['3 > 2 > 1', 0],
    ['2147483647 + 1', -2147483648],
    ['RAND(4, 4)', 4],
    ['X', -1],
    ['IN_ROOM(0) + IN_ROOM(1 - 1) + IN_ROOM(1) + IN_ROOM(99)', 2],
    ['GET_ITEM_DATA(0) * GET_ITEM_DATA(4 - 4) + GET_ITEM_DATA(X)', 16],
    ['2 * IS_ITEM_IN_ROOM(0) + HAS_ITEM(0)', 2],
  ])('%s is %i', (expression, value) => {
    const ana = start(
      PLACE,
      onInput('UP ', '', `INCREASE_SCORE(${expression})`),
      onInput('OFF ', '', `DECREASE_SCORE(${expression})`),
    );
    ana.say('up it');
    expect(ana.state().score).toBe(value);
    ana.say('off it');
    expect(ana.state().score).toBe(0);
  });

  test.each([
    ['SAY(Well, then; NOT X);', 'Well, then; NOT X\n'],
    ['SAY("a); b");', 'a); b\n'],
    ["SAY(It's (very); odd \\n);", "It's (very); odd \\n\n"],
    ['SAY(1) left); SAY( two )', '1) left\ntwo\n'],
    ['SAY(oh :( dear); SAY(b)', 'oh :( dear\nb\n'],
  ])('%s', (command, text) => {
    expect(start(onInput('SPEAK UP', '', command)).say('speak up')).toBe(text);
  });

  test.each(['SAY(never closed', 'MOVE(1, 2)', 'IF(1, END_GAME)', 'JUMP(1)', "MOVE('a')", 'MOVE(1 <= 2)'])(
    '%s is an error',
    (command) => {
      expect(codesOf(game([onInput('A', '', command)]))).toEqual(['rule-syntax']);
    },
  );

  test('an error names its event, and points into the text', () => {
    const [{ message, source, sourceColumn }] = game([onInput('A', '\t1 + MOVE(1)', '', { ID: 12 })]).diagnostics;
    expect(message).toContain('event 12');
    expect(source.slice(sourceColumn - 1)).toBe('MOVE(1)",');
  });
});

describe('input', () => {
  test('X is the number of the item named, wherever it is', () => {
    const ana = start(onInput('COUNT', '', 'INCREASE_SCORE(X)'));
    expect(['count flag', 'COUNT  oil can', 'count oil'].map((line) => ana.play(line).ok && ana.state().score)).toEqual(
      [4, 4, 3],
    );
  });

  test('every event that holds fires, and sees what the earlier ones did', () => {
    const ana = start(
      onInput('FLIP', '', 'SET_ITEM_DATA(4, 1); SAY(on)'),
      onInput('FLIP', 'GET_ITEM_DATA(4)', 'SAY(off)'),
    );
    expect(ana.say('flip')).toBe('on\noff\n');
  });

  test('the failure of the longest prompt is shown, in any room', () => {
    const ana = start(
      onInput('RUB ', '0', '', { FAILED_DESCRIPTION: 'Short.' }),
      onInput('RUB FLAG', 'IN_ROOM(1)', '', { FAILED_DESCRIPTION: 'Long.' }),
      onInput('HOP', 'IN_ROOM(1)', 'SAY(Boing.)'),
    );
    expect(['rub flag', 'rub', 'hop', 'zzz'].map(ana.say)).toEqual([
      'Long.\n',
      'Short.\n',
      'Nothing happens.\n',
      'I don\'t understand the word "zzz" there.\n',
    ]);
    expect(ana.say('e, hop')).toContain('Boing.');
  });

  test('get goes through the event, and what is carried scores', () => {
    const ana = start(PLACE, PICKUP);
    expect(ana.play('take flag')).toMatchObject({ ok: false, text: 'Not here.\n' });
    ana.say('get oil can');
    expect(ana.state()).toMatchObject({ score: 10, inventory: [{ name: 'OIL CAN' }] });
    expect(start(PLACE).play('get oil can').ok).toBe(false);
  });
});

describe('actions', () => {
  test('items are given, shown with their data, moved and removed', () => {
    const ana = start(
      onInput('A', '', 'GIVE_ITEM(0); SET_META_VISIBLE(0, TRUE); SET_ITEM_DATA(0, 9); PICKUP_ITEM(4)'),
      onInput('B', '', 'SPAWN_ITEM_INTO_ROOM(1 - 1, 2 + 2); REMOVE_ITEM(0)'),
      onInput('C', '', 'PICKUP_ITEM(RAND(4, 4))'),
    );
    expect(ana.say('a, inventory')).toBe('Inventory:\n  OIL CAN (DROPS: 9)\n');
    ana.say('b');
    expect([ana.holding(), names(ana.state().room.items)]).toEqual([[], ['FLAG']]);
    ana.say('c');
    expect(ana.holding()).toEqual(['FLAG']);
  });

  test.each(['0, 2, TRUE', '1 - 1, 1 + 1, 2 > 1', '0, 3 - 1, 5'])('SET_ROOM_EXIT(%s) opens one way', (args) => {
    const ana = start(onInput('A', '', `SET_ROOM_EXIT(${args}); SET_ROOM_EXIT(0, 1, FALSE)`));
    expect(ana.play('s').ok).toBe(false);
    ana.say('a');
    expect(names(ana.state().room.exits)).toEqual(['south']);
    expect(ana.play('s').ok).toBe(true);
  });

  test('a move runs the leave pass and then the enter pass, after the pass that asked for it', () => {
    const ana = start(
      onInput('A', '', 'MOVE(7); SAY(asked)'),
      on('LEAVE_ROOM', 'IN_ROOM(0)', 'SAY(left)'),
      on('ENTER_ROOM', 'IN_ROOM(7)', 'SAY(entered)'),
    );
    expect(ana.say('a')).toMatch(/^asked\nleft\n> CELL 7.*entered\n$/s);
  });

  test('a loop of moves stops at 32', () => {
    const ana = start(on('ENTER_ROOM', 'IN_ROOM(1)', 'INCREASE_SCORE(1); MOVE(1)'));
    ana.say('e');
    expect(ana.state().score).toBe(32);
  });

  test('END_GAME finishes its command, and nothing after it', () => {
    const ana = start(onInput('A', '', 'END_GAME; INCREASE_SCORE(2); MOVE(1)'), onInput('A', '', 'INCREASE_SCORE(5)'));
    ana.say('a');
    expect(ana.state()).toMatchObject({ status: 'ended', score: 2, room: { id: '0' } });
  });
});

test('IS_END wins, except in the starting room', () => {
  const ana = playing(
    game([PLACE], [{ ...ROOMS[0], IS_END: true, EXIT_SOUTH: true }, { ...ROOMS[1], IS_END: true }, ROOMS[2]]),
  );
  ana.say('s, n');
  expect(ana.state().status).toBe('playing');
  ana.say('e');
  expect(ana.state().status).toBe('won');
});

test('a command does not pay for the events of other rooms', () => {
  const rooms = Array.from({ length: 10_050 }, (_, id) => gridRoom(id, id, 0, { IS_START: id === 0, EXIT_EAST: true }));
  const events = rooms.flatMap(({ ID }) => [
    on('ENTER_ROOM', `IN_ROOM(${ID})`, `SAY(At ${ID}.)`),
    onInput('DIG', `IN_ROOM(${ID}) AND ${ID} = 2`, 'SAY(Gold.)', { FAILED_DESCRIPTION: `Rock ${ID}.` }),
  ]);
  // There are more events of each kind than one command may have rule steps.
  expect(playing(game(events, rooms)).say('e, dig, e, dig')).toMatch(/At 1\.\nRock 0\..*Gold\./s);
});

test("a spent event's failure text gives way to the next one's", () => {
  const ana = start(
    onInput('DIG', 'IN_ROOM(1)', '', { IS_ONE_USE: true, FAILED_DESCRIPTION: 'Not here.' }),
    onInput('DIG', 'IN_ROOM(7)', '', { FAILED_DESCRIPTION: 'Enough.' }),
  );
  expect(ana.say('dig, e, dig, dig')).toMatch(/^Not here\..*Enough\.\n$/s);
});

describe('several players', () => {
  test('a later player hears the opening, but does not put the items back', () => {
    const ana = start(on('GAME_START', '', 'SAY(Welcome.); GIVE_ITEM(0); INCREASE_SCORE(1)', { IS_ONE_USE: true }));
    const bo = sit(ana.game, 'Bo');
    expect(bo.opening).toContain('Welcome.');
    expect([ana.state().score, bo.state().score]).toEqual([11, 1]);
  });

  test('a one-use event is spent for all only if it changes the world', () => {
    const once = { IS_ONE_USE: true };
    const ana = start(onInput('A', '', 'SAY(Mine.)', once), onInput('B', '', 'GIVE_ITEM(4)', once));
    const bo = sit(ana.game, 'Bo');
    const plays = [ana.play('a'), ana.play('a'), bo.play('a'), ana.play('b'), bo.play('b')];
    expect(plays.map(({ ok }) => ok)).toEqual([true, false, true, true, false]);
  });

  test('a freeze holds one player, and its cure frees the room', () => {
    const ana = start(onInput('A', '', 'SET_FREEZE(TRUE)'), onInput('B', '', 'SET_FREEZE(FALSE)'));
    const bo = sit(ana.game, 'Bo');
    expect([ana.play('a, e').ok, bo.play('e, w, b').ok, ana.play('e').ok]).toEqual([false, true, true]);
  });
});
