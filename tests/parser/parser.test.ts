import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { alone, sit, worldOf } from '../support/table.ts';

function shop(itemNames, more = {}) {
  const things = Object.fromEntries(
    itemNames.map((name, index) => [`item${index}`, { name, in: 'shop', props: { portable: true } }]),
  );
  const rooms = {
    shop: { exits: { north: 'yard', northwest: 'yard', 'Back Door': 'yard', in: 'yard' } },
    yard: { exits: { south: 'shop' } },
  };
  return alone(worldOf({ rooms, ...more, things: { ...things, ...more.things } }));
}

describe('nouns', () => {
  test.for(['get brass lamp', 'TAKE  the Brass   Lamp', 'pick up lamp', 'pick lamp up', 'ge ass', 'get a lamp.'])(
    '%s',
    (line) => {
      expect(shop(['Brass Lamp']).say(line)).toBe('You pick up the Brass Lamp.\n');
    },
  );

  test('an exact name beats a longer one, a pronoun and "all"', () => {
    const ana = shop(['book shelf', 'book', 'wallet', 'all', 'it']);
    ana.play('get book, get it, get all');
    expect(ana.holding()).toEqual(['book', 'it', 'all']);
  });

  test('accents and curly quotes need not be typed', () => {
    expect(shop(['Zoë’s café key']).say("get zoe's cafe key")).toBe('You pick up the Zoë’s café key.\n');
  });

  test('of two with one name, the first is taken without asking', () => {
    const ana = shop(['coin', 'COIN']);
    expect(ana.say('get co')).toBe('You pick up the coin.\n');
  });

  test.for([
    'salt and pepper',
    'note on a nail',
    'ticket to ride',
    'eggs, ham, and toast',
    "Mr. Finch's hat",
    'now and then',
    'letter from home',
    '2.5 litres',
  ])('the name "%s" works alone, in a list, in a chain and in a gift', (name) => {
    const ana = shop([name, 'cup'], { things: { clerk: { kind: 'character', in: 'shop' } } });
    expect(ana.say(`get ${name}`)).toBe(`You pick up the ${name}.\n`);
    expect(ana.play(`drop ${name} then get cup and ${name}. give ${name} to clerk, north`).ok).toBe(true);
    expect([ana.holding(), ana.state().room.id]).toEqual([['cup'], 'yard']);
  });

  test('lists, "all", "it" and "again"', () => {
    const ana = shop(['cup', 'jug', 'pan', 'pan']);
    ana.play('get cup, jug and pan');
    ana.play('again');
    expect(ana.holding()).toEqual(['cup', 'jug', 'pan', 'pan']);
    ana.play('drop all but jug');
    ana.play('x cup. get it and go north');
    expect([ana.holding(), ana.state().room.id]).toEqual([['jug', 'cup'], 'yard']);
    expect(ana.say('get all')).toBe("There's nothing to get.\n");
  });
});

test('what a character is asked about is passed over', () => {
  const ana = shop([], { things: { clerk: { kind: 'character', in: 'shop', props: { speech: 'Yes?' } } } });
  expect(ana.say('ask the clerk about the weather')).toBe('The clerk says, "Yes?"\n');
});

