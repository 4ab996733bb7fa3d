// What version 3 of the native format adds: roles, secrets, the party, conversations, vehicles, and easier rule text.
import { describe, expect, test } from 'vitest';
import { anonymised } from '../../server/engine/anonymity.ts';
import { Game } from '../../server/engine/game.ts';
import { fallAsleep, newGame, reinstate, remove, respawn, wake } from '../../server/engine/membership.ts';
import { rulebookOf } from '../../server/engine/rulebook.ts';
import { journalOf } from '../../server/narration/journal.ts';
import { alone, readBy, sit, worldOf } from '../support/table.ts';

const world = (parts) =>
  worldOf({
    rushlight: 3,
    rooms: { hall: { exits: { north: 'yard' } }, yard: { exits: { south: 'hall' } } },
    ...parts,
  });
const party = (parts, ...names) => {
  const game = newGame(world(parts), 1);
  return (names.length > 0 ? names : ['Ana', 'Bo']).map((name) => sit(game, name));
};
const item = (more, props) => ({ in: 'hall', ...more, props: { portable: true, ...props } });
const journalFor = ({ game, id }) => JSON.stringify(journalOf(game, '', id));

describe('rule text', () => {
  test('reads and assigns properties after a full stop, and compares everywhere else', () => {
    const ana = alone(
      world({
        things: { widow: { in: 'hall', props: { age: 70 } } },
        rules: [
          {
            on: 'try',
            do: [
              'widow.met = widow.age = 70',
              'IF(widow.met, ME.score += 10; AT(widow).n -= 2, ME.score = 1)',
              { say: `"It's {ME.score}," she says, {hall.n}.` },
            ],
          },
        ],
      }),
    );
    expect(ana.say('try')).toBe(`"It's 10," she says, -2.\n`);
  });

  test('expands only what the file wrote, and only once', () => {
    const ana = alone(
      world({
        things: { note: item({ text: '{{plain}} {GAME.n}' }, { writing: 'Code {GAME.n + 1}' }) },
        rules: [{ on: 'scrawl *', do: "note.writing = '{GAME.n}: ' + WORDS; SAY('Done: {note.writing}')" }],
      }),
    );
    expect(ana.say('x note')).toBe('{plain} 0\n');
    expect(ana.say('read note')).toBe('Code 1\n');
    expect(ana.say('scrawl {1 + 1}')).toBe('Done: 0: {1 + 1}\n');
    expect(ana.say('read note')).toBe('0: {1 + 1}\n');
  });

  test('variants change as the game goes on, with no dice, and never by looking', () => {
    const ana = alone(world({ things: { sky: { in: 'hall', text: '{~Grey|Blue|Red {1 + 1}}.' } } }));
    const dice = ana.game.get('@game', '$dice');
    const seen = new Set();
    for (let turn = 0; turn < 12; turn++) {
      const facts = ana.game.facts();
      seen.add(ana.say('x sky'));
      expect(seen).toContain(ana.say('x sky'));
      expect(ana.game.facts()).toEqual(facts);
      ana.say('wait');
    }
    expect([...seen].sort()).toEqual(['Blue.\n', 'Grey.\n', 'Red 2.\n']);
    expect(ana.game.get('@game', '$dice')).toBe(dice);
  });

  test('COUNT, SWAP and GOTO', () => {
    const ana = alone(
      world({
        things: { egg: item({}, { food: true }), hen: {}, box: item({}, { container: true }), pea: { in: 'box' } },
        rules: [
          { on: 'count', do: 'SAY(\'{COUNT(HERE)} {COUNT(HERE, "food")}\')' },
          { on: 'hatch', do: 'SWAP(egg, hen); SWAP(box, pea)' },
          { on: 'jump', do: "GOTO(yard); SAY('Now in {NAME(HERE)}.')" },
          { on: 'enter', at: 'yard', do: "SAY('From {FROM}.')" },
        ],
      }),
    );
    expect(ana.say('count')).toBe('2 1\n');
    ana.say('hatch');
    expect(['egg', 'hen', 'box', 'pea'].map((id) => ana.game.place(id))).toEqual([undefined, 'hall', 'hall', 'box']);
    expect(ana.say('jump')).toMatch(/Now in yard\.\nFrom hall\.\n$/);
  });

  test('rules that GOTO in a circle are stopped, and change nothing', () => {
    const ana = alone(world({ rules: [{ on: 'enter', if: 'FROM', do: 'GAME.n += 1; GOTO(FROM)' }] }));
    const facts = ana.game.facts();
    expect(ana.say('north')).toContain('passed the limit');
    expect(ana.game.facts()).toEqual(facts);
  });
});

