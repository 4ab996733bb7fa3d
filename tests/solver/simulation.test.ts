import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { guessFrom } from '../../server/solver/advice/guess.ts';
import { hintFor } from '../../server/solver/advice/hint.ts';
import { analyse } from '../../server/solver/analysis.ts';
import { Budget } from '../../server/solver/budget.ts';
import { decide } from '../../server/solver/decide.ts';
import { ALONE, LONE_PLAYER } from '../../server/solver/party.ts';
import { UNCITED } from '../../server/solver/relaxation/explain.ts';
import { endingOf, makeMove } from '../../server/solver/search/moves.ts';
import { Dice } from '../../server/solver/simulation/dice.ts';
import { HERE } from '../../server/solver/simulation/layout.ts';
import { Guide } from '../../server/solver/simulation/relaxed/guide.ts';
import { SimulatedSearch } from '../../server/solver/simulation/simulated-search.ts';
import { Simulator } from '../../server/solver/simulation/simulator.ts';
import { programOf } from '../../server/solver/simulation/translate/world.ts';
import { openingOf, solve } from '../../server/solver/solve.ts';
import { randomGame } from '../formats/random-scott.ts';
import { loadFiles } from '../formats/support.ts';
import { ROOT } from '../support/process.ts';
import { diceFrom } from '../support/scottfree.ts';
import { alone, worldOf } from '../support/table.ts';
import { longGame, longWorld } from './support/long-game.ts';
import { followHints, pupils } from './support/pupils.ts';
import { WIN } from './support/small-worlds.ts';

const scottWorld = (text) => loadFiles({ 'game.dat': text }).world;
const LONG_GAME = scottWorld(longGame());
const LONG_WORLD = worldOf(longWorld());

function simulated(world, seed = 1) {
  const analysis = analyse(world, Budget.unlimited());
  const { game } = openingOf(world, seed);
  const program = programOf(analysis, game, LONE_PLAYER, Budget.unlimited());
  const read = () => program.layout.read(game, LONE_PLAYER);
  return { analysis, game, program, read, simulator: new Simulator(program, new Dice(game)) };
}

describe('the simulator changes what the engine does, with the same luck', () => {
  const games = [
    ['the bundled game', () => scottWorld(readFileSync(join(ROOT, 'maps/magpie.sao'), 'latin1'))],
    ['a long game', () => LONG_GAME],
    ['a long world of built-in verbs', () => LONG_WORLD],
    ...[1, 2, 3, 4, 5, 6].map((seed) => [`random game ${seed}`, () => scottWorld(randomGame(diceFrom(seed)))]),
  ];

  test.for(games)('in random play of %s', ([, load]) => {
    const roll = diceFrom(5);
    const { game, program, read, simulator } = simulated(load());
    const { layout, commands, exits, idle } = program;
    // A property that nothing depends on is never set in the simulator.
    const set = new Set(Array.from({ length: layout.places }, (_, slot) => slot));
    let state = read();
    for (let turn = 0; turn < 200 && state[layout.ending] === 0; turn++) {
      const choices = [idle, ...exits.get(state[HERE]), ...commands.filter((each) => simulator.mayAct(state, each))];
      const command = choices[roll(choices.length)];
      const before = state;
      state = simulator.play(state, command);
      for (const [slot, value] of state.entries()) if (value !== before[slot] && slot !== layout.rolls) set.add(slot);
      const ending = endingOf(makeMove(game, { actor: LONE_PLAYER, line: command.line }));
      expect(ending !== undefined, command.line).toBe(state[layout.ending] !== 0);
      const kept = (whole) => [...set].map((slot) => whole[slot]);
      if (!ending) expect(kept(state), `turn ${turn}: ${command.line}`).toEqual(kept(read()));
    }
  });
});

describe('the relaxed plan of a simulated game', () => {
  function planAfter(...lines) {
    const { game, program, read } = simulated(LONG_GAME);
    for (const line of lines) {
      const [thing, place] = Array.isArray(line) ? line : [];
      if (thing) game.put(thing, place);
      else makeMove(game, { actor: LONE_PLAYER, line });
    }
    const plan = new Guide(program, read(), Budget.unlimited()).planFrom(read());
    return plan?.map((index) => LONG_GAME.rules[index].triggers[0].replaceAll("'", ''));
  }

  test.for([
    ['what keeps a room from killing', 'get boots'],
    ['what a rule later in the same turn wants at hand', 'get nails'],
    ['a way round for what will not go through', 'turn wheel'],
  ])('has %s', ([, line]) => {
    expect(planAfter()).toContain(line);
  });

  test('leaves out what is not needed once things lie together', () => {
    const plan = planAfter(['item12', 'room7'], ['item13', 'room7']);
    expect(plan).toContain('make crown');
    for (const line of ['get boots', 'get nails', 'turn wheel']) expect(plan).not.toContain(line);
  });

  test("does not get round a rule on a verb by doing without the verb's own needs, such as light", () => {
    const portable = { in: 'cave', props: { portable: true } };
    const { program, read } = simulated(
      worldOf({
        rushlight: 3,
        rooms: { cave: { dark: 'GAME.isNight' } },
        things: { coal: portable, tongs: portable },
        rules: [
          { on: "'sleep'", do: 'GAME.isNight = NOT GAME.isNight' },
          { on: 'get', at: 'coal', if: 'NOT HAS(ME, tongs)', do: "REFUSE('Hot!')" },
          { on: "'pray'", if: 'HAS(ME, coal)', do: WIN },
        ],
      }),
    );
    const plan = new Guide(program, read(), Budget.unlimited()).planFrom(read());
    const lines = program.commands.filter(({ clauses }) => clauses.some(({ index }) => plan.includes(index)));
    expect(lines.map(({ line }) => line).sort()).toEqual(['get coal', 'get tongs', 'pray']);
  });

  test('follows a flag that a rule uses to chain its tests', () => {
    const rules = [
      { on: "'aim'", do: 'GAME.isAimed = TRUE' },
      { on: "'fire'", do: ['GAME.ok = TRUE', 'IF(NOT GAME.isAimed, GAME.ok = FALSE)', `IF(GAME.ok, ${WIN})`] },
    ];
    const { program, read } = simulated(worldOf({ rushlight: 3, rooms: { range: {} }, rules }));
    expect(new Guide(program, read(), Budget.unlimited()).planFrom(read()).sort()).toEqual([0, 1]);
  });

  test('is not to be had once something needed is gone', () => {
    expect(planAfter(['item11', undefined])).toBeUndefined();
  });
});

