import { expect, test } from 'vitest';
import { nthName } from '../../server/parser/ordinals.ts';
import { alone, sit, worldOf } from '../support/table.ts';

const loose = (name, more = {}) => ({ name, in: 'shed', ...more, props: { portable: true, ...more.props } });
const fixed = (name, more = {}) => ({ name, in: 'shed', ...more });
const shed = (things, more = {}) => alone(worldOf({ rooms: { shed: {}, yard: {} }, things, ...more }));

const doors = () =>
  shed(
    {
      a: { kind: 'door', name: 'gate', props: { locked: true, key: 'tin' } },
      b: { kind: 'door', name: 'gate', props: { locked: true, key: 'brass' } },
      tin: loose('tin key'),
      brass: loose('brass key'),
    },
    { rooms: { shed: { exits: { north: { to: 'yard', door: 'a' }, east: { to: 'yard', door: 'b' } } }, yard: {} } },
  );

test.for([
  'unlock gate with brass key',
  'unlock east gate with key',
  'unlock east',
  'unlock the door to the east',
  'unlock second gate',
  'unlock 2.gate',
  `unlock ${nthName(2, 'gate')}`,
  'e, unlock it',
])('of two gates, "%s" means the east one', (line) => {
  const ana = doors();
  ana.play(`get all. ${line}`);
  expect(['a', 'b'].map((door) => ana.game.get(door, 'locked'))).toEqual([1, 0]);
});

test('of namesakes, the one that a rule answers for is used, and trying the other leaves no trace', () => {
  const rules = [
    { on: 'use', at: 'a', do: "SET(GAME, 'tried', RAND(1, 9)); REFUSE('Rusted.')" },
    { on: 'use', at: 'b', do: "SAY('Clink.')" },
  ];
  const ana = shed({ a: fixed('slot'), b: fixed('slot') }, { rules });
  const before = ana.game.facts();
  expect(ana.say('use slot')).toBe('Clink.\n');
  expect(ana.game.facts()).toEqual(before);
});

test.for(['2', 'the second one', 'last', 'stone', 'the stone one'])('a question takes "%s"', (reply) => {
  const ana = shed({ a: fixed('oak bench', { text: 'Oak.' }), b: fixed('stone bench', { text: 'Flint.' }) });
  expect(ana.say('x bench')).toBe('Did you want to examine the oak bench or the stone bench?\n');
  expect(ana.say(reply)).toBe('Flint.\n');
});

const keys = () => shed({ a: loose('tin key'), b: loose('brass key'), cup: loose('cup') });

test.for([
  ['both', ['tin key', 'brass key']],
  ['all of them', ['tin key', 'brass key']],
  ['either one', ['tin key']],
  ['neither', []],
])('a question about two keys takes "%s"', ([reply, held]) => {
  const ana = keys();
  ana.play('get key');
  expect(ana.play(reply).text).not.toMatch(/understand/);
  expect(ana.holding()).toEqual(held);
});

test('a word of a name outranks "both" as an answer', () => {
  const ana = shed({ a: loose('bothy key'), b: loose('tin key') });
  ana.play('get key');
  ana.play('both');
  expect(ana.holding()).toEqual(['bothy key']);
});

test('after "both", "them" is both', () => {
  const ana = keys();
  for (const line of ['get cup', 'get key', 'both', 'drop them']) ana.play(line);
  expect(ana.holding()).toEqual(['cup']);
});

test.for(['drop both', 'drop them both', 'drop both of the keys'])('"%s" leaves the cup alone', (line) => {
  const ana = keys();
  ana.play('get cup. get both keys');
  expect(ana.holding()).toHaveLength(3);
  ana.play(line);
  expect(ana.holding()).toEqual(['cup']);
});

test.for([
  ['rusty key', 'rusty iron key'],
  ['papa', 'papa'],
  ['papá', 'papá'],
  ['κήπος', 'ΚΗΠΟΣ'],
  ['IŞIK', 'ışık'],
  ['STRASSE', 'Straße'],
  ['2.map', 'Map'],
])('get %s', ([typed, name]) => {
  const names = ['rusty iron key', 'papá', 'papa', 'ΚΗΠΟΣ', 'ışık', 'Straße', 'map', 'Map'];
  const ana = shed(Object.fromEntries(names.map((each, index) => [`t${index}`, loose(each)])));
  ana.play(`get ${typed}`);
  expect(ana.holding()).toEqual([name]);
});

