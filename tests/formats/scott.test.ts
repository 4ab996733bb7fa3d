import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { entriesOf } from '../../server/engine/journal.ts';
import { newGame } from '../../server/engine/membership.ts';
import { GAME } from '../../server/world/world.ts';
import { ROOT } from '../support/process.ts';
import { diceFrom } from '../support/scottfree.ts';
import { solutionOf } from '../support/solutions.ts';
import { sit } from '../support/table.ts';
import { scottFile } from './scott-file.ts';
import { codesOf, load, loadFiles, playing, transcript } from './support.ts';

const MAGPIE = readFileSync(join(ROOT, 'maps/magpie.sao'), 'utf8');
const MAGPIE_WIN = solutionOf('magpie');

const ROOMS = [['hall', { n: 2 }], ['cellar', { s: 1 }], ["*I'm dead."]];
const loadGame = (game, more = {}) => loadFiles({ 'game.dat': scottFile({ rooms: ROOMS, ...game }), ...more });
const start = (game) => playing(loadGame(game));
/** Item 9 is the lamp. */
const withLamp = (place) => [...Array(9).fill(['', 0]), ['Lamp/lamp/', place]];

function pair(loaded) {
  const game = newGame(loaded.world, 1);
  return { game, ana: sit(game, 'Ana'), bo: sit(game, 'Bo') };
}

