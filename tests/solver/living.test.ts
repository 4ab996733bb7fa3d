import { describe, expect, test } from 'vitest';
import { stuckReportOf } from '../../server/solver/advice/stuck.ts';
import { Budget } from '../../server/solver/budget.ts';
import { isIrreversible } from '../../server/solver/irreversible.ts';
import { solve } from '../../server/solver/solve.ts';
import { alone, sit, worldOf } from '../support/table.ts';
import { mystery } from './support/large-worlds.ts';
import { followHints, pupils } from './support/pupils.ts';
import { WIN } from './support/small-worlds.ts';

const living = (definition) => worldOf({ rushlight: 2, rooms: { hall: {} }, ...definition });
const solved = (definition) => solve(living(definition), { budgetMs: 300_000 });
const portable = (place, props) => ({ in: place, props: { portable: true, ...props } });

function expectToWin(definition) {
  const { verdict, walkthrough, positions, seed } = solved(definition);
  expect(verdict).toBe('winnable');
  const ana = alone(living(definition), seed);
  for (const line of walkthrough) ana.play(line);
  expect(ana.state().status).toBe('won');
  return { walkthrough, positions };
}

const cellar = (candle) => ({
  rooms: { hall: { exits: { down: 'cellar' } }, cellar: { dark: true, exits: { up: 'hall' } } },
  things: {
    candle: portable('hall', candle),
    chest: { in: 'cellar', props: { container: true, openable: true, closed: true } },
    ruby: portable('chest'),
  },
  rules: [{ on: 'after get', at: 'ruby', do: WIN }],
});

describe('light', () => {
  test('is kept until it is needed, and a tick too little of it is a proof', () => {
    const { walkthrough } = expectToWin(cellar({ lightable: true, fuel: 3 }));
    expect(walkthrough).toEqual(['get candle', 'go down', 'light candle', 'open chest', 'get ruby']);
    expect(solved(cellar({ lightable: true, fuel: 2 })).verdict).toBe('unwinnable');
  });

  test('is named as what is lacking', () => {
    expect(solved(cellar({})).reason).toContain('The chest is in the dark.');
  });
});

describe('time', () => {
  const race = (ticks) => ({
    things: { ruby: portable('hall'), pearl: portable('hall'), opal: portable('hall') },
    rules: [
      { on: 'start', do: `START('roof', ${ticks})` },
      { on: 'timer roof', do: "END('lost')" },
      { on: 'flee', if: 'HAS(ME, ruby) AND HAS(ME, pearl) AND HAS(ME, opal)', do: WIN },
    ],
  });

  test('a list beats a timer that single commands cannot', () => {
    expect(expectToWin(race(2)).walkthrough).toEqual(['get ruby and pearl and opal', 'flee']);
    expect(solved(race(1)).verdict).toBe('unwinnable');
  });

  test('a noun that is not found sets off a before rule, and takes no time', () => {
    const { things, rules } = race(1);
    const count = { on: 'before', do: `SET(GAME, 'n', GET(GAME, 'n') + 1); IF(GET(GAME, 'n') = 3, ${WIN})` };
    expectToWin({ things, rules: [...rules.slice(0, 2), count] });
  });

  test('a long wait is not mistaken for getting nowhere', () => {
    const { rooms, things } = mystery(1);
    const rules = [
      { on: 'start', do: "START('dawn', 150)" },
      { on: 'timer dawn', do: WIN },
    ];
    expect(expectToWin({ rooms, things, rules }).walkthrough).toHaveLength(150);
  });

  test('a rule that watches for a verb is set off by a command that does nothing else', () => {
    const rules = [{ on: 'every turn', if: "VERB != 'wait' AND X = bell AND VERB + '' = 'eat'", do: WIN }];
    expect(expectToWin({ things: { bell: { in: 'hall' } }, rules }).walkthrough).toEqual(['eat bell']);
  });

  test('somebody on their rounds is no reason to check whether a game is stuck, but a spent lamp is', () => {
    const { rooms, things, rules } = cellar({ lightable: true, fuel: 3 });
    const cat = { kind: 'character', in: 'hall', route: ['hall', 'cellar'] };
    const { game, play } = alone(living({ rooms, things: { ...things, cat }, rules }));
    const isRisky = (line) => {
      game.settle();
      play(line);
      return game.changes.some((change) => isIrreversible(game, change));
    };
    expect(['get candle', 'light candle', 'wait', 'wait'].map(isRisky)).toEqual([false, false, false, true]);
    expect(stuckReportOf(game, { mayRespawn: true }, new Budget(300_000)).isRuined).toBe(true);
  });
});

