import { describe, expect, test } from 'vitest';
import { tick } from '../../server/engine/clock.ts';
import { Game } from '../../server/engine/game.ts';
import { fallAsleep, wake } from '../../server/engine/membership.ts';
import { Interpreter } from '../../server/interpreter/interpreter.ts';
import { LineOutput } from '../../server/interpreter/line-output.ts';
import { alone, readBy, sit, worldOf } from '../support/table.ts';
import { names } from '../support/worlds.ts';

const portable = { portable: true };
const ROOMS = {
  hall: { text: 'Tiles.', exits: { north: 'loft', down: 'crypt' } },
  loft: { text: 'Beams.', exits: { south: 'hall' } },
  crypt: { text: 'Urns.', dark: true, darkText: 'No light.', exits: { up: 'hall' } },
};
const LAMP = { in: 'hall', props: { ...portable, lightable: true, fuel: 4 } };
const COUNT = { on: 'tick', do: "SET(GAME, 'ticks', GET(GAME, 'ticks') + 1)" };

const start = (more) => alone(worldOf({ rushlight: 2, rooms: ROOMS, ...more }));
const ticks = ({ game }) => game.get('@game', 'ticks');
/** What `reader` is told of a line that `actor` types. */
const seenBy = (reader, actor, line) => readBy(reader, actor.play(line));

describe('time', () => {
  const things = { bun: { in: 'hall', props: portable }, cup: { in: 'hall', props: portable }, urn: { in: 'hall' } };

  test.each([
    ['wait', 1],
    ['x urn', 1],
    ['get urn', 1],
    ['west', 1],
    ['xyzzy', 1],
    ['get all', 1],
    ['get bun and cup', 1],
    ['get bun and go north', 2],
    ['get bun, north, south', 3],
    ['look, inventory, exits, map, score, goals, help', 0],
    ['get unicorn', 0],
    ['get', 0],
    ['frobnicate', 0],
  ])('"%s" is %i ticks', (line, count) => {
    const ana = start({ things, rules: [COUNT, { on: 'xyzzy', do: "SAY('No.')" }] });
    ana.play(line);
    expect(ticks(ana)).toBe(count);
  });

  test('chat takes none, unless the world answers it', () => {
    const rules = [COUNT, { on: "'say *'", if: "WORDS = 'friend'", do: "SAY('It opens.')" }];
    const ana = sit(start({ rules }).game, 'Bo', ['say']);
    expect([ana.play('say hello').request.name, ticks(ana)]).toEqual(['say', 0]);
    expect([ana.say('say Friend'), ticks(ana)]).toEqual(['It opens.\n', 1]);
  });

  test('the clock keeps the pace of the busiest player', () => {
    const ana = start({ rules: [COUNT] });
    const party = [ana, sit(ana.game, 'Bo'), sit(ana.game, 'Cy')];
    for (let round = 0; round < 3; round++) for (const player of party) player.play('wait');
    expect(ticks(ana)).toBe(3);
    party[1].play('wait, wait');
    fallAsleep(ana.game, ana.id);
    wake(ana.game, ana.id);
    ana.play('wait');
    expect(ticks(ana)).toBe(6);
  });

  test('a world with nothing that depends on the clock writes nothing for a wait', () => {
    const ana = start({});
    sit(ana.game, 'Bo');
    ana.game.settle();
    expect([ana.say('wait'), ana.game.changes]).toEqual(['Time passes.\n', []]);
  });

  test('the parts of a command come in order, and rules see its verb, way and words', () => {
    const report = (on) => ({ on, do: `SAY('${on} ' + VERB + ' ' + WAY + ' ' + WORDS)` });
    const rules = [report('tick'), report('every turn'), report('before'), { on: "'dial *'", do: 'SAY(WORDS + 1)' }];
    const ana = start({ rules });
    expect(ana.say('n')).toMatch(/^before go north 0\nYou go north\..*every turn go north 0\ntick 0 0 0\n$/s);
    expect(ana.say('dial 41')).toMatch(/^before dial 0 41\n42\n/);
    expect(ana.say('dial 007')).toContain('\n0071\n');
    expect(ana.say('dial Café Noir')).toContain('\ncafé noir1\n');
    expect(ana.say('get unicorn')).toBe('before wait 0 0\nYou see no unicorn here.\n');
  });

  test('a refusal in "before" stops the command, and its time still passes', () => {
    const ana = start({ things, rules: [COUNT, { on: 'before', at: 'hall', do: "REFUSE('Hush.')" }] });
    expect(ana.play('get all')).toMatchObject({ ok: false, text: 'Hush.\n' });
    expect(ana.play('get unicorn')).toMatchObject({ ok: false, text: 'Hush.\n' });
    expect([ana.holding(), ticks(ana)]).toEqual([[], 1]);
  });

  test('a guard on one thing is not got round by "all"', () => {
    const rules = [
      { on: 'before', do: "SAY('A creak.')" },
      { on: 'before', if: 'X = cup', do: "REFUSE('Not that.')" },
    ];
    const ana = start({ things, rules });
    expect(ana.say('get all')).toBe('A creak.\nYou pick up the bun.\nNot that.\n');
  });

  test('a tick that passes a limit undoes its command too', () => {
    const rules = [
      { on: 'tick', do: 'MOVE(loft)' },
      { on: 'enter', at: 'loft', do: 'MOVE(loft)' },
    ];
    const ana = start({ things, rules });
    const before = ana.game.facts();
    expect(ana.play('get bun')).toMatchObject({ ok: false, text: expect.stringMatching(/^[^\n]*limit[^\n]*\n$/) });
    expect(ana.game.facts()).toEqual(before);
  });
});