describe('words', () => {
  const HIVE = {
    wordLength: 3,
    verbs: ['look'],
    items: [
      ['Jar of royal honey/honey/', 1],
      ['Dusty idol', 1],
      ['Rusty axe/axe/', 1],
      ['A rash', -1],
    ],
    actions: [
      ['get honey', 'here 0', '"The bees object."'],
      ['dust idol', 'here 1', '"It gleams."'],
      ['look idol', 'here 1', '"It squints."'],
      ['say shazam', '', 'goto 2'],
      ['say', '', 'noun, "Nothing happens."'],
      ['inventory', '', 'inventory'],
      ['help', '', '"No."'],
    ],
  };

  test.each([
    ['dus ido', 'It gleams.'],
    ['dust the idolatry', 'It gleams.'],
    ['dust dusty idol with care', 'It gleams.'],
    ['x idol', 'It squints.'],
    ['look at the dusty idol', 'It squints.'],
    ['take the axe', 'You pick up the Rusty axe.'],
    ['pick rusty axe up', 'You pick up the Rusty axe.'],
    ['get rusty', 'You pick up the Rusty axe.'],
    ['get jar', 'The bees object.'],
    ['get Jar of royal honey', 'The bees object.'],
    ['dust dus', "I don't understand your command."],
    ['dust axe', "I don't understand your command."],
    ['drop rash', "It's beyond my power to do that."],
    ['help', 'No.'],
  ])('%s', (line, reply) => {
    expect(start(HIVE).say(line)).toBe(`${reply}\n`);
  });

  test('a synonym moves an item even where its own noun is listed a second time', () => {
    const ana = start({
      nouns: ['cracker', 'cracker sack'],
      items: [['Crackers/cracker/', 1]],
      actions: [['wait', '', '']],
    });
    ana.say('get sack');
    expect(ana.holding()).toEqual(['Crackers']);
  });

  test('a list and a pronoun meet the same actions', () => {
    const ana = start(HIVE);
    expect(ana.say('get all')).toContain('The bees object.');
    expect(ana.holding().sort()).toEqual(['A rash', 'Rusty axe']);
    ana.say('x idol');
    expect(ana.say('dust it')).toBe('It gleams.\n');
  });

  test("a magic word reaches the game, and other speech and the server's commands do not", () => {
    const ana = start(HIVE);
    expect(ana.play('say is shazam the word?').request).toMatchObject({ name: 'say' });
    expect(ana.play('say honey').request).toMatchObject({ name: 'say' });
    expect(ana.play('invite').request).toMatchObject({ name: 'invite' });
    expect(ana.say('say shazam')).toContain("I'm in a cellar");
  });

  test('taps spell out what the file has only three letters of', () => {
    const commands = start(HIVE)
      .play('options idol')
      .options.map(({ command }) => command);
    expect(commands).toEqual(expect.arrayContaining(['dust idol', 'look idol']));
    expect(commands.filter((command) => /^(?:help|inventory)/.test(command))).toEqual([]);
  });

  test('a noun that stands for two things is spelt for the one that an action is about', () => {
    const ana = start({
      wordLength: 3,
      rooms: [['hall'], ['attic']],
      items: [
        ['Stamps/stamps/', 2],
        ['Stained stairs', 1],
      ],
      actions: [['go stairs', 'at 1', 'goto 2']],
    });
    expect(ana.play('options stairs').options.map(({ command }) => command)).toContain('go stairs');
    ana.play('go stairs');
    ana.play('get stamps');
    expect(ana.holding()).toEqual(['Stamps']);
  });

  test('every action on a noun hears each of its spellings', () => {
    const game = {
      wordLength: 3,
      rooms: [['wood', { n: 2 }], ['swamp'], ['treetop']],
      items: [
        ['Trees', 1],
        ['Dead tree', 2],
      ],
      actions: [
        ['go tree', 'here 1', 'goto 3'],
        ['go tree', 'at 1', 'goto 3'],
      ],
    };
    for (const line of ['go tree', 'go trees', 'go tre', 'n. go tree', 'n. go trees'])
      expect(start(game).say(line), line).toContain("I'm in a treetop");
  });

  test('a word is spelt as a noun rather than an adjective, and as a verb that fits its action', () => {
    const { definition } = loadGame({
      wordLength: 3,
      items: [...withLamp(1), ['Chained door', 1]],
      actions: [
        ['pull chain', 'here 10', '"The troll awakens."'],
        ['say away', '', 'goto 2'],
        ['unlock door', 'here 10', 'remove 10'],
        ['unlight lamp', 'present 9', 'remove 9'],
        ['build zeppelin', '', 'set 1'],
      ],
    });
    const shown = definition.rules.slice(0, 5).map(({ on }) => on[0]);
    expect(shown).toEqual(["'pull chain'", "'say away'", "'unlock door'", "'unlight lamp'", "'build zeppelin'"]);
  });

  test('of items that share a noun, the noun moves the first, and a name or a pronoun the one that is meant', () => {
    const game = {
      items: [
        ['Red key/key/', 1],
        ['Blue key/key/', 1],
        ['Hot key/key/', 1],
      ],
      actions: [
        ['get key', 'here 2, flag 1', '"Ouch."'],
        ['heat', '', 'set 1'],
      ],
    };
    const holdingAfter = (line) => {
      const ana = start(game);
      ana.play(line);
      return ana.holding().sort();
    };
    const taps = start(game).play('options Blue key').options;
    expect(taps.map(({ command }) => command)).toEqual(['get Blue key', 'examine Blue key']);
    expect(holdingAfter('get key')).toEqual(['Red key']);
    expect(holdingAfter('get Blue key')).toEqual(['Blue key']);
    expect(holdingAfter('x blue key. take it')).toEqual(['Blue key']);
    expect(holdingAfter('get all. drop key')).toEqual(['Blue key', 'Hot key']);
    expect(holdingAfter('get all. drop Blue key')).toEqual(['Hot key', 'Red key']);
    expect(holdingAfter('heat. get key. get Hot key. get Blue key')).toEqual(['Blue key']);
  });

  test('merely putting a thing down or picking it up is no deed for the journal', () => {
    const ana = start({
      items: [
        ['Key/key/', -1],
        ['Mud/mud/', 1],
      ],
      actions: [
        ['get mud', 'here 1', 'get 1, "OK"'],
        ['drop mud', 'carried 1', 'drop 1, "It spells a word."'],
      ],
    });
    expect(ana.say('drop key. get mud. drop mud')).toContain('O.K.');
    expect(entriesOf(ana.game).map(({ deed }) => deed)).toEqual(['drop mud']);
  });

  test('text is shown as it was written, and a sentence is built from its pieces', () => {
    const ana = start({ actions: [['count', '', 'counter 7, "The `sum` {is}", count, "exactly."']] });
    expect(ana.say('count')).toBe('The "sum" {is} 7 exactly.\n');
  });
});