describe('a world’s own spellings', () => {
  const parts = {
    things: { lamp: item({}), lever: { in: 'hall' } },
    rules: [
      { on: 'pull X', at: 'lever', do: "SAY('Clunk.')" },
      { on: 'ring bell', do: "SAY('Dong.')" },
      { on: 'dial *', do: 'SAY(WORDS)' },
    ],
  };

  test('words', () => {
    const ana = alone(
      world({ ...parts, words: { get: ['filch', 'make off with'], north: ['fore'], pull: ['yank'], ring: ['toll'] } }),
    );
    expect(ana.say('filch lamp and yank lever')).toBe('You pick up the lamp.\nClunk.\n');
    expect(ana.say('drop lamp. make off with lamp')).toContain('You pick up the lamp.');
    expect(ana.say('toll bell')).toBe('Dong.\n');
    expect(ana.say('go fore')).toContain('You go north.');
    expect(ana.say('s, fore')).toContain('You go north.');
  });

  test('wordLength', () => {
    const ana = alone(world({ ...parts, wordLength: 3, words: { get: ['filch'] } }));
    expect(ana.say('FIL LAMB')).toBe('You pick up the lamp.\n');
    expect(ana.say('pullet levitate')).toBe('Clunk.\n');
    expect(ana.say('rin belfry')).toBe('Dong.\n');
    expect(ana.say('dia 12345')).toBe('12345\n');
    expect(ana.say('nor')).toContain('You go north.');
  });
});

describe('roles', () => {
  const dive = {
    roles: {
      diver: { name: 'The diver', briefing: 'Your word is {GAME.word}.', start: 'yard', most: 1, props: { air: 9 } },
      tender: { most: 1 },
    },
    things: { helmet: { carried: 'diver', props: { wearable: true } }, pearl: item({ in: 'yard' }) },
    rules: [
      { on: 'start', if: 'FIRST', do: "GAME.word = 'kelp'" },
      { on: 'breathe', do: "ME.air -= 1; WHISPER('{ROLE(ME)} has {ME.air} gulps')" },
    ],
  };

  test('are dealt in order, with a briefing, a start, properties and things', () => {
    const [ana, bo, cy] = party(dive, 'Ana', 'Bo', 'Cy');
    expect(ana.opening).toContain('Your role: The diver\n(For you alone) Your word is kelp.');
    expect([ana, bo, cy].map((each) => each.state().role)).toEqual([
      { id: 'diver', name: 'The diver' },
      { id: 'tender', name: 'tender' },
      undefined,
    ]);
    expect([ana.state().room.id, ana.holding(), bo.holding()]).toEqual(['yard', ['helmet'], []]);
    expect(ana.say('role')).toContain('kelp');
    expect(cy.say('role diver')).toContain('being played');
    expect(bo.say('role diver')).toContain('You have a role already');
    expect(cy.say('role cook')).toContain('no such role');
  });

  test.each([
    ['asleep', fallAsleep],
    ['gone for good', remove],
  ])('a newcomer carries on for one who is %s', (_, dropOut) => {
    const [ana, bo] = party(dive);
    ana.say('wear helmet, get pearl, breathe, south');
    dropOut(ana.game, ana.id);
    const cy = sit(ana.game, 'Cy', 7);
    expect(cy.state()).toMatchObject({ role: { id: 'diver' }, room: { id: 'hall' } });
    expect(cy.say('inventory')).toBe('Inventory:\n  helmet (worn)\n  pearl\n');
    expect(journalFor(cy)).toContain('8 gulps');
    expect(journalFor(bo)).not.toContain('gulps');
    expect(cy.say('breathe')).toContain('diver has 7 gulps');
    expect(ana.game.copyCount('helmet')).toBe(1);
  });

  test('a sleeper whose role was taken wakes with none, and may take it back later', () => {
    const [ana, bo] = party(dive);
    fallAsleep(ana.game, ana.id);
    const cy = sit(ana.game, 'Cy');
    wake(ana.game, ana.id);
    expect(ana.say('role')).toContain('You have no role');
    fallAsleep(ana.game, cy.id);
    expect(readBy(bo, ana.play('role the diver'))).not.toContain('kelp');
    expect([ana.state().role.id, ana.holding()]).toEqual(['diver', ['helmet']]);
    expect(ana.say('undo')).toContain('nothing to undo');
  });

  test('one that would pass the budget of work is not dealt at all', () => {
    const props = Object.fromEntries(Array.from({ length: 20_000 }, (_, index) => [`p${index}`, 1]));
    const [ana] = party({ roles: { giant: { props } } }, 'Ana');
    expect(ana.opening).toContain('You have no role');
    expect(ana.game.get(ana.id, 'p0')).toBe(0);
  });

  test('a holder who falls keeps the role’s own things, and respawns at its start', () => {
    const [ana] = party({ ...dive, rules: [{ on: 'drown', do: "END('lost')" }] });
    ana.say('get pearl, south, drown');
    respawn(ana.game, ana.id);
    expect([ana.state().room.id, ana.holding(), ana.game.place('pearl')]).toEqual(['yard', ['helmet'], 'hall']);
  });

  test('a deleted account’s name is taken out of the secrets that it left behind', () => {
    const [ana] = party({ roles: { spy: { briefing: 'You are {NAME(ME)}.' } } }, 'Zephyrine');
    remove(ana.game, ana.id);
    const facts = JSON.stringify(ana.game.facts().map((fact) => anonymised(fact, ana.id, 'Zephyrine')));
    expect(facts).toContain('You are A former player.');
    expect(facts).not.toContain('Zephyrine');
  });

  test('one of two who share a role may change to one that nobody is playing', () => {
    const [ana, , cy] = party({ ...dive, roles: { ...dive.roles, tender: {} } }, 'Ana', 'Bo', 'Cy');
    remove(ana.game, ana.id);
    expect(cy.say('role')).toContain('role diver');
    cy.say('role diver');
    expect([cy.state().role.id, cy.holding()]).toEqual(['diver', ['helmet']]);
  });

  test('one who takes back leaving has their role again, unless it has been taken', () => {
    for (const isTaken of [false, true]) {
      const [ana] = party(dive);
      const earlier = new Game(ana.game.world, ana.game.facts());
      remove(ana.game, ana.id);
      if (isTaken) sit(ana.game, 'Cy', 7);
      reinstate(ana.game, ana.id, earlier);
      expect([ana.state().role?.id, ana.holding()]).toEqual(isTaken ? [undefined, []] : ['diver', ['helmet']]);
    }
  });
});