describe('timers', () => {
  const ring = { on: 'timer Bell', do: "SAY('Ding.')" };
  const waitsUntilDing = (player) =>
    Array.from({ length: 6 }, () => player.say('wait')).findIndex((text) => text.includes('Ding')) + 1;

  test.each([
    ["START('bell', 3)", 3],
    ["START('bell', -4)", 1],
    ["START('bell', 1); START('bell', 4)", 4],
    ["START('bell', 2); CANCEL('bell')", 0],
    ["START('bell', 2147483647)", 0],
  ])('after %s a lone player types %i more', (effect, count) => {
    const ana = start({ rules: [{ on: 'wind', do: effect }, ring] });
    expect(ana.say('wind')).toBe('');
    expect(waitsUntilDing(ana)).toBe(count);
  });

  test('one that is started with no tick of its own is no longer for that', () => {
    expect(waitsUntilDing(start({ rules: [{ on: 'start', do: "START('bell', 2)" }, ring] }))).toBe(2);
    const ana = start({ rules: [{ on: 'wind', do: "START('bell', 2)" }, ring] });
    sit(ana.game, 'Bo').play('wait');
    ana.play('wind');
    expect(waitsUntilDing(ana)).toBe(2);
  });

  test('one that restarts itself at once fires once in each tick', () => {
    const rules = [{ on: ['start', 'timer bell'], do: "START('bell', 0); SAY('Ding.')" }];
    expect(start({ rules }).say('z, z')).toBe('Time passes.\nDing.\nTime passes.\nDing.\n');
  });

  test('one can cancel another that runs out in the same tick', () => {
    const rules = [
      { on: 'start', do: "START('alarm', 1); START('bell', 1)" },
      { on: 'timer alarm', do: "CANCEL('bell')" },
      ring,
    ];
    expect(waitsUntilDing(start({ rules }))).toBe(0);
  });

  test('they go on from where they were in a game that is loaded from its facts', () => {
    const ana = start({ rules: [{ on: 'wind', do: "START('bell', 3)" }, ring] });
    ana.play('wind, wait');
    const interpreter = new Interpreter(new Game(ana.game.world, ana.game.facts()), ana.id);
    expect(waitsUntilDing({ say: (line) => interpreter.play(line).text })).toBe(2);
  });
});