describe('endings', () => {
  const QUEST = {
    items: [['Key/key/', 2]],
    actions: [
      ['quit', '', 'end'],
      ['jump', '', '"Splat.", end'],
      ['turn key', 'at 1, carried 0', '"The engine starts.", end'],
      ['eat key', 'at 2, carried 0', 'die, end'],
    ],
  };
  const statusAfter = (loaded, line) => {
    const ana = playing(loaded);
    ana.play(line);
    return ana.state().status;
  };

  test('without treasures, the win is the furthest ending that does not kill, and a warning says so', () => {
    const loaded = loadGame(QUEST);
    expect(loaded.diagnostics).toMatchObject([{ code: 'guessed-win', line: 15 }]);
    expect(loaded.diagnostics[0].message).toContain('action 2: "The engine starts."');
    const lines = ['n. get key. s. turn key', 'jump', 'n. get key. eat key', 'quit'];
    expect(lines.map((line) => statusAfter(loaded, line))).toEqual(['won', 'lost', 'lost', 'ended']);
  });

  test('a rules file can say otherwise', () => {
    const loaded = loadGame(QUEST, { 'game.rules.json': { player: { wins_1: true, wins_2: false } } });
    expect(loaded.diagnostics).toEqual([]);
    expect(['jump', 'n. get key. s. turn key'].map((line) => statusAfter(loaded, line))).toEqual(['won', 'lost']);
  });

  test('a death only moves the player, and a wrong step in the dark ends their story', () => {
    const actions = [
      ['jump', '', 'die'],
      ['blink', '', 'dark'],
    ];
    const ana = start({ actions, items: [['Key/key/', 1]] });
    expect(ana.say('blink. get key')).toContain('You pick up the Key.');
    expect(ana.say('n')).toContain('Dangerous to move in the dark!');
    expect(ana.say('e')).toContain('broke my neck');
    expect(ana.state().status).toBe('lost');
    ana.say('undo');
    ana.say('jump');
    expect(ana.state()).toMatchObject({ status: 'playing', room: { name: 'Dead' } });
  });
});

describe('in company', () => {
  test('the lamp and each kind of countdown keep the pace of one player', () => {
    const { game, ana, bo } = pair(
      loadGame({
        lampLife: 50,
        items: withLamp(1),
        actions: [
          [100, '', 'add 1'],
          [100, 'at 1', 'swapCounter 1, add 1, swapCounter 1'],
          [100, '', 'swapCounter 2'],
          [100, '', 'add 1, swapCounter 2'],
        ],
      }),
    );
    const read = () => ['counter', 'counter1', 'counter2', 'lamp_life'].map((name) => game.get(GAME, name));
    const round = () => [ana, bo].map((player) => player.say('wait'));
    round();
    const before = read();
    for (let turn = 0; turn < 10; turn++) round();
    expect(read().map((value, index) => value - before[index])).toEqual([10, 10, 10, -10]);
  });

  test('so does a countdown that a command starts, and that stops itself', () => {
    const actions = [
      ['wind', '', 'set 1, counter 9'],
      [100, 'flag 1', 'decrement, continue'],
      [0, '<= 0', 'clear 1'],
    ];
    const { game, ana, bo } = pair(loadGame({ actions }));
    ana.say('wait. wind');
    for (let round = 0; round < 4; round++) for (const player of [bo, ana]) player.say('wait');
    expect(game.get(GAME, 'counter')).toBe(4);
  });

  test('a thing that may spoil where players stand is at no more risk with two of them', () => {
    const loaded = loadGame({
      items: [
        ['Milk', 1],
        ['Curds', 0],
      ],
      actions: [[50, 'at 1', 'swap 0 1']],
    });
    const { game, ana, bo } = pair(loaded);
    let changes = 0;
    for (let turn = 0; turn < 400; turn++) {
      const before = game.place('item0');
      [ana, bo][turn % 2].say('wait');
      if (game.place('item0') !== before) changes++;
    }
    expect(changes).toBeGreaterThan(70);
    expect(changes).toBeLessThan(130);
  });

  test('what a command leaves to an occurrence befalls whoever typed it', () => {
    const actions = [
      [100, 'flag 1', 'clear 1, die'],
      ['jump', '', 'set 1'],
    ];
    const { ana, bo } = pair(loadGame({ actions }));
    bo.say('wait');
    ana.say('wait');
    bo.say('jump');
    expect([ana, bo].map((player) => player.state().room.name)).toEqual(['Hall', 'Dead']);
  });

  test('a thing protects those who are with its carrier', () => {
    const { ana, bo } = pair(loadGame({ items: [['Charm/charm/', 1]], actions: [[100, 'at 2, !carried 0', 'die']] }));
    ana.say('get charm. n');
    bo.say('n');
    expect(bo.state().room.name).toBe('Cellar');
    ana.say('s');
    expect(bo.say('wait')).toContain('I am dead.');
  });

  test('what happens when nobody is in a room waits for everybody to leave', () => {
    const { game, ana, bo } = pair(loadGame({ items: [['Ghost', 1]], actions: [[100, '!at 1', 'remove 0']] }));
    bo.say('n. wait. wait');
    expect(game.place('item0')).toBe('room1');
    ana.say('n. wait');
    expect(game.place('item0')).toBeUndefined();
  });

  test('darkness is personal, a lamp lights the room for all, and there is one of each thing', () => {
    const { ana, bo } = pair(loadGame({ items: withLamp(-1), actions: [['jump', '', 'dark, goto 2']] }));
    expect([ana.holding(), bo.holding()]).toEqual([['Lamp'], []]);
    expect(bo.say('jump')).toContain('too dark');
    ana.say('n');
    expect(bo.say('look')).toContain("I'm in a cellar");
    ana.say('give lamp to Bo');
    expect(bo.holding()).toEqual(['Lamp']);
    expect(ana.say('s')).toContain("I'm in a hall");
  });

  test('two players win the bundled game, one ringing the bell while the other robs the nest', () => {
    const { ana, bo } = pair(loadFiles({ 'magpie.sao': MAGPIE }));
    ana.say('e. s. w. get ladder. get rake. e. e. rake pond. get brooch. w. n. u. drop ladder. climb ladder');
    bo.say('get matches. e. s. climb tree. shake branch. d. get ribbon. w. get spade. get lantern. e. n. u. pull rope');
    ana.say('examine nest. get ring. d. d. w. drop ring. drop brooch');
    bo.say('d. lift grating. drop spade. light lantern. go grating. s. say please');
    bo.say('get veil. n. u. w. drop all');
    expect(ana.say('score')).toContain('Well done.');
    expect(bo.state().status).toBe('won');
  });
});

