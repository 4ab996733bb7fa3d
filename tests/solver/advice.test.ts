import { describe, expect, test } from 'vitest';
import { seedDice } from '../../server/engine/dice.ts';
import { fallAsleep, respawn } from '../../server/engine/membership.ts';
import { canonicalStateOf } from '../../server/solver/advice/answer-cache.ts';
import { stuckReportOf, whyNoRescue } from '../../server/solver/advice/stuck.ts';
import { analyse } from '../../server/solver/analysis.ts';
import { Budget } from '../../server/solver/budget.ts';
import { worldOf } from '../support/table.ts';
import { followHints, pupils } from './support/pupils.ts';
import { PIT, SLAM, WIN } from './support/small-worlds.ts';

const party = (definition, ...others) => pupils(worldOf(definition), ...others);

const troubleOf = ({ game }) => stuckReportOf(game, { mayRespawn: true }, new Budget(50_000));

describe('hints', () => {
  test('go from where, to what, to the command, and start again after a move', () => {
    const [ana] = party(PIT);
    const { ask } = ana;
    const before = ana.game.facts();
    expect([ask(), ask(), ask(), ask()]).toMatchObject([
      { text: 'Make your way to "shed". (Ask again for more.)', suggestion: undefined },
      { text: expect.stringContaining('Think about the key.'), suggestion: undefined },
      { text: 'Type: go east', suggestion: 'go east' },
      { suggestion: 'go east' },
    ]);
    expect(ana.game.facts()).toEqual(before);
    ana.play('east');
    expect(ask()).toMatchObject({ text: expect.stringContaining('something to do here'), suggestion: undefined });
  });

  test('know that a companion holds what is needed, awake or asleep', () => {
    const [ana, bo] = party(PIT, 'Bo');
    bo.play('east, get key');
    const { ask } = ana;
    expect(ask().text).toContain('Bo has what you need. Make your way to "shed".');
    ana.play('east');
    expect([ask(), ask(), ask()].at(-1)).toMatchObject({
      text: 'Ask Bo to type: give key to ana',
      suggestion: undefined,
    });
    fallAsleep(bo.game, bo.id);
    expect([ask(), ask(), ask()].slice(1)).toMatchObject([
      { text: expect.stringContaining('Take the key while they sleep.') },
      { suggestion: 'get key' },
    ]);
  });

  test('call on a companion for a puzzle that takes two', () => {
    const rooms = { ...PIT.rooms, yard: { exits: { north: { to: 'vault', if: 'PLAYERS(shed) > 0' }, east: 'shed' } } };
    const [ana, bo] = party({ ...PIT, rooms }, 'Bo');
    const askers = [ana, bo].map((player) => [player, player.ask]);
    for (let turn = 0; turn < 20 && ana.state().status !== 'won'; turn++) {
      const [player, ask] = askers[turn % 2];
      const { suggestion } = [ask(), ask(), ask()].at(-1);
      if (suggestion) player.play(suggestion);
    }
    expect(ana.state().status).toBe('won');
  });

  test('tell the fallen to respawn, and say when there is nothing to hint at', () => {
    const [ana] = party({ ...PIT, rules: [...PIT.rules, { on: 'jump', do: "END('lost')" }] });
    ana.play('jump');
    expect(ana.ask().suggestion).toBe('respawn');
    const [bo] = party(PIT);
    bo.play('down');
    expect(bo.ask().text).toContain('can no longer be won');
    expect(party({ ...PIT, rules: [] })[0].ask().text).toContain('no goal');
  });
});