describe('a rule of the clock', () => {
  function party(rule, things = {}) {
    const ana = start({
      things,
      rules: [
        { on: 'drum', do: "START('go', 1)" },
        { on: 'timer go', ...rule },
      ],
    });
    const [bo, cy] = [sit(ana.game, 'Bo'), sit(ana.game, 'Cy')];
    ana.play('north, drum');
    fallAsleep(ana.game, cy.id);
    return { ana, bo, cy, output: ana.play('wait') };
  }

  test('speaks to, moves and kills each player who is awake where it is', () => {
    const { ana, bo, cy, output } = party(
      { at: 'vent', do: "SAY('Gas!'); END('lost', 'You choke.')" },
      { vent: { in: 'hall' } },
    );
    expect(output.text).toBe('Time passes.\n');
    expect(readBy(bo, output)).toBe('Gas!\nYou choke.\nYou have lost.\n');
    expect([ana, bo, cy].map((player) => player.state().status)).toEqual(['playing', 'lost', 'playing']);

    const moved = party({ at: 'hall', do: 'MOVE(loft)' });
    expect(moved.output.text).toBe('Time passes.\nBo arrives from the south.\n');
    expect(readBy(moved.bo, moved.output)).toMatch(/^> loft/);
  });

  test('with no "at" applies to the whole game, and a win needs nobody to be there', () => {
    const { bo, output } = party({ do: "SAY('Thunder.')" });
    expect([output.text, readBy(bo, output)]).toEqual(['Time passes.\nThunder.\n', 'Thunder.\n']);
    expect(party({ at: 'crypt', do: "END('won', 'Dawn.')" }).output).toMatchObject({
      ending: 'won',
      text: 'Time passes.\nDawn.\nYou have won!\n',
    });
  });

  test("fires for each player's copy of a thing", () => {
    const ana = start({
      things: { watch: { carried: true } },
      rules: [{ on: 'tick', at: 'watch', do: "SET(watch, 'at', HERE)" }],
    });
    sit(ana.game, 'Bo');
    ana.play('north');
    expect(['watch', 'watch#1', 'watch#2'].map((id) => ana.game.get(id, 'at'))).toEqual([0, 'loft', 'hall']);
  });

  test("in a tick that is nobody's, is read by all and holds nobody back", () => {
    const ana = start({ rules: [COUNT, { on: 'tick', do: "TELL(hall, 'Drip.')" }] });
    expect(readBy(ana, LineOutput.of(ana.game, tick(ana.game)))).toBe('Drip.\n');
    ana.play('wait');
    expect(ticks(ana)).toBe(2);
  });
});

describe('characters', () => {
  const character = (more) => ({ kind: 'character', in: 'hall', ...more });
  const trail = (ana, thing, count) => Array.from({ length: count }, () => ana.play('wait') && ana.game.place(thing));

  test('a route goes round from where its thing begins, and both rooms see it', () => {
    const ana = start({ things: { cat: character({ route: ['loft', 'hall', 'hall', 'crypt'] }) } });
    expect(trail(ana, 'cat', 4)).toEqual(['hall', 'crypt', 'loft', 'hall']);
    expect(ana.game.changedProperties('cat')).toEqual([]);
    expect(ana.say('z, z, z, z')).toMatch(/The cat goes down\.\n.*The cat arrives from the north\.\n$/s);
  });

  test('a room is described as it was on arrival, before the clock moves', () => {
    const ana = start({ things: { cat: character({ in: 'loft', route: ['loft', 'hall'] }) } });
    expect(ana.say('north')).toMatch(/Characters: cat\n.*The cat goes south\.\n$/s);
  });

  test('one that is not on its route joins at the first room, and stays away once it is removed', () => {
    const ana = start({
      things: { cat: { route: ['loft', 'crypt'] } },
      rules: [{ on: 'shoo', do: 'PUT(cat, NOWHERE)' }],
    });
    expect(trail(ana, 'cat', 3)).toEqual(['loft', 'crypt', 'loft']);
    ana.play('shoo');
    expect(trail(ana, 'cat', 1)).toEqual([undefined]);
  });

  test.each(['halted', 'dead', 'unconscious'])('one that is %s stands still', (property) => {
    const ana = start({ things: { cat: character({ route: ['hall', 'loft'], props: { [property]: true } }) } });
    expect(trail(ana, 'cat', 1)).toEqual(['hall']);
  });

  test('followers go along in a file, and a circle of them moves once', () => {
    const things = {
      dog: character(),
      flea: character({ props: { follows: 'dog' } }),
      ant: character({ props: { follows: 'bee' } }),
      bee: character({ props: { follows: 'ant' } }),
    };
    const ana = start({
      things,
      rules: [
        { on: 'whistle', do: "SET(dog, 'follows', ME)" },
        { on: 'buzz', do: 'WALK(ant, loft)' },
      ],
    });
    const bo = sit(ana.game, 'Bo');
    expect(ana.say('whistle, north')).toMatch(/The dog follows you\.\nThe flea arrives from the south\.\n$/);
    expect(bo.say('buzz')).toBe('The ant goes north.\nThe bee goes north.\n');
  });

  describe('topics', () => {
    const topics = [
      { about: ['the mill', 'wheel'], text: 'It stopped.', do: "SET(GAME, 'told', 1)", once: true },
      { about: ['miller'], if: "GET(GAME, 'told')", text: 'She shrugs. "Gone."' },
      {
        about: ['gold'],
        secret: true,
        text: ['Under', { if: 'WORDS', text: 'no', else: 'the floor.' }],
        do: 'SAY(WORDS)',
      },
    ];
    const chat = () =>
      start({ things: { nan: character({ name: 'Nan', topics }), cat: character({ props: { speech: 'Mew.' } }) } });

    test('are offered while they are open, and answer to whole words', () => {
      const ana = chat();
      expect(ana.say('talk to nan')).toBe('You could ask Nan about the mill.\n');
      expect(ana.play('ask nan about the miller')).toMatchObject({
        ok: false,
        text: expect.stringContaining('nothing to say about that'),
      });
      expect(ana.say('ask nan about that old WHEEL?')).toBe('Nan says, "It stopped."\n');
      expect(ana.state().room.characters).toEqual([
        { name: 'Nan', topics: [{ name: 'miller', command: 'ask Nan about miller' }] },
        { name: 'cat' },
      ]);
      expect(ana.say('talk to nan about miller')).toBe('She shrugs. "Gone."\n');
      expect(ana.say('ask nan about her gold')).toBe('Nan says, "Under the floor."\nher gold\n');
    });

    test('are asked for when they are left out, and a thing with none is talked to', () => {
      const ana = chat();
      expect([ana.say('ask nan about'), ana.say('wheel')]).toEqual([
        'What do you want to ask Nan about?\n',
        'Nan says, "It stopped."\n',
      ]);
      expect(ana.say('ask cat about mice')).toBe('The cat says, "Mew."\n');
    });
  });
});