test('pronouns keep things and people apart, and are never part of a name', () => {
  const ana = shed({ pear: loose('pear'), kite: loose('white kite'), g: fixed('gardener', { kind: 'character' }) });
  expect(ana.play('get it').ok).toBe(false);
  expect(ana.say('get all, drop them')).toMatch(/drop the pear.\nYou drop the white kite/);
  expect(ana.say('get pear, talk to gardener, give it to him')).toMatch(/You give the pear to the gardener/);
  expect(ana.say('get kite, give kite gardener')).toMatch(/You give the white kite to the gardener/);
});

test('"all" leaves out what the verb has no use for', () => {
  const bag = loose('bag', { props: { container: true } });
  const ana = shed({ bag, hat: loose('hat', { props: { wearable: true } }), ball: loose('ball') });
  expect(ana.say('get all. wear all')).toMatch(/ball.\nYou put on the hat.\n$/);
  expect(ana.play('put all except hat in bag').ok).toBe(true);
  expect(ana.holding()).toEqual(['bag', 'hat']);
  expect(ana.say('remove ball from bag')).toBe('You take the ball from the bag.\n');
});

test('"all" passes over what a rule has put out of reach', () => {
  const rules = [{ on: 'after get', at: 'idol', do: 'PUT(gem, yard)' }];
  const ana = shed({ idol: loose('idol'), gem: loose('gem'), cup: loose('cup') }, { rules });
  ana.play('get all');
  expect(ana.holding()).toEqual(['idol', 'cup']);
});

test.for([[[]], [[{ on: 'after get', do: "SET(GAME, 'n', 1)" }]]])('"all" among 3,000 is within budget', ([rules]) => {
  const coins = Object.fromEntries(Array.from({ length: 3000 }, (_, n) => [`c${n}`, loose(`coin${n}x`)]));
  const ana = shed({ lamp: loose('lamp'), key: loose('key'), ...coins }, { rules });
  expect(ana.play('get all but lamp, key').ok).toBe(true);
  expect(ana.holding()).toHaveLength(3000);
});

test('a player and a character with one name can each be named', () => {
  const ana = shed({ pim: fixed('Pim', { kind: 'character' }), bun: loose('bun'), cup: loose('cup') });
  const pim = sit(ana.game, 'Pim');
  expect(ana.say('get all. give bun to pim')).toMatch(/the character Pim or the player Pim\?\n$/);
  ana.play('player');
  ana.play('give cup to character pim');
  expect([pim.holding(), ana.game.place('cup')]).toEqual([['bun'], 'pim']);
});

test.for(['say "open sesame"', 'say open sesame!', 'say “Open Sesame.”', `'open sesame`])('%s', (line) => {
  expect(shed({}, { rules: [{ on: 'say open sesame', do: "SAY('Rumble.')" }] }).say(line)).toBe('Rumble.\n');
});

const chains = ['get egg', 'get all', 'get all but eel', 'get easter egg'].flatMap((command) =>
  [', ', ',', '. ', '.', '; ', ' then ', ' and then '].map((separator) => `${command}${separator}e`),
);
test.for(chains)('the move in "%s" is not taken for part of a name', (line) => {
  const rooms = { shed: { exits: { east: 'yard' } }, yard: {} };
  const ana = shed({ egg: loose('easter egg', { aliases: ['egg'] }), eel: loose('eel') }, { rooms });
  expect([ana.play(line).ok, ana.state().room.id]).toEqual([true, 'yard']);
  expect(ana.holding()).toEqual(line.includes('all') && !line.includes('but') ? ['easter egg', 'eel'] : ['easter egg']);
});

test('"all" is never a piece of a name', () => {
  const bag = fixed('bag', { props: { container: true } });
  const ana = shed({ ball: loose('ball', { text: 'Misty.' }), hat: loose('hat'), bag });
  expect(ana.say('x all')).toMatch(/Misty.*hat/s);
  ana.play('get all. put all in bag');
  expect(ana.holding()).toEqual([]);
});

test('"her" is the last thing named where it can be nobody, and never the player by default', () => {
  const ana = shed({ doll: loose('doll'), g: fixed('gardener', { kind: 'character' }) });
  expect(ana.say('x me, x gardener, get doll, drop her')).toMatch(/You drop the doll.\n$/);
  expect(ana.say('x me, x doll, push him')).toMatch(/hands off the gardener/);
});

test('in the terse voice, the room follows a list once, and then the command that was joined to it', () => {
  const ana = shed({ hat: loose('hat'), cup: loose('cup') }, { voice: 'terse' });
  expect(ana.say('get hat and cup and inventory').match(/^(?:Done|You are in|Inventory)/gm)).toEqual([
    'Done',
    'Done',
    'You are in',
    'Inventory',
    'You are in',
  ]);
});