describe('words after an open phrase', () => {
  const dialling = (condition, more = []) => ({ rules: [...more, { on: "'dial *'", if: condition, do: WIN }] });

  test('are those that a rule compares them with', () => {
    expect(expectToWin(dialling('WORDS > 416 AND WORDS < 418')).walkthrough).toEqual(['dial 417']);
    expectToWin(dialling("WORDS = GET(GAME, 'code')", [{ on: 'start', do: "SET(GAME, 'code', RAND(100, 999))" }]));
    expect(solved(dialling("WORDS = 'Capital'")).verdict).toBe('unwinnable');
  });

  test('may be stored and compared later', () => {
    const rules = [
      { on: "'set *'", do: "SET(GAME, 'wheel', WORDS)" },
      { on: 'pull', if: "GET(GAME, 'wheel') = 42", do: WIN },
    ];
    expect(expectToWin({ rules }).walkthrough).toEqual(['set 42', 'pull']);
  });

  test('give no proof where they cannot be worked out', () => {
    expect(solved(dialling('WORDS * 3 = 1251')).verdict).toBe('unknown');
  });
});

describe('a world for two', () => {
  const gate = (players) => ({
    players,
    rooms: { hall: { exits: { west: 'plate', up: { to: 'loft', if: 'PLAYERS(plate) > 0' } } }, plate: {}, loft: {} },
    rules: [{ on: 'enter', at: 'loft', do: WIN }],
  });

  test('is proved for as many as it asks for', () => {
    const { players, walkthrough, partyWalkthrough } = solved(gate(2));
    expect([players, walkthrough]).toEqual([2, undefined]);
    const ana = alone(living(gate(2)));
    const interpreters = [ana, sit(ana.game, 'Bo')];
    for (const { player, line } of partyWalkthrough) interpreters[player - 1].play(line);
    expect(ana.state().status).toBe('won');
    expect(solved(gate(1)).verdict).toBe('unwinnable');
  });

  test('does not call one player stuck, and is won by two who follow hints', () => {
    const [ana] = pupils(living(gate(2)));
    expect(ana.ask().text).toContain('takes more players');
    expect(stuckReportOf(ana.game, { mayRespawn: true }, new Budget(300_000)).stuckPlayers).toEqual([]);
    const party = pupils(living(gate(2)), 'Bo');
    followHints(party);
    expect(party[0].state().status).toBe('won');
  });
});

test.each([1, 2])('a mystery with a moving clock is won in few positions (seed %i)', (seed) => {
  expect(expectToWin(mystery(seed)).positions).toBeLessThan(4000);
});

describe('hints', () => {
  const rooms = {
    hall: { exits: { east: 'shed', west: 'den' } },
    shed: { exits: { west: 'hall' } },
    den: { exits: { east: 'hall' } },
  };
  const SAFE = {
    rooms,
    things: { chalk: { in: 'shed', text: 'Four, one, seven.' } },
    rules: [{ on: "'dial *'", at: 'hall', if: 'WORDS = 417', clue: 'chalk', hint: 'Safes have numbers.', do: WIN }],
  };

  test("lead to the clue, and give the author's nudge before the answer", () => {
    const { texts, lines } = followHints(pupils(living(SAFE)));
    expect(lines).toEqual(['go east', 'examine chalk', 'go west', 'dial 417']);
    expect(texts.slice(-2)).toEqual([expect.stringContaining('Safes have numbers.'), 'Type: dial 417']);
    expect(texts.slice(0, -1).join()).not.toContain('417');
  });

  test('do not lead to a clue that the party has seen, or that is out of reach', () => {
    const [ana, bo] = pupils(living(SAFE), 'Bo');
    bo.play('east, x chalk');
    expect(ana.askFully().at(-1).suggestion).toBe('dial 417');
    expect(followHints(pupils(living({ ...SAFE, things: { chalk: {} } }))).lines).toEqual(['dial 417']);
  });

  test('find the clue by themselves where a number is written on something', () => {
    const things = { chalk: { in: 'shed', props: { writing: '417' } } };
    const world = worldOf({ rooms, things, rules: [{ on: 'dial 417', at: 'hall', do: WIN }] });
    expect(followHints(pupils(world)).lines).toEqual(['go east', 'read chalk', 'go west', 'dial 417']);
  });

  test('take the open goals in order, but not one that would lose the game', () => {
    const goals = [
      { text: 'Eat the bun', done: 'AT(bun) = NOWHERE' },
      { text: 'See the den', done: 'HERE = den' },
    ];
    const things = { bun: portable('hall', { food: true }) };
    const rules = [{ on: 'pray', if: 'HAS(ME, bun)', do: WIN }];
    const { texts, lines } = followHints(pupils(living({ rooms, things, rules, goals })));
    expect(texts[0]).toMatch(/^Goal: See the den\. Make your way to "den"/);
    expect(lines).toEqual(['go west', 'go east', 'get bun', 'pray']);
  });

  test('keep to one errand while a player strays and the suspects move on', () => {
    const [ana] = pupils(living({ ...mystery(1), goals: [] }));
    const errands = () => ana.ask().ladder.plan.steps.flatMap(({ errand }) => errand?.move.line ?? []);
    const first = errands();
    for (const line of ['east', 'wait', 'south', 'east']) {
      ana.play(line);
      expect(errands().slice(0, 5)).toEqual(first.slice(0, 5));
    }
  });
});