describe.each([
  ['game in the Scott Adams manner', LONG_GAME],
  ['world of built-in verbs', LONG_WORLD],
])('a long %s, with full hands, dice and a deadline', (_, world) => {
  test.for([1, 2, 3])('is won with seed %i, by lines that win when typed', (firstSeed) => {
    const { verdict, walkthrough, seed, positions } = solve(world, { budgetMs: 200_000, seed: firstSeed });
    expect(verdict).toBe('winnable');
    expect(positions).toBeLessThan(3000);
    const ana = alone(world, seed);
    for (const line of walkthrough) ana.play(line);
    expect(ana.state().status).toBe('won');
  });

  test('is won by a player who only follows hints', () => {
    const party = pupils(world);
    followHints(party);
    expect(party[0].state().status).toBe('won');
  });

  test('is searched on, dive after dive, within very little memory', () => {
    const { analysis, game } = simulated(world);
    const search = SimulatedSearch.begin(analysis, game, LONE_PLAYER, new Budget(200_000, 2000));
    while (search.advance());
    expect(search.plan.map((move) => endingOf(makeMove(game, move))).at(-1)).toBe('won');
  });
});

describe('where no win is found', () => {
  const definition = longWorld();
  definition.rules.push({ on: "'count'", do: 'GAME.count += 2' });
  definition.rules.find(({ on }) => on === 'after drop').if += ' AND GAME.count = 7';
  const world = worldOf(definition);
  const undecided = () => {
    const { analysis, game } = simulated(world);
    const decision = decide(analysis, game, ALONE, { budget: Budget.unlimited(), patience: 1500, cite: UNCITED });
    return { analysis, game, decision };
  };

  test('the reason tells of the best attempt, and of what it still lacked', () => {
    expect(undecided().decision.reason).toMatch(/took \d{2,3} commands.*never fired: it needs .*count/);
  });

  test('a hint gives the start of the best attempt, and keeps to it on the way', () => {
    const { analysis, game, decision } = undecided();
    const earlier = guessFrom(analysis, game, decision.attempt(Budget.unlimited()));
    const [first, ...rest] = earlier.steps;
    expect([first.line, rest.at(-1).line]).toEqual([
      expect.stringMatching(/^go /),
      expect.stringMatching(/^(get|open) /),
    ]);
    makeMove(game, first);
    const hint = hintFor(game, { asker: LONE_PLAYER, mayRespawn: false, earlier }, Budget.unlimited());
    expect(hint).toMatchObject({ plan: { steps: rest }, suggestion: rest[0].line });
  });
});

describe('a game that is harder than the simulator knows', () => {
  /** Seven switches keep the engine's searches busy. The simulator follows only the first of a verb's rules. */
  const trapped = (rules) => {
    const switches = Array.from({ length: 7 }, (_, index) => `GAME.switch${index}`);
    return worldOf({
      rooms: { hall: { exits: { north: 'vault' } }, vault: { exits: { south: 'hall' } } },
      things: { bell: { in: 'hall' } },
      rules: [
        ...switches.map((name, index) => ({ on: `'flip ${'abcdefghi'[index]}'`, do: `${name} = NOT ${name}` })),
        { on: "'pray'", at: 'vault', if: `GAME.rung AND NOT GAME.cursed AND ${switches.join(' + ')} = 7`, do: WIN },
        { on: 'ring', at: 'bell', do: 'GAME.rung = TRUE' },
        { on: 'ring', at: 'bell', if: 'NOT GAME.blessed', do: 'GAME.cursed = TRUE' },
        ...rules,
      ],
    });
  };
  const decided = (world) => {
    const { analysis, game } = simulated(world);
    const search = SimulatedSearch.begin(analysis, game, LONE_PLAYER, Budget.unlimited());
    while (search.advance());
    expect(search.plan).toBeDefined();
    return decide(analysis, game, ALONE, { budget: new Budget(200_000) });
  };

  test('is not said to be won by a plan that the engine does not bear out', () => {
    expect(decided(trapped([])).verdict).toBe('unwinnable');
  });

  test('is still won by the other searches', () => {
    const { plan } = decided(trapped([{ on: "'kneel'", do: 'GAME.blessed = TRUE' }]));
    expect(plan.map(({ line }) => line)).toContain('kneel');
  });
});