describe('light', () => {
  const things = {
    lamp: LAMP,
    note: { in: 'hall', props: { ...portable, writing: 'Run.' } },
    box: { in: 'hall', props: { ...portable, container: true, openable: true } },
    urn: { in: 'crypt', props: portable },
    monk: { kind: 'character', in: 'crypt' },
  };
  const lasting = { ...things, lamp: { ...LAMP, props: { ...portable, lightable: true } } };

  test('in the dark, only what is carried can be listed or named', () => {
    const ana = start({ things });
    const bo = sit(ana.game, 'Bo');
    bo.play('down');
    expect(ana.say('get note, down')).toMatch(/> crypt\n\nNo light\.\n\nExits: up\n\n$/);
    for (const line of ['get urn', 'get all', 'x monk', 'x bo', 'give note to bo', 'read note'])
      expect(ana.play(line).ok, line).toBe(false);
    expect(ana.state().room).toMatchObject({
      dark: true,
      items: [],
      characters: [],
      players: [],
      exits: [{ name: 'up' }],
    });
    expect(ana.interpreter.chart().rooms.flatMap(({ players }) => players)).toEqual([]);
    expect([seenBy(bo, ana, 'drop note'), seenBy(bo, ana, 'up')]).toEqual(['', 'Ana goes up.\n']);
  });

  test("one player's lamp lights it for all, and they are told of each change", () => {
    const ana = start({ things: lasting });
    const bo = sit(ana.game, 'Bo');
    bo.play('down');
    expect(seenBy(bo, ana, 'get lamp, get box, light lamp, down')).toMatch(
      /^Ana arrives from above\.\nNow you can see\.\n\n> crypt\n\nUrns/,
    );
    expect(seenBy(bo, ana, 'put lamp in box, close box')).toMatch(/It is now too dark to see\.\n$/);
    expect(ana.say('open box')).toMatch(/^You open the box, revealing the lamp\.\nNow you can see/);
    expect(readBy(bo, LineOutput.of(ana.game, fallAsleep(ana.game, ana.id)))).toContain('too dark');
    expect(bo.state().room.dark).toBe(true);
  });

  test('fuel burns only while it is lit, and then it will not light', () => {
    const ana = start({ things });
    ana.play('get lamp, light lamp, extinguish lamp, z, z, z, light lamp, down');
    expect(ana.say('wait')).toBe('Time passes.\nThe lamp goes out.\nIt is now too dark to see.\n');
    expect(ana.say('light lamp')).toBe('The lamp has nothing left to burn.\n');
  });

  test('a lamp that each player starts with burns for each, and one that began empty can be filled', () => {
    const torch = { carried: true, props: { lit: true, fuel: 9 } };
    const ana = start({
      things: { torch, lamp: { ...LAMP, props: { ...LAMP.props, fuel: 0 } } },
      rules: [{ on: 'fill', do: "SET(lamp, 'fuel', 5)" }],
    });
    expect(ana.play('get lamp, light lamp').ok).toBe(false);
    sit(ana.game, 'Bo').play('fill');
    ana.play('z, light lamp');
    expect(['torch', 'torch#1', 'torch#2', 'lamp'].map((id) => ana.game.get(id, 'fuel'))).toEqual([9, 5, 7, 4]);
  });

  test('a condition is tested for each viewer, and TELL reaches only those who see', () => {
    const rooms = { ...ROOMS, hall: { ...ROOMS.hall, dark: 'HAS(ME, note)' } };
    const ana = start({ rooms, things, rules: [{ on: 'rattle', do: "TELL(box, 'It shakes.'); SAY(DARK(HERE))" }] });
    const bo = sit(ana.game, 'Bo');
    expect(ana.say('get note')).toContain('too dark');
    const output = ana.play('rattle');
    expect([output.text, readBy(bo, output)]).toEqual(['1\n', 'It shakes.\n']);
  });
});