describe('secrets', () => {
  const parts = {
    things: {
      chart: item({ private: true, text: 'A reef, SECRET.' }, { writing: 'SECRET soundings' }),
      widow: {
        kind: 'character',
        in: 'hall',
        topics: [{ about: ['SECRET will'], text: 'SECRET heir', private: true, secret: true }],
      },
    },
    rules: [
      { on: 'listen', do: "GAME.n += 1; SAY('A bell.'); WHISPER('SECRET voice')" },
      { on: 'chant secret', private: true, do: "GAME.n += 1; SAY('SECRET glow')" },
      { on: 'drink poison', private: true, do: "END('lost', 'SECRET taste')" },
    ],
  };

  test.each([
    ['x chart', 'Ana examines the chart.\n'],
    ['read chart', 'Ana reads the chart.\n'],
    ['ask widow about secret will', 'Ana asks the widow.\n'],
    ['listen', 'Ana tries "listen".\nAs Ana sees it:\n  A bell.\n'],
    ['chant secret', 'Ana tries something.\n'],
    ['drink poison', 'Ana tries something.\nAna has fallen.\n'],
  ])('of "%s", others see only that it was done', (line, seen) => {
    const [ana, bo] = party(parts);
    const output = ana.play(line);
    expect(output.richText).toContainEqual(
      expect.objectContaining({ form: 'secret', body: expect.stringContaining('SECRET') }),
    );
    expect(readBy(bo, output)).toBe(seen);
    expect(journalFor(ana)).toContain('SECRET');
    expect(journalFor(bo)).not.toMatch(/secret/i);
    expect(JSON.stringify(journalOf(ana.game))).not.toMatch(/secret/i);
  });

  test('another’s undo does not take a secret from its reader', () => {
    const [ana, bo] = party(parts);
    bo.say('north');
    ana.say('read chart');
    expect(bo.say('undo')).toContain('Undone');
    expect(journalFor(ana)).toContain('soundings');
  });
});