describe('files', () => {
  const loadText = (text) => loadFiles({ 'magpie.sao': text });
  const read = (loaded) => transcript(playing(loaded), MAGPIE_WIN);

  test('CRLF, a byte-order mark, UTF-16, a missing trailer, another name and a conversion all play as the original does', () => {
    const original = loadText(MAGPIE);
    const others = [
      loadText(MAGPIE.replaceAll('\n', '\r\n')),
      loadText(Buffer.from(`\ufeff${MAGPIE}\x1a`)),
      loadText(Buffer.from(`\ufeff${MAGPIE}`, 'utf16le')),
      loadText(MAGPIE.slice(0, MAGPIE.indexOf('\n', MAGPIE.indexOf('"Oil can"')))),
      loadFiles({ 'magpie.txt': MAGPIE }),
      load(original.definition),
    ];
    expect(read(original).at(-1)).toContain('Well done.');
    for (const other of others) expect([other.diagnostics, read(other)]).toEqual([[], read(original)]);
  });

  const edited = (line, text) =>
    MAGPIE.split('\n')
      .with(line - 1, text)
      .join('\n');
  test.each([
    ['a negative count', edited(2, '-5'), 'bad-value', 2],
    ['a huge count', edited(3, '999999999'), 'bad-value', 3],
    ['a start that is no room', edited(7, '99'), 'unknown-room', 7],
    ['a word for a number', edited(14, '100 x 0 0 0 0 0 0'), 'bad-value', 14],
    ['an item that is not there', edited(14, '100 1981 0 0 0 0 0 0'), 'unknown-id', 14],
    ['a room that is not there', edited(14, '100 1980 0 0 0 0 8100 0'), 'unknown-room', 14],
    ['a message that is not there', edited(14, '100 0 0 0 0 0 149 0'), 'unknown-id', 14],
    ['too few parameters', edited(14, '100 1 1 1 1 1 8100 0'), 'missing-field', 14],
    ['a cut', MAGPIE.split('\n').slice(0, 20).join('\n'), 'cut-short', 20],
  ])('%s is reported with its line', (_, text, code, line) => {
    expect(loadText(text)).toMatchObject({ format: 'scott', diagnostics: [{ code, line, severity: 'error' }] });
  });

  test('however it is cut or damaged, a file is either refused in its own terms or can be played', () => {
    const roll = diceFrom(1);
    const numbers = [...MAGPIE.matchAll(/\d+/g)];
    for (let round = 0; round < 150; round++) {
      const { index, 0: digits } = numbers[roll(numbers.length)];
      const other = [roll(12), roll(700), roll(23_000), -roll(30), '"'][roll(5)];
      const damaged = MAGPIE.slice(0, index) + other + MAGPIE.slice(index + digits.length);
      const loaded = loadText(round % 5 ? damaged : MAGPIE.slice(0, 2 + roll(MAGPIE.length)));
      expect(codesOf(loaded).filter((code) => /import-failed|rule-syntax|bad-trigger/.test(code))).toEqual([]);
      if (loaded.world) expect(playing(loaded).say('look')).not.toBe('');
    }
  });
});