describe('opening', () => {
  const shut = { openable: true, closed: true };
  const rooms = {
    hall: { exits: { north: { to: 'loft', door: 'hatch' } } },
    loft: { exits: { south: { to: 'hall', door: 'hatch' } } },
  };
  const things = {
    key: { in: 'hall', props: portable },
    chest: { in: 'hall', props: { ...shut, container: true, locked: true, key: 'key' } },
    ruby: { in: 'chest', props: portable },
    hatch: { kind: 'door', props: { ...shut, key: 'key' } },
  };

  test('open unlocks first, with the rules of unlock, and lock closes', () => {
    const ana = start({ rooms, things, rules: [{ on: 'after unlock', do: "SAY('Click.')" }] });
    expect(ana.say('open chest')).toBe('You have nothing that unlocks the chest.\n');
    expect(ana.say('get key, open chest')).toMatch(
      /You unlock the chest with the key\.\nClick\.\nYou open the chest, revealing the ruby\.\n$/,
    );
    expect(ana.say('close chest, get ruby, put key in chest')).toMatch(/no ruby here\.\nThe chest is closed\.\n$/);
    expect(ana.say('open chest, lock chest, x chest')).toMatch(/The chest is closed and locked\.\n$/);
  });

  test('a closed door opens for a walker, and the far side sees that', () => {
    const ana = start({ rooms, things });
    const bo = sit(ana.game, 'Bo');
    expect(ana.say('north')).toMatch(/^You open the hatch\.\nYou go north/);
    expect(seenBy(bo, ana, 'close hatch')).toBe('The way north closes.\n');
    expect(bo.play('get key, lock hatch').ok).toBe(true);
    expect(ana.play('south').ok).toBe(false);
  });
});

test('a text is worked out for each reader', () => {
  const text = [
    'Tiles.',
    { if: 'HAS(ME, lamp)', text: 'They shine.', else: 'They are dull.' },
    { if: 'FALSE', text: 'No.' },
  ];
  const ana = start({ rooms: { hall: { text } }, things: { lamp: { ...LAMP, text } } });
  const bo = sit(ana.game, 'Bo');
  expect(ana.say('get lamp, x lamp')).toMatch(/\nTiles\. They shine\.\n$/);
  expect(bo.say('look')).toContain('\nTiles. They are dull.\n');
});

test("goals are the party's, and it is told of each once", () => {
  const goals = [
    { text: 'Find a lamp', done: 'HAS(ME, lamp)' },
    { text: 'Light it', if: 'HAS(ME, lamp)', done: "GET(lamp, 'lit')" },
  ];
  const ana = start({ things: { lamp: LAMP }, goals });
  const bo = sit(ana.game, 'Bo');
  bo.play('north');
  expect(bo.state().goals).toEqual([{ text: 'Find a lamp', done: false }]);
  expect(seenBy(bo, ana, 'get lamp')).toBe('Goal met: Find a lamp\nNew goal: Light it\n');
  expect(bo.say('goals')).toBe('Goals:\n  Find a lamp (done)\n  Light it\n');
  expect(ana.say('drop lamp, get lamp')).not.toContain('oal');
});

test('in version 1, every one of these words is still the author’s own', () => {
  const ana = alone(
    worldOf({
      rooms: { hall: { exits: { closet: 'WAY' } }, WAY: {} },
      things: {
        box: { in: 'hall', props: { container: true, closed: true, openable: true } },
        lamp: { in: 'box', props: { ...portable, lightable: true, fuel: 0, follows: 'box' } },
      },
      rules: ['tick', 'before', 'every turn', 'timer bell', 'wait'].map((on) => ({ on, do: `SAY('${on}!')` })),
    }),
  );
  expect(ana.say('get lamp, light lamp')).toBe('You take the lamp from the box.\nYou light the lamp.\n');
  expect(ana.say('tick, before, every turn, timer bell, wait')).toBe(
    'tick!\nbefore!\nevery turn!\ntimer bell!\nwait!\n',
  );
  expect(ana.say('x box')).not.toContain('closed');
  expect([ana.play('close').ok, ana.state().room.id, names(ana.state().inventory)]).toEqual([true, 'WAY', ['lamp']]);
});