describe('with no plan to the win', () => {
  const SAFE = {
    rushlight: 2,
    goals: [{ text: 'Open the safe', done: "GET(GAME, 'open')" }],
    rooms: { hall: { exits: { east: 'study' } }, study: { exits: { west: 'hall' } } },
    things: { vase: { in: 'hall' }, safe: { in: 'study' } },
    rules: [
      // No word that the solver tries fits, and it cannot be sure that none would.
      {
        on: "'dial *'",
        at: 'safe',
        if: 'WORDS * WORDS = 1369',
        hint: 'Think of a square.',
        do: "SET(GAME, 'open', 1)",
      },
      { on: 'enter', at: 'hall', if: "GET(GAME, 'open')", do: WIN },
    ],
  };

  test('hints give the goal, then the author’s hint, then each thing that has not been tried', () => {
    const [ana] = party(SAFE);
    expect(ana.askFully()).toMatchObject([
      { ok: true, text: expect.stringContaining('Goal: Open the safe.') },
      { text: expect.stringContaining('Think of a square.') },
      { text: expect.stringContaining('Think about the vase.') },
      { suggestion: 'examine vase' },
    ]);
    ana.play('examine vase');
    expect(followHints([ana], 5).lines).toEqual(['go east', 'examine safe']);
    expect(ana.askFully().at(-1).text).toContain('type unstuck');
  });

  test('what a death left out of reach is fetched, though the search cannot prove that it must be', () => {
    const rooms = {
      shore: { exits: { down: { to: 'wreck', if: 'HAS(ME, helmet)' } } },
      wreck: { exits: { down: 'hold', up: 'shore' } },
      hold: {},
    };
    const rules = [
      { on: "'row *'", if: 'WORDS * WORDS = 2', do: 'MOVE(WORDS + 0)' },
      { on: 'enter', at: 'hold', do: "END('lost')" },
      { on: 'dig', at: 'wreck', do: WIN },
    ];
    const [ana] = party({ rushlight: 2, rooms, rules, things: { helmet: { in: 'shore', props: { portable: true } } } });
    ana.play('get helmet, down, down');
    respawn(ana.game, ana.id);
    const { stuckPlayers } = stuckReportOf(ana.game, { asker: ana.id, mayRespawn: true }, new Budget(50_000));
    expect(stuckPlayers).toMatchObject([{ cure: { type: 'fetch', items: ['helmet'] } }]);
  });

  test('unstuck does not reassure', () => {
    const answerIn = (definition) => {
      const [{ game, id }] = party(definition);
      return whyNoRescue(stuckReportOf(game, { asker: id, mayRespawn: true }, new Budget(50_000)), 'Restart.');
    };
    expect(answerIn(SAFE)).toMatch(/no telling.*hint.*Restart\./);
    expect(answerIn(PIT)).toContain('Nothing shows');
  });
});