describe('the party', () => {
  const parts = {
    sharedScore: true,
    endings: {
      home: { title: 'Home again', text: 'You row home.' },
      sunk: { title: 'Sunk', text: 'Glug.', outcome: 'lost' },
    },
    rules: [
      { on: 'shout loud', do: "FOR(GAME, ME.deaf = TRUE; WHISPER('{NAME(ME)} in {NAME(HERE)}'))" },
      { on: 'flood', do: 'FOR(HERE, MOVE(yard))' },
      { on: 'earn', do: 'ME.score += 5' },
      { on: 'row', do: "FOR(GAME, FINISH('home'))" },
      { on: 'scuttle', do: "FINISH('sunk')" },
    ],
  };

  test('FOR acts as each who is awake', () => {
    const [ana, bo, cy] = party(parts, 'Ana', 'Bo', 'Cy');
    bo.say('north');
    fallAsleep(ana.game, cy.id);
    const output = ana.play('shout loud');
    expect([output.text, readBy(bo, output)]).toEqual([
      '(For you alone) Ana in hall\n',
      '(For you alone) Bo in yard\n',
    ]);
    expect([ana, bo, cy].map(({ id }) => ana.game.get(id, 'deaf'))).toEqual([1, 1, 0]);
    bo.say('south');
    ana.say('flood');
    expect([ana, bo, cy].map(({ id }) => ana.game.place(id))).toEqual(['yard', 'yard', 'hall']);
  });

  test('has one score', () => {
    const [ana, bo] = party(parts);
    ana.say('earn');
    bo.say('earn');
    remove(ana.game, ana.id);
    expect(bo.state().score).toBe(10);
  });

  test('wins by a named ending, once', () => {
    const [ana, bo] = party(parts);
    const output = ana.play('row');
    expect(output.text).toContain('Ending: Home again (one of 2)\nYou row home.\nYou have won!');
    expect(output.endings).toHaveLength(1);
    expect(bo.state()).toMatchObject({
      status: 'won',
      ending: { id: 'home', title: 'Home again', others: 1, by: 'Ana' },
    });
  });

  test('loses together, cannot respawn, and can take it back', () => {
    const [ana, bo] = party(parts);
    ana.say('scuttle');
    expect(bo.state()).toMatchObject({ status: 'lost', ending: { id: 'sunk', text: 'Glug.' } });
    expect(bo.say('north')).toContain('ended for the whole party');
    expect(respawn(bo.game, bo.id).result).toBe('refused');
    expect(readBy(bo, ana.play('undo'))).toContain('Ana takes back a move');
    expect(bo.state()).toMatchObject({ status: 'playing', ending: undefined });
  });
});

describe('conversation', () => {
  const choices = [
    { say: 'Take this coin.', if: 'GAME.rich', text: 'Thanks.' },
    {
      say: 'Please?',
      text: 'Why should I?',
      once: true,
      choices: [{ say: 'For luck.', text: 'Very well.', do: 'GAME.lent = TRUE' }],
    },
    { say: 'Never mind.' },
  ];
  const parts = {
    things: {
      widow: {
        kind: 'character',
        in: 'hall',
        shrug: 'Search me.',
        topics: [{ about: ['boat'], text: 'It is mine.', choices }],
      },
      dog: { kind: 'character', in: 'hall' },
    },
    rules: [{ on: 'order', at: 'dog', if: "WORDS = 'fetch the stick'", do: "SAY('Woof.')" }],
  };

  test('open choices are numbered, and a number picks one', () => {
    const [ana, bo] = party(parts);
    expect(ana.say('ask widow about boat')).toContain('  1. Please?\n  2. Never mind.\n');
    expect(ana.state().choices).toEqual([
      { text: 'Please?', command: '1' },
      { text: 'Never mind.', command: '2' },
    ]);
    expect(bo.state().choices).toBeUndefined();
    expect(ana.play('options widow').options[0]).toMatchObject({ label: 'Please?', command: '1' });
    expect(ana.say('3')).toBe('Pick a number from 1 to 2.\n');
    expect(ana.say('1')).toContain('You say, "Please?"\nThe widow says, "Why should I?"');
    ana.say('1');
    expect([ana.game.get('@game', 'lent'), ana.state().choices]).toEqual([1, undefined]);
    ana.say('undo');
    expect(ana.state().choices).toEqual([{ text: 'For luck.', command: '1' }]);
    expect(ana.say('ask widow about boat')).toContain('  1. Never mind.\n');
  });

  test('any other command walks away', () => {
    const [ana] = party(parts);
    ana.say('ask widow about boat, inventory');
    expect(ana.state().choices).toBeUndefined();
    expect(ana.play('1').ok).toBe(false);
  });

  test('a shrug, and orders', () => {
    const [ana] = party(parts);
    expect(ana.say('ask widow about taxes')).toBe('The widow says, "Search me."\n');
    for (const line of ['dog, fetch the stick!', 'tell dog to fetch the stick', 'order dog to fetch the stick'])
      expect(ana.say(line)).toBe('Woof.\n');
    for (const line of ['dog, go north', 'tell widow to fetch the stick'])
      expect(ana.say(line)).toContain('shows no sign');
  });
});