describe('exits', () => {
  test.for([
    ['n', 'north'],
    ['nw', 'northwest'],
    ['go nw', 'northwest'],
    ['run north', 'north'],
    ['head nw', 'northwest'],
    ['go northw', 'northwest'],
    ['back d', 'Back Door'],
    ['go to the back door', 'Back Door'],
    ['in', 'in'],
  ])('%s goes %s', ([line, exit]) => expect(shop([]).say(line)).toMatch(`You go ${exit}.\n\n> yard`));

  test('"climb up" is a way of going, unless the world has that phrase', () => {
    const rooms = { shop: { exits: { up: 'loft' } }, loft: {} };
    expect(shop([], { rooms, rules: [{ on: 'climb X', do: "SAY('No.')" }] }).say('climb up')).toMatch(/^You go up/);
    expect(shop([], { rooms, rules: [{ on: 'climb up', do: "SAY('No.')" }] }).say('climb up')).toBe('No.\n');
  });

  test('a short direction means the full one, even where there is none', () => {
    expect(shop([]).say('s')).toBe("There's no way to go south.\n");
  });

  test('an exit does not capture a verb that only looks, but does capture quit', () => {
    const ana = alone(worldOf({ rooms: { shop: { exits: { inventory: 'shop', quit: 'shop' } } } }));
    expect(ana.say('inventory')).toBe("You're not carrying anything.\n");
    expect(ana.play('quit')).toMatchObject({ quit: false, text: expect.stringContaining('You go quit.') });
  });
});

describe('questions', () => {
  test('the next line answers if it fits one choice, and is otherwise a command', () => {
    const ana = shop(['pear', 'peach', 'pen']);
    expect(ana.say('get pe')).toBe('Did you want to get the pear, peach or the pen?\n');
    expect(ana.say('ach')).toBe('You pick up the peach.\n');
    expect(ana.say('go n')).toBe('Did you want to go north or northwest?\n');
    expect(ana.say('inventory')).toBe('Inventory:\n  peach\n');
    expect(ana.say('g pen')).toMatch(/^Did you want to (go or get|get or go)\?/);
    expect(ana.say('get')).toBe('You pick up the pen.\n');
  });

  test('a missing noun is asked for', () => {
    const ana = shop(['pen', 'map'], { things: { clerk: { kind: 'character', in: 'shop' } } });
    expect(['take', 'map', 'give', 'map', 'clerk', 'get', 'n'].map(ana.say).join('')).toMatch(
      "What do you want to take?\nYou pick up the map.\nWhat do you want to give?\nWhat do you want to give the map to?\nYou give the map to the clerk.\nSorry, you need to 'get' something.\nYou go north.",
    );
  });

  test.for([
    ['lokk', 'look'],
    ['tkae pen', 'take'],
    ['invetnory', 'inventory'],
    ['nroth', 'north'],
  ])('%s suggests %s', ([line, word]) => {
    expect(shop(['pen']).play(line)).toMatchObject({
      ok: false,
      text: `I don't understand. Did you mean "${word}"?\n`,
    });
  });
});

describe("a world's own words", () => {
  const rules = [
    { on: 'examine coat', do: "SAY('A pocket.')" },
    { on: 'tie X to Y', at: 'item1', do: "SAY(NAME(X) + ' meets ' + NAME(Y))" },
    { on: 'ring', at: 'item1', do: "SAY('Ding.')" },
    { on: 'say friend, enter', do: "SAY('Opened.')" },
  ];

  test('a phrase is found through synonyms, articles and "it"', () => {
    const ana = shop(['coat', 'bell'], { rules });
    expect(['examine the coat', 'x co', 'look at it'].map(ana.say)).toEqual(Array(3).fill('A pocket.\n'));
  });

  test('a spent phrase does nothing, though it starts with a built-in verb', () => {
    const ana = shop(['coat'], { rules: [{ on: ['open drawer', 'light coat'], once: true, do: "SAY('Done.')" }] });
    expect(['open drawer', 'open drawer', 'light coat'].map(ana.say)).toEqual([
      'Done.\n',
      'Nothing happens.\n',
      'Nothing happens.\n',
    ]);
  });

  test('its verbs take things, and help lists them but no secret phrase', () => {
    const ana = shop(['coat', 'bell'], { rules });
    expect(['tie coat to the bell', 'ring bell', 'ring coat'].map(ana.say)).toEqual([
      'coat meets bell\n',
      'Ding.\n',
      'Nothing comes of trying to ring the coat. Try: get coat\n',
    ]);
    expect(ana.say('help')).toMatch(
      /^You can run the following commands:\n {2}go \.\.\.\n.* {2}tie \.\.\.\n {2}ring \.\.\.\n$/s,
    );
    expect(ana.say('help take')).toContain('get ITEM');
  });

  test('an outer command is handed back whole, unless the world has the line', () => {
    const bo = sit(shop(['coat', 'bell'], { rules }).game, 'Bo');
    expect(bo.play('get bell, say hi, north')).toMatchObject({
      commands: 1,
      request: { name: 'say', argument: 'hi, north' },
    });
    expect(bo.play('say friend, enter')).toMatchObject({ text: 'Opened.\n', request: undefined });
  });
});

