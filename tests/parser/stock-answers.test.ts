import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newGame } from '../../server/engine/membership.ts';
import { SOCIALS } from '../../server/parser/socials.ts';
import { STOCK_VERBS, STOCK_WORDS } from '../../server/parser/stock-verbs.ts';
import { startHost } from '../support/host.ts';
import { alone, sit, worldOf } from '../support/table.ts';

const FARM = {
  rushlight: 1,
  start: 'yard',
  rooms: {
    yard: {
      name: 'Yard',
      text: 'Rain drips from a gutter. Cobbles shine. A bar holds the gate.',
      exits: { north: 'dairy', east: 'pit' },
    },
    dairy: { name: 'Dairy', text: 'Cold slate.', exits: { south: 'yard', east: 'byre' } },
    byre: { name: 'Byre', text: 'A ladder leans here.', exits: { west: 'dairy', up: 'loft' } },
    loft: { name: 'Hay Loft', exits: { down: 'byre' } },
    pit: { name: 'Pit', exits: { north: 'loft' } },
  },
  things: { barrel: { in: 'yard', props: { writing: 'TAR' } }, lever: { in: 'yard' } },
};
const farm = (more = {}) => alone(worldOf({ ...FARM, ...more }));
const where = (player) => player.state().room.id;

describe('stock answers and free scenery', () => {
  test.for([
    ['x gutter', /^Rain drips from a gutter\. You/],
    ['touch the cobble', /^You feel nothing/],
    ['x rain, smell it', /about the rain\.\n$/],
    ['push barrel', /Try: read barrel\n$/],
    ['look north', /^The way north leads somewhere/],
    ['get gutter', /^There's no gutter anywhere\.\n$/],
    ['pick unicorn up', /^There's no unicorn anywhere\.\n$/],
    ['pick it up', /^I am not sure what you mean by "it"/],
    ['get unicorn off', /^There's no unicorn anywhere\.\n$/],
    ['push unicorn', /^There's no unicorn anywhere\.\n$/],
    ['go to byre', /^There's no way to go to byre\.\n$/],
    ['barrel', /^What do you want to do with the barrel\? Try: read barrel/],
    ['juggle the barrel', /^I don't understand the word "juggle" there\. Try: read barrel/],
    ['empty barrel', /^You see no way to empty the barrel/],
    ['clap hands', /^You clap\./],
    ['x gutter, ask her about rain', /not sure what you mean by "her"/],
    ['sneak n', /^You go north/],
    ['please look closely at the gutter', /^Rain drips/],
    ['can i read the barrel?', /TAR/],
    ['go north please', /^You go north/],
    ['go west please', /^There's no way to go west please\.\n$/],
    ['get gutter carefully', /^There's no gutter carefully anywhere\.\n$/],
    ['turn lever clockwise', /^Nothing comes of trying to turn the lever/],
    ['what is the gutter', /^Rain drips/],
    ['unwrap barrel', /^Nothing comes of trying to unwrap the barrel\. Try: read barrel/],
    ['lever', /^What do you want to do with the lever/],
    ['n, e, u, leave the loft', /You go down/],
    ['steal gutter', /^You can't take the gutter/],
    ['zorch with the barrel', /the word "zorch" there\. Try: read barrel/],
    ['push barrel away', /^Nothing comes of trying to push the barrel\./],
    ['throw gutter at barrel', /^You think better of throwing the gutter\./],
    ['push bar', /^Nothing comes of trying to push the bar\./],
    ['unlock gate', /^You need not unlock the gate: .* You could go north or east/],
    ['light gutter', /^Nothing comes of trying to light the gutter/],
    ['hit gate with lever', /^You think better of harming the gate/],
    ['attack gate', /^There's no gate anywhere\.\n$/],
    ['pick up gutter', /^You can't take the gutter/],
    ['take notes', /^There's no notes anywhere\.\n$/],
    ['get up', /^You are on your feet/],
    ['look down well', /^There's no well anywhere/],
    ['x tar on barrel', /about the barrel/],
    ['n, e, climb the ladder', /You go up/],
    ['n, e, climb down ladder', /have to say which way that is/],
    ['where is the barrel', /^You find no more of the barrel/],
    ['why is it wet', /nobody here to answer/],
    ['help barrel', /talk to them or examine it/],
    ['exomine', /Did you mean "examine"/],
    ['examend', /^I don't understand the word "examend" there\.\n$/],
    ['open gate', /^You need not open the gate/],
    ['swing on lever', /^Nothing comes of trying to swing on the lever/],
    ['get out', /^There's no out anywhere\.\n$/],
    ['get off the cart', /own feet already/],
    ['gutter, stop dripping', /^You get no answer from the gutter\.\n$/],
    ['remove lever', /^Nothing comes of trying to remove the lever/],
    ['tie lever to the barrel', /^Nothing comes of trying to tie the lever to the barrel\./],
    ['tie lever to barr', /^Nothing comes of trying to tie the lever\./],
    ['push barrel east', /^Nothing comes of trying to push the barrel\./],
    ['point lever at gutter', /^Nothing comes of trying to point the lever at the gutter/],
    ['throw open the gate', /^You need not open the gate/],
    ['steal bung from barrel', /^There's no bung anywhere/],
    ['go back to sleep', /^This is no time/],
    ['pull lever out of barrel', /^Nothing comes of trying to pull the lever/],
    ['hide barrel', /^It would not help to hide the barrel/],
    ['stretch', /^You stretch/],
    ['n, e, x branch', /There's no branch anywhere/],
    ['bit', /^I don't understand the word "bit" there\.\n$/],
    ['cook', /^You see no way/],
    ['book', /^I don't understand the word "book" there\.\n$/],
  ])('%s', ([line, reply]) => expect(farm().say(line)).toMatch(reply));

  test("a synonym reaches the world's rule", () => {
    const rules = [
      { on: 'push X', at: 'barrel', do: "SAY('It sloshes.')" },
      { on: 'pull X', at: 'lever', do: "END('lost')" },
    ];
    expect(['shove barrel', 'tug lever'].map(farm({ rules }).say)).toEqual(['It sloshes.\n', 'You have lost.\n']);
  });

  test.for([
    ['ask about the rain', /Wet, ain't it/],
    ['ask hob where the cow is', /Wet, ain't it/],
    ['ask hob his name', /Wet, ain't it/],
    ['what is hob carrying', /about Hob/],
    ['x his boots', /about Hob's boots/],
    ['show him the gutter', /the gutter/],
    ["x hob's boots", /^You see nothing special about Hob's boots/],
  ])('with somebody here, %s', ([line, reply]) => {
    const things = { hob: { kind: 'character', name: 'Hob', in: 'yard', props: { speech: "Wet, ain't it?" } } };
    expect(farm({ things }).say(line)).toMatch(reply);
  });

  test.for([
    ['take gutter', /^You can't take the gutter/, /^There's no gutter anywhere/],
    ['go to byre', /You could go north or east/, /^There's no way to go to byre/],
    ['go west', /^There's no way to go west/, /^There's no way to go west/],
    ['x bar', /^A bar holds the gate/, /about the barrel/],
  ])('%s keeps a published wording only where the world says so', ([line, free, exact]) => {
    for (const world of [{ rushlight: 2 }, { exactWording: false }]) expect(farm(world).say(line)).toMatch(free);
    for (const world of [{}, { rushlight: 2, exactWording: true }]) expect(farm(world).say(line)).toMatch(exact);
  });

  test.for([1, 2])("a world's verb that no rule answers gets the stock answer, in version %i", (rushlight) => {
    const rules = [{ on: 'climb X', if: 'X = barrel', do: "SAY('Up you go.')" }];
    expect(farm({ rushlight, rules }).say('climb lever')).toMatch(
      /^To climb the lever, you will have to say which way/,
    );
  });

  test("a sense needs no noun beside a world's verb", () => {
    const rules = [{ on: 'smell X', at: 'barrel', do: "SAY('Tar.')" }];
    expect(farm({ rushlight: 2, rules }).say('smell')).toBe('You smell nothing unexpected.\n');
    expect(farm({ rules }).say('sniff barrel')).toBe('Tar.\n');
  });

  test('scenery is refused by the name that was typed', () => {
    const things = { pump: { in: 'yard', aliases: ['spout'], props: { scenery: true } } };
    expect(farm({ rushlight: 2, things }).say('get spout')).toBe("You can't take the spout.\n");
  });

  test.for([
    [{ on: 'get', at: 'pump', if: 'FALSE', do: "SAY('Got it.')", else: 'Bolted down.' }, 'Bolted down.\n'],
    [{ on: 'before', if: "VERB = 'get' AND X = pump", do: "REFUSE('The dog growls.')" }, 'The dog growls.\n'],
  ])("a rule's refusal is not replaced by a better-worded one", ([rule, reply]) => {
    const things = { pump: { in: 'yard', props: { scenery: true } } };
    expect(farm({ rushlight: 2, things, rules: [rule] }).say('get pump')).toBe(reply);
  });

  test('no word has two rows', () => {
    expect(STOCK_VERBS.flatMap(({ words }) => words.split(/[,;] /))).toEqual([...STOCK_WORDS.keys()]);
  });

  test('an answer points to the person who was named', () => {
    const person = (name) => ({ kind: 'character', name, in: 'yard' });
    const things = { hob: person('Hob'), nan: person('Nan'), egg: { carried: true, props: { portable: true } } };
    const ana = farm({ things });
    expect(ana.say('show egg to nan')).toMatch(/Try: give egg to Nan\n$/);
    expect(ana.say('console nan')).toMatch(/Try: talk to Nan\n$/);
    expect(ana.say('grab egg')).toBe('You have the egg already.\n');
  });

  test.for([
    ['take key off the gutter', /^You pick up the key/],
    ['turn the spout', /trying to turn the spout/],
    ['tap drum', /nothing unexpected about the drum/],
    ['kick rat', /^You swing/],
    ['open diary', /Try: read diary\n$/],
  ])('among more things, %s', ([line, reply]) => {
    const things = {
      key: { in: 'yard', props: { portable: true } },
      pump: { in: 'yard', aliases: ['spout'], props: { scenery: true } },
      kettledrum: { in: 'yard' },
      diary: { in: 'yard' },
      ...(line.includes('rat') && { rat: { kind: 'character', in: 'yard', props: { hostile: true, strength: 2 } } }),
    };
    for (const rushlight of [1, 2]) expect(farm({ rushlight, things }).say(line)).toMatch(reply);
  });

  test('what looks written is read by looking at it', () => {
    const things = { note: { in: 'yard', text: 'Back at six.' }, hoe: { in: 'yard', text: 'Blunt.' } };
    expect(farm({ things }).play('read note')).toMatchObject({
      ok: false,
      text: expect.stringMatching(/Try: examine note/),
    });
    expect(['read note', 'peruse note', 'read hoe'].map(farm({ rushlight: 2, things }).say)).toEqual([
      'Back at six.\n',
      'Back at six.\n',
      "There's nothing to read on the hoe.\n",
    ]);
  });

  test.for([
    ['cows', 'The cows have'],
    ['walrus', 'The walrus has'],
    ['herd of cows', 'The herd of cows has'],
    ['Agnes', 'Agnes has'],
  ])('the verb agrees with %s', ([name, start]) => {
    const things = { it: { kind: 'character', name, in: 'yard' } };
    expect(farm({ things }).say(`talk to ${name}`)).toBe(`${start} nothing to say.\n`);
  });

  test.for([
    ['poke tuckett', 'Tuckett'],
    ['poke mrs tuckett', 'Mrs Tuckett'],
    ['poke her basket', 'her basket'],
    ['poke alhambra', 'the alhambra'],
    ['poke nose', 'your nose'],
  ])('%s names what the text mentions as the text would', ([line, name]) => {
    const yard = { ...FARM.rooms.yard, text: 'Old Mrs Tuckett sits by her basket, outside the Alhambra.' };
    expect(farm({ rooms: { ...FARM.rooms, yard } }).say(line)).toBe(`You feel nothing unexpected about ${name}.\n`);
  });

  test('a tree has branches', () => {
    const yard = { ...FARM.rooms.yard, text: 'Trees drip.' };
    expect(farm({ rooms: { ...FARM.rooms, yard } }).say('x branch')).toMatch(/^You see nothing special/);
  });

  test('rules see them as waiting', () => {
    const ana = farm({ rushlight: 2, rules: [{ on: 'every turn', do: 'SAY(VERB)' }] });
    for (const line of ['listen', 'x gutter']) expect(ana.say(line)).toMatch(/\nwait\n$/);
    for (const line of ['wave', 'brief', 'x unicorn']) expect(ana.say(line)).not.toMatch(/wait/);
  });

  test('no line throws, or changes the game through a stock answer', () => {
    const rules = [{ on: 'yank X', at: 'lever', do: "SET(GAME, 'n', RAND(1, 9))" }];
    const world = worldOf({ ...FARM, rules });
    const moving =
      /^(?:enter|exit|leave|out|go|get|yank|climb|run|crawl|move|sneak|flee|swim|wade|ride|disembark|jump|continue|proceed|please|try|no$)/;
    const verb = fc.constantFrom(
      ...[...STOCK_WORDS.keys(), ...SOCIALS, 'juggle', 'trim'].filter((words) => !moving.test(words)),
    );
    const word = fc.oneof(
      fc.constantFrom(...'barrel lever gutter it them me all the on with to 2. second $it $& __proto__'.split(' ')),
      fc.string({ unit: 'binary', maxLength: 6 }).filter((text) => !/[,.;]/.test(text)),
    );
    const line = fc.tuple(verb, fc.array(word, { maxLength: 4 })).map((words) => words.flat().join(' '));
    const property = fc.property(fc.array(line, { maxLength: 6 }), (lines) => {
      const ana = alone(world);
      const before = ana.game.facts();
      for (const each of lines) expect(ana.say(each)).toMatch(/^[^\p{Cc}]+\n/u);
      expect(ana.game.facts()).toEqual(before);
    });
    fc.assert(property, { seed: 13, numRuns: 300 });
  });
});

describe('a word that the server uses', () => {
  test("a world's verb keeps a server command's word only where it applies", () => {
    const world = worldOf({ ...FARM, rules: [{ on: 'follow X', do: "SAY('It stays put.')" }] });
    const ana = sit(newGame(world, 1), 'Ana');
    expect([ana.say('follow barrel'), ana.play('follow Bo').request.name]).toEqual(['It stays put.\n', 'follow']);
  });
});

describe('getting about', () => {
  test('back retraces, and go to crosses what has been seen', () => {
    const ana = farm();
    const lines = ['n; e; upstairs', 'back', 'go back', 'go to the loft', 'exit', 'go to yard', 'enter dairy'];
    expect(lines.map((line) => ana.play(line) && where(ana))).toEqual([
      'loft',
      'byre',
      'dairy',
      'loft',
      'byre',
      'yard',
      'dairy',
    ]);
  });

  test.for(['go to the inn', 'enter quarry', 'go to pump', 'go inside', 'walk towards the quarry'])(
    "%s moves nobody on the strength of the room's text",
    (line) => {
      const yard = { ...FARM.rooms.yard, text: 'A pump drips. The inn door is north, and a quarry lies to the east.' };
      const ana = farm({ rooms: { ...FARM.rooms, yard } });
      expect([ana.say(line), where(ana)]).toEqual([
        expect.stringMatching(/no way to go|You could go north or east/),
        'yard',
      ]);
    },
  );

  test('go to stops when something happens', () => {
    const ana = farm({
      rules: [{ on: 'enter', at: 'dairy', if: "WAY = 'west'", do: "SAY('A crash!')" }],
      rushlight: 2,
    });
    expect(ana.say('n, e, go to yard')).toMatch(/A crash!\nYou stop on the way to Yard\.\n$/);
    expect(where(ana)).toBe('dairy');
  });

  test('go to goes round a way that kills', () => {
    const ana = farm({
      rules: [
        { on: 'enter', at: 'pit', if: "GET(GAME, 'dug')", do: "END('lost')" },
        { on: 'dig', do: "SET(GAME, 'dug', 1)" },
      ],
    });
    ana.play('e, n, d, w, s, dig, go to loft');
    expect([where(ana), ana.state().status]).toEqual(['loft', 'playing']);
    expect(ana.say('go to pit')).toMatch(/no safe way/);
  });

  test('brief leaves out the text of a room that has been seen, until it is looked at', () => {
    const ana = farm();
    const lines = ['brief, n', 's, n', 'look', 'verbose, s, n'];
    expect(lines.map((line) => ana.say(line).includes('Cold slate.'))).toEqual([true, false, true, true]);
  });
});

describe('on a server', () => {
  async function party() {
    const server = startHost({ worlds: { 'farm.json': FARM } });
    return { server, ana: await server.guest('Ana', 'join farm'), bo: await server.guest('Bo', 'join farm') };
  }

  test.for([
    ['hug bo', '* Ana hugs Bo.'],
    ['wave', '* Ana waves.'],
    ["'well, then. north", 'Ana says, "well, then. north"'],
    ['"hello"', 'Ana says, "hello"'],
    [':hops', '* Ana hops'],
  ])('%s is chat', async ([line, heard]) => {
    const { server, ana, bo } = await party();
    await ana.do(line);
    await bo.hear(heard);
    server.admin('mute', 'Ana');
    expect((await ana.send(line)).text).toMatch(/muted/);
  });

  test('a barrel is kicked, and not put out of the game', async () => {
    expect((await (await party()).ana.send('kick barrel')).text).toMatch(/^You think better/);
  });

  test("following scenery is not the server's follow", async () => {
    expect((await (await party()).ana.send('follow gutter')).text).toMatch(/You could go north or east/);
  });

  test('who is asks about a thing, and not who is connected', async () => {
    expect((await (await party()).ana.send('who is the gutter')).text).toMatch(/^Rain drips/);
  });

  test.for([
    ['where am i?', /^> Yard/],
    ['who is here', /^> Yard/],
    ['where is the barrel', /no more of the barrel/],
    ['where is bo', /^Bo is awake, here/],
    ['set lever', /trying to set the lever/],
    ['set fire to the barrel', /trying to set fire to the barrel/],
    ['set width 60', /^width is now 60/],
    ['leave the room', /which way/],
  ])('%s goes to whichever of the story and the server it is about', async ([line, reply]) => {
    expect((await (await party()).ana.send(line)).text).toMatch(reply);
  });

  test('waking a sleeper says why it cannot be done', async () => {
    const { ana, bo } = await party();
    await bo.do('leave');
    expect((await ana.send('wake Bo')).text).toMatch(/^Bo is asleep until they come back/);
  });

  test('a follower keeps up with go to', async () => {
    const { ana, bo } = await party();
    await bo.do('follow Ana');
    await ana.do('n, e, u');
    expect((await ana.do('go to yard')).state.room).toMatchObject({ id: 'yard', players: [{ name: 'Bo' }] });
  });

  test('help fits a screen, and has topics behind it', async () => {
    const { ana } = await party();
    const lines = (await ana.do('help')).text.trimEnd().split('\n');
    expect(lines.reduce((rows, line) => rows + Math.max(1, Math.ceil(line.length / 80)), 0)).toBeLessThan(25);
    expect((await ana.do('help social')).text).toContain('hug');
  });
});

describe('lines that a veteran types', () => {
  const MILL = {
    start: 'lane',
    rooms: {
      lane: { text: 'A rook sits on a rusty gate. The weir roars below. It smells of flour.', exits: { east: 'span' } },
      span: { text: 'You are on a footbridge.', exits: { west: 'lane', east: 'mill' } },
      mill: { text: 'Dust.', exits: { west: 'span', up: 'loft' } },
      loft: { exits: { down: 'mill' } },
    },
    things: {
      can: { name: 'oil can', in: 'lane', props: { portable: true } },
      hole: { in: 'lane' },
      poppy: { props: { portable: true } },
      cane: { in: 'lane', text: 'A stout walking cane.', props: { portable: true } },
      almanac: { in: 'lane', props: { writing: 'Rain by Friday.' } },
      ladder: { in: 'mill' },
      sacks: { in: 'loft' },
    },
    rules: [
      { on: 'climb X', at: 'sacks', do: "SAY('They slump.')" },
      { on: 'use', at: 'hole', if: 'X = cane', do: 'PUT(cane, NOWHERE)' },
      { on: 'gather flowers', do: 'PUT(poppy, ME)' },
      { on: 'trade X', at: 'lane', do: "SAY('No takers.')" },
    ],
  };
  const mill = (rushlight) => alone(worldOf({ rushlight, ...MILL }));

  test.for([
    ['listen', /^The weir roars below\.\n$/],
    ['listen to the weir', /^The weir roars below\.\n$/],
    ['listen to rook', /^You hear nothing unexpected from the rook/],
    ['smell', /^It smells of flour\.\n$/],
    ['sit, smell', /^You rest for a moment.*\nIt smells of flour/],
    ['rook, hello', /^You get no answer from the rook/],
    ['e, smell', /You smell nothing unexpected\.\n$/],
    ['x almanca', /^You see no almanca\. Did you mean "almanac"\?\n$/],
    ['x 2.cane', /no 2\.cane (?:anywhere|here)\.\n$/],
    ['look up rain in almanac', /Rain by Friday/],
    ['x rust', /^A rook sits on a rusty gate/],
    ['get walking cane', /^You pick up the cane/],
    ['get sugar cane', /no sugar cane (?:anywhere|here)/],
    ['get cane, put cane in hole, i', /You're not carrying anything\.\n$/],
    ['get cane, put cane in almanac', /You can't put anything in or on the almanac\.\n$/],
    ['x hole, gather flowers, drop it', /You drop the poppy\.\n$/],
    ['buy flour', /^Nobody offers you that just now\. Try: trade THING\n$/],
    ['swap cane for flour', /^No takers\.\n$/],
    ['peek east', /^The way east leads somewhere/],
    ['e, retrace steps', /You go west/],
    ['socials', /\bwave\b/],
    ['e, cross the footbridge', /You go east\.\n\n> mill/],
    ['e, e, w, cross footbridge', /You go west\.\n\n> lane/],
    ['e, e, climb ladder', /You go up/],
    ['e, e, u, climb sacks', /They slump\.\n$/],
  ])('%s', ([line, reply]) => {
    for (const version of [1, 2]) expect(mill(version).say(line)).toMatch(reply);
  });

  test.for([
    ['get can', /^Did you want to get the oil can or the cane\?/, /^You pick up the oil can/],
    ['smell, g', /Did you want to go or get\?\n$/, /flour\.\nIt smells of flour\.\n$/],
  ])('%s keeps its published answer only in version 1', ([line, published, later]) => {
    expect(mill(1).say(line)).toMatch(published);
    expect(mill(2).say(line)).toMatch(later);
  });
});

test('a gate that is only in the text is said to be locked, where a way is', () => {
  const rooms = { yard: { text: 'A gate.', exits: { north: { to: 'lane', keys: ['key'] } } }, lane: {} };
  const player = alone(worldOf({ rushlight: 1, start: 'yard', rooms, things: { key: { in: 'lane' } } }));
  expect(player.say('open gate')).toMatch(/^The way north is locked\./);
});

test("a thing's own hint is not given once it has been followed", () => {
  const player = farm({
    things: { lamp: { in: 'yard', props: { portable: true, lightable: true, hints: 'light lamp' } } },
  });
  expect(player.say('get lamp, shake lamp')).toMatch(/Try: light lamp\n$/);
  expect(player.say('light lamp, shake lamp')).toMatch(/shake the lamp\.\n$/);
});