describe('things', () => {
  const parts = {
    player: { capacity: 1 },
    rooms: {
      hall: {
        exits: { east: { to: 'isle', by: 'boat' }, up: { to: 'loft', via: 'rope' }, west: { to: 'loft', via: 'hole' } },
      },
      isle: { exits: { west: { to: 'hall', by: 'boat' } } },
      loft: { exits: { down: 'hall' } },
    },
    things: {
      boat: item({}, { vehicle: true, capacity: 2 }),
      bench: { in: 'hall', props: { enterable: true, surface: true, capacity: 1 } },
      rope: { in: 'hall' },
      oar: item({}),
      cup: item({}),
    },
    rules: [
      { on: 'drift', do: 'PUT(boat, isle)' },
      { on: 'sink', do: 'PUT(boat, NOWHERE)' },
    ],
  };

  test('a vehicle takes all who are aboard, and only by its own exits', () => {
    const [ana, bo, cy] = party(parts, 'Ana', 'Bo', 'Cy');
    expect(ana.say('east')).toBe('You can go east only aboard the boat.\n');
    expect(ana.say('get in boat')).toBe('You get into the boat.\n');
    bo.say('enter the boat');
    expect(cy.say('board boat')).toBe('The boat is full.\n');
    expect(cy.say('get boat')).toContain('somebody aboard');
    expect(ana.say('up')).toContain('Get out first');
    const output = ana.play('east');
    expect(output.text).toContain('In the boat: you and Bo');
    expect(readBy(bo, output)).toMatch(/^The boat moves off, with you aboard\.\n\n> isle/);
    expect([ana.id, bo.id, cy.id, 'boat'].map((id) => ana.game.place(id))).toEqual(['isle', 'isle', 'hall', 'isle']);
    expect(bo.say('get out')).toBe('You get out of the boat.\n');
    ana.say('west');
    expect([bo.state().room.id, ana.state().aboard]).toEqual(['isle', 'boat']);
  });

  test('a rule that moves it moves its riders', () => {
    const [ana, bo] = party(parts);
    bo.say('board boat');
    ana.say('drift');
    expect(bo.state().room.id).toBe('isle');
    ana.say('sink');
    expect(bo.state().aboard).toBeUndefined();
  });

  test('a ferry on a route takes its riders, who do not watch it come and go', () => {
    const ferry = { in: 'hall', route: ['hall', 'hall', 'isle'], props: { enterable: true } };
    const [ana] = party({ ...parts, things: { ...parts.things, ferry } }, 'Ana');
    ana.say('board ferry');
    expect(ana.say('wait')).toMatch(/^Time passes\.\nThe ferry moves off, with you aboard\.\n\n> isle/);
  });

  test('via, and getting off a seat by walking away', () => {
    const [ana] = party(parts);
    expect(ana.say('sit on bench, climb rope')).toMatch(
      /^You get on the bench\.\nYou get off the bench\.\nYou go up\./,
    );
    expect(ana.say('down, enter hole')).toContain('You go west.');
  });

  test('capacity', () => {
    const [ana, bo] = party(parts);
    expect(ana.say('get oar, get cup')).toBe('You pick up the oar.\nYou cannot carry any more.\n');
    expect(bo.say('get cup, give cup to Ana')).toContain('Ana cannot carry any more.');
    bo.say('put cup on bench');
    expect(ana.say('put oar on bench')).toBe('The bench is full.\n');
  });
});

test('a world that uses none of it has none of its verbs, and stores nothing for it', () => {
  const ana = alone(world({ things: { cup: item({}) } }));
  ana.say('get cup, get in cup, role, wait, north');
  expect(rulebookOf(ana.game.world).verbs.filter(({ existsIn }) => existsIn)).toEqual([]);
  expect(JSON.stringify(ana.game.facts())).not.toMatch(/\$(?:role|menu|aboard|finish|journal:(?:variety|secret))/);
});

test('about', () => {
  const ana = alone(world({ title: 'Tides', author: 'R. Lune', version: '1.2', licence: 'CC0', minutes: 40 }));
  expect(ana.say('about')).toBe('Tides\nBy R. Lune\nVersion: 1.2\nLicence: CC0\nIt takes about 40 minutes.\n');
});