test('a direction is not taken for part of a name that was asked about', () => {
  const ana = shop(['brass key', 'iron key']);
  expect(['get key', 'n'].map(ana.say)[1]).toMatch(/^You go north/);
  expect(['s', 'get key', 'i'].map(ana.say)[2]).toBe('You pick up the iron key.\n');
});

test('a name or a phrase may have a verb after its comma', () => {
  const ana = shop(['eat, drink and look book'], { rules: [{ on: 'stop, look and listen', do: "SAY('Quiet.')" }] });
  expect(ana.say('get eat, drink and look book, stop, look and listen')).toBe(
    'You pick up the eat, drink and look book.\nQuiet.\n',
  );
});

test('an outer command ends a line, with its argument as it was typed', () => {
  const bo = sit(shop(['cup'], { rules: [{ on: 'restart', if: 'FALSE' }] }).game, 'Bo');
  const { request } = bo.play('look,register two  words, then. more');
  expect(request).toMatchObject({ name: 'register', argument: 'two  words, then. more' });
  expect(bo.play('look. who.').request.name).toBe('who');
  expect(bo.play('who. help. get cup')).toMatchObject({
    request: undefined,
    text: expect.stringMatching(/come last.*following commands.*You pick up/s),
  });
  expect(bo.play('restart')).toMatchObject({
    ok: false,
    request: undefined,
    text: expect.stringContaining('/restart'),
  });
  expect(bo.play('/restart').request.name).toBe('restart');
});

test('a line may cost only so much text', () => {
  const loop = (effect) => ({
    on: 'enter',
    if: "GET(ME, 'laps') > 0",
    do: `SET(ME, 'laps', GET(ME, 'laps') - 1); ${effect}; MOVE(HERE)`,
  });
  const spin = { on: 'spin', do: "SET(ME, 'laps', 1500); MOVE(HERE)" };
  const wordy = shop([], { rules: [spin, loop(`SAY('${'la '.repeat(999)}')`)] }).say('spin, spin');
  expect([wordy.length < 300_000, wordy.split('\n').at(-2)]).toEqual([
    true,
    expect.stringContaining('262,144 characters'),
  ]);
});

test('a line runs only so many commands', () => {
  const output = shop([]).play('n,s,'.repeat(500));
  expect(output.text.match(/You go/g)).toHaveLength(200);
  expect(output).toMatchObject({ ok: false, text: expect.stringContaining('200 commands, which is the limit') });
});

test('no line throws, or puts a control code in a reply', () => {
  const word = fc.constantFrom(
    ...'get drop give put go all it and then to in from but the again , . / cup salt pepper clerk n ? __proto__ \x1b[2J \0'.split(
      ' ',
    ),
  );
  const line = fc.oneof(
    fc.array(word, { maxLength: 9 }).map((words) => words.join(' ')),
    fc.string({ unit: 'binary' }),
  );
  const property = fc.property(fc.array(line, { maxLength: 12 }), (lines) => {
    const ana = shop(['cup', 'salt and pepper', 'it and all'], {
      things: { clerk: { kind: 'character', in: 'shop' } },
    });
    expect(lines.map(ana.say).join('').replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });
  fc.assert(property, { seed: 3, numRuns: 400 });
});