describe('trouble', () => {
  test('there is none while the sleeper who has the key can be reached', () => {
    const [ana, bo] = party(PIT, 'Bo');
    bo.play('east, get key');
    fallAsleep(bo.game, bo.id);
    expect(troubleOf(ana).stuckPlayers).toEqual([]);
  });

  test('a player in a pit is stranded, but the game is not hopeless while a companion can still win', () => {
    const [cy, di] = party(PIT, 'Di');
    cy.play('down');
    expect(troubleOf(cy)).toEqual({
      stuckPlayers: [{ player: cy.id, type: 'stranded', cure: { type: 'join', companion: di.id } }],
      isRuined: false,
    });
  });

  test('only the side that cannot win is stranded', () => {
    const [ana, bo, cy] = party(SLAM, 'Bo', 'Cy');
    ana.play('north');
    const cure = { type: 'join', companion: ana.id };
    expect(troubleOf(ana).stuckPlayers).toEqual([bo, cy].map(({ id }) => ({ player: id, type: 'stranded', cure })));
  });

  test('players whom a puzzle keeps apart are left apart', () => {
    const rules = [SLAM.rules[0], { on: 'pull', at: 'hall', if: 'PLAYERS(shed) > 0', do: WIN }];
    const [ana] = party({ ...SLAM, rules }, 'Bo');
    ana.play('north');
    expect(troubleOf(ana).stuckPlayers).toEqual([]);
  });

  test('only what is needed is fetched from a sleeper who is out of reach', () => {
    const rules = [...PIT.rules, { on: 'sweep', if: 'HAS(ME, rake)', do: 'MOVE(HERE)' }];
    const [ana, bo] = party({ ...PIT, rules }, 'Bo');
    bo.play('east, get all, west, down');
    fallAsleep(bo.game, bo.id);
    expect(troubleOf(ana)).toEqual({
      stuckPlayers: [{ player: ana.id, type: 'hopeless', cure: { type: 'fetch', items: ['key'] } }],
      isRuined: false,
    });
  });

  const VAULT = {
    rooms: {
      hall: { exits: { north: { to: 'stair', keys: ['key'] }, down: 'oubliette' } },
      stair: { exits: { south: 'hall', north: 'vault' } },
      vault: { exits: { south: 'stair' } },
      oubliette: {},
    },
    things: { key: { in: 'hall', props: { portable: true } }, gem: { in: 'hall', props: { portable: true } } },
    rules: [{ on: 'enter', at: 'vault', do: "IF(HAS(ME, gem), END('won'), END('lost'))" }],
  };

  test('a player in a dead end is stranded, though a companion could follow them in', () => {
    const [ana, bo] = party(VAULT, 'Bo');
    bo.play('down');
    expect(troubleOf(ana).stuckPlayers).toEqual([
      { player: bo.id, type: 'stranded', cure: { type: 'join', companion: ana.id } },
    ]);
  });

  test('a dead end in which one can die strands nobody, as respawning leads out of it', () => {
    const rules = [...VAULT.rules, { on: 'despair', at: 'oubliette', do: "END('lost')" }];
    const [ana, bo] = party({ ...VAULT, rules }, 'Bo');
    bo.play('down');
    expect(troubleOf(ana).stuckPlayers).toEqual([]);
    bo.play('despair');
    expect(troubleOf(ana).stuckPlayers).toEqual([]);
  });

  test('a key that a death left behind its own lock is fetched', () => {
    const [ana] = party(VAULT);
    ana.play('get key, north, north');
    respawn(ana.game, ana.id);
    expect(troubleOf(ana).stuckPlayers).toEqual([
      { player: ana.id, type: 'hopeless', cure: { type: 'fetch', items: ['key'] } },
    ]);
  });

  test('a game whose key is eaten is ruined, with no cure', () => {
    const [ana] = party(PIT, 'Bo');
    ana.play('east, get key, eat key');
    expect(troubleOf(ana)).toMatchObject({ stuckPlayers: [{ cure: undefined }, { cure: undefined }], isRuined: true });
  });

  test('a player who could die and respawn is not stuck', () => {
    const [ana] = party({ ...PIT, rules: [...PIT.rules, { on: 'despair', do: "END('lost')" }] });
    ana.play('down');
    expect(troubleOf(ana).stuckPlayers).toEqual([]);
  });
});

test('a plan serves whoever else is in the same position, and nobody who is not', () => {
  const world = worldOf({ ...PIT, things: { ...PIT.things, map: { carried: true } } });
  const [ana, bo] = pupils(world, 'Bo');
  const [cy, di] = pupils(world, 'Di');
  seedDice(cy.game, 2);
  const keyOf = ({ game, id }) => canonicalStateOf(analyse(world, Budget.unlimited()), game, id).key;
  expect(new Set([ana, bo, cy, di].map(keyOf)).size).toBe(1);
  for (const player of [ana, bo, di]) expect(player.ask().ladder.plan.steps[0].actor).toBe(player.id);
  bo.play('east');
  cy.play('east');
  expect([keyOf(ana), keyOf(bo)]).toEqual([keyOf(di), keyOf(cy)]);
  expect(keyOf(ana)).not.toBe(keyOf(bo));
  bo.play('get key');
  expect(keyOf(ana)).not.toBe(keyOf(di));
});
