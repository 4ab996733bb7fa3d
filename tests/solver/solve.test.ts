import { describe, expect, onTestFinished, test } from 'vitest';
import { VERBS } from '../../server/engine/verbs/index.ts';
import { stuckReportOf } from '../../server/solver/advice/stuck.ts';
import { analyse } from '../../server/solver/analysis.ts';
import { Budget } from '../../server/solver/budget.ts';
import { decide } from '../../server/solver/decide.ts';
import { ALONE } from '../../server/solver/party.ts';
import { pitfallsOf } from '../../server/solver/pitfalls.ts';
import { solve } from '../../server/solver/solve.ts';
import { alone, worldOf } from '../support/table.ts';
import { keysAndLocks, levers, plain, treasures } from './support/large-worlds.ts';
import { PIT, WIN } from './support/small-worlds.ts';

const solved = (definition, budgetMs = 50_000) => solve(worldOf(definition), { budgetMs });
const portable = (place, props) => ({ in: place, props: { portable: true, ...props } });
const ONE_ROOM = { rooms: { hall: {} } };

function expectToWin(definition, status = 'won') {
  const solution = solved(definition);
  expect(solution.verdict).toBe('winnable');
  const ana = alone(worldOf(definition), solution.seed);
  for (const line of solution.walkthrough) ana.play(line);
  expect(ana.state().status).toBe(status);
  return solution;
}

test('while the engine has a verb that is not modelled, wins are still found and nothing is proved', () => {
  VERBS.push({ name: 'wish', words: ['wish'], help: '', effect: (turn) => turn.game.put('key', turn.actor) });
  onTestFinished(() => VERBS.pop());
  const keyless = { ...PIT, things: { key: portable('vault') } };
  expect([solved(PIT).verdict, solved(keyless).verdict]).toEqual(['winnable', 'unknown']);
  expect(pitfallsOf(worldOf(keyless), 50_000)).toEqual([]);
  expect(stuckReportOf(alone(worldOf(keyless)).game, { mayRespawn: true }, new Budget(50_000)).stuckPlayers).toEqual(
    [],
  );
});

describe('a walkthrough', () => {
  test('has no needless step, and comes with its route', () => {
    expect(expectToWin(PIT)).toMatchObject({
      goal: 'won',
      walkthrough: ['go east', 'get key', 'go west', 'go north'],
      route: ['yard', 'shed', 'yard', 'vault'],
      seed: undefined,
    });
  });

  test('drops what must not be held', () => {
    const { walkthrough } = expectToWin({
      rooms: { hall: { exits: { up: { to: 'loft', if: 'NOT HAS(ME, anvil)' } } }, loft: {} },
      things: { anvil: { carried: true } },
      rules: [{ on: 'enter', at: 'loft', do: WIN }],
    });
    expect(walkthrough).toEqual(['drop anvil', 'go up']);
  });

  test('picks up a character who can be carried', () => {
    const things = { cat: { kind: 'character', ...portable('hall') } };
    expectToWin({ ...ONE_ROOM, things, rules: [{ on: 'purr', if: 'HAS(ME, cat)', do: WIN }] });
  });

  test('sets off a rule on quit by a line that reaches the game', () => {
    expect(expectToWin({ ...ONE_ROOM, rules: [{ on: 'quit', do: WIN }] }).walkthrough).toEqual(['qui']);
  });

  test('names a thing second, where an earlier rule refuses it first', () => {
    const things = { bell: { in: 'hall' }, stick: portable('hall') };
    const rules = [
      { on: 'use', if: 'X = bell', do: "REFUSE('With what?')" },
      { on: 'use', at: 'bell', do: WIN },
    ];
    expect(expectToWin({ ...ONE_ROOM, things, rules }).walkthrough).toEqual(['use stick on bell']);
  });

  test('picks the second of two things with one name', () => {
    const things = { first: { name: 'bell', in: 'hall' }, second: { name: 'bell', in: 'hall' } };
    const rules = [
      { on: 'ring X', at: 'first', do: "SAY('Clunk.')" },
      { on: 'ring X', at: 'second', do: WIN },
    ];
    expectToWin({ ...ONE_ROOM, things, rules });
  });

  test('repeats a command as often as a counter wants', () => {
    const rules = [
      { on: 'knock', do: "SET(GAME, 'knocks', GET(GAME, 'knocks') + 1)" },
      { on: 'wait', if: "GET(GAME, 'knocks') = 30", do: WIN },
    ];
    expect(expectToWin({ ...ONE_ROOM, rules }).walkthrough).toHaveLength(31);
  });

  test('copes with two things that share a name, and with a name that holds a full stop', () => {
    expectToWin({
      rooms: { hall: { exits: { up: { to: 'loft', keys: ['right'] } } }, loft: {} },
      things: { wrong: { name: 'No. 2 key', ...portable('hall') }, right: { name: 'No. 2 key', ...portable('hall') } },
      rules: [{ on: 'enter', at: 'loft', do: WIN }],
    });
  });

  test('reaches an ending where no rule wins, and is empty where the opening wins', () => {
    expect(expectToWin({ ...ONE_ROOM, rules: [{ on: 'sleep', do: "END('ended')" }] }, 'ended').goal).toBe('ended');
    expect(expectToWin({ ...ONE_ROOM, rules: [{ on: 'start', do: WIN }] }).walkthrough).toEqual([]);
  });
});

test('a world that can only be lost has no goal', () => {
  expect(solved({ ...ONE_ROOM, rules: [{ on: 'jump', do: "END('lost')" }] }).verdict).toBe('no-goal');
});

describe('unwinnable comes with its reason', () => {
  test('a key behind its own door', () => {
    expect(solved({ ...PIT, things: { key: { name: 'vault key', ...portable('vault') } } })).toMatchObject({
      verdict: 'unwinnable',
      reason: expect.stringContaining('The vault key lies in "vault", behind the door that it opens.'),
    });
  });

  test('a key down a pit, which only trying every order shows', () => {
    expect(solved({ ...PIT, things: { key: portable('pit') } })).toMatchObject({
      verdict: 'unwinnable',
      reason: expect.stringMatching(/Every order of play.*"go down, get key".*No open way leads to "vault"/),
    });
  });

  test('a flag that is misspelt, on a way or in a rule', () => {
    const rooms = { hall: { exits: { up: { to: 'loft', if: "HERE = hall AND GET(GAME, 'opend')" } } }, loft: {} };
    const lever = { on: 'pull', do: "SET(GAME, 'opened', TRUE)" };
    const never = "needs `GET(GAME, 'opend')`. Nothing in the world can make that true.";
    expect(solved({ rooms, rules: [lever, { on: 'enter', at: 'loft', do: WIN }] }).reason).toContain(
      `The way up from "hall" ${never}`,
    );
    expect(solved({ ...ONE_ROOM, rules: [lever, { on: 'pray', if: "GET(GAME, 'opend')", do: WIN }] }).reason).toBe(
      `Winning takes the rule on "pray", which ${never}`,
    );
  });

  test('a rule that an earlier one always stops', () => {
    const rules = [
      { on: 'pray', if: 'NOT HAS(ME, key)', do: "REFUSE('Not yet.')" },
      { on: 'pray', do: WIN },
    ];
    expect(solved({ ...ONE_ROOM, things: { key: {} }, rules }).reason).toContain('The key is not in play');
  });

  test('by way of the rule that was meant, and not of a shop that would sell anything', () => {
    const rooms = {
      hall: { exits: { west: 'plate', up: { to: 'loft', if: 'PLAYERS(plate) > 0' } } },
      plate: {},
      loft: {},
    };
    const things = { seller: { kind: 'character', in: 'hall' }, earth: { in: 'loft' }, box: portable(undefined) };
    const rules = [
      { on: "'buy *'", if: 'AT(X) = seller', do: 'TAKE(X)' },
      { on: 'dig X', at: 'earth', do: 'PUT(box, HERE)' },
      { on: 'finish', if: 'HAS(ME, box)', do: WIN },
    ];
    expect(solved({ rooms, things, rules }).reason).toMatch(/^(?!.*seller).*needs more players\.$/);
  });

  test('among many keys that are never worth dropping', () => {
    const { rooms, things, rules } = keysAndLocks(3, 20);
    rooms.r0.exits.down = 'pit';
    things.key18.in = 'pit';
    expect(solved({ rooms: { ...rooms, pit: {} }, things, rules }).verdict).toBe('unwinnable');
  });
});

describe('a counter that only rises', () => {
  const stamping = (condition, start = 0, more = []) => ({
    rooms: { hall: { props: { n: start } } },
    rules: [
      { on: 'stamp', do: "SET(hall, 'n', GET(hall, 'n') + 1)" },
      { on: 'finish', if: `GET(hall, 'n') ${condition}`, do: WIN },
      ...more,
    ],
  });

  test('is proved to have gone too far, in the words and at the lines of the rules', () => {
    const cite = ([, index]) => ` at line ${index + 8}`;
    expect(solve(worldOf(stamping('< 2', 2)), { budgetMs: 50_000, cite }).reason).toBe(
      'Winning takes the rule at line 9, which needs `GET(hall, \'n\') < 2`. "n" on "hall" is 2, and can only rise, as by the rule at line 8.',
    );
    expect(solved(stamping('= 3', 4)).verdict).toBe('unwinnable');
    expect(pitfallsOf(worldOf(stamping('< 2')), 50_000)[0].message).toContain('"stamp, stamp"');
  });

  test('is not, if something can set it back or it is about to wrap round', () => {
    expectToWin(stamping('= 3', 4, [{ on: 'reset', do: "SET(hall, 'n', 1)" }]));
    expectToWin(stamping('= 3', 4, [{ on: 'unstamp', do: "SET(hall, 'n', GET(hall, 'n') - 2)" }]));
    expectToWin(stamping('< 0', 2 ** 31 - 2));
  });
});

test('unknown says how far it got, and which condition was never met', () => {
  const { rooms, rules } = levers(40);
  const oneLit = rules.pop().if;
  const win = { on: 'pray', if: `HAS(ME, key) AND ${oneLit}`, do: WIN };
  const { game } = alone(worldOf({ rooms, things: { key: portable('r1') }, rules: [...rules, win] }));
  const effort = { budget: Budget.unlimited(), mostPositions: 500, cite: () => ' at line 7' };
  expect(decide(analyse(game.world, effort.budget), game, ALONE, effort).reason).toBe(
    `The best attempt took 2 commands, ending with "go east, get key". The rule at line 7 never fired: it needs \`${oneLit}\`.`,
  );
});

describe('dice', () => {
  const gamble = (rule) => ({ ...ONE_ROOM, rules: [{ on: 'roll', do: WIN, ...rule }] });

  test('a roll is repeated until it comes up, and the seed is stated', () => {
    expect(expectToWin(gamble({ if: 'RAND(1, 20) = 20' })).seed).toBe(1);
  });

  test('other seeds are tried where there is one chance', () => {
    expect(expectToWin(gamble({ once: true, do: `IF(RAND(1, 20) = 7, ${WIN})` })).seed).toBeGreaterThan(1);
  });

  test('bad luck is never taken for proof, in play or in the opening', () => {
    const longShot = 'RAND(1, 1000000000) = 7';
    expect(solved(gamble({ once: true, do: `IF(${longShot}, ${WIN})` })).verdict).toBe('unknown');
    const { rules } = gamble({ if: "GET(GAME, 'lucky')" });
    rules.push({ on: 'start', do: `SET(GAME, 'lucky', ${longShot})` });
    expect(solved({ ...ONE_ROOM, rules }).verdict).toBe('unknown');
  });

  test('a face that the die lacks is proof, and so is a search in which the dice only colour the text', () => {
    expect(solved(gamble({ if: 'RAND(1, 6) = 7' })).verdict).toBe('unwinnable');
    const rules = [...PIT.rules, { on: 'enter', if: 'FROM AND RAND(1, 2) = 1', do: "SAY('Drip.')" }];
    expect(solved({ ...PIT, things: { key: portable('pit') }, rules }).verdict).toBe('unwinnable');
  });
});

describe('large worlds', () => {
  test.each([
    ['keys and locks', keysAndLocks(5, 20)],
    ['treasures to carry', treasures(8, 20, 'carry')],
    ['treasures to store', treasures(8, 20, 'store')],
    ['a score to reach', treasures(8, 20, 'score')],
    ['a long corridor', plain(1, 5000)],
  ])('%s', (_, definition) => {
    expect(expectToWin(definition).positions).toBeLessThan(6000);
  });

  test('a room that kills the unlit is prepared for, and not found out by trying everything', () => {
    const { rooms, things, rules } = treasures(6, 12, 'score');
    rooms.r35.exits.down = 'cave';
    Object.assign(rooms, { cave: { exits: { down: 'deep' } }, deep: {} });
    things.lamp = portable('r5', { lightable: true });
    const hazard = { on: 'enter', at: 'cave', if: "NOT (HAS(ME, lamp) AND GET(lamp, 'lit'))", do: "END('lost')" };
    expect(expectToWin({ rooms, things, rules: [hazard, { ...rules[0], at: 'deep' }] }).positions).toBeLessThan(400);
  });

  test('one that explodes the search runs out of time, or of memory, and says what was explored', () => {
    expect(solved(levers(40), 300)).toMatchObject({
      verdict: 'unknown',
      reason: expect.stringContaining('time ran out'),
    });
    const { game } = alone(worldOf(levers(40)));
    const analysis = analyse(game.world, Budget.unlimited());
    expect(decide(analysis, game, ALONE, { budget: new Budget(50_000, 5000), isForProof: true }).lacking).toBe(
      'memory',
    );
  });

  test('a search whose memory is full goes on within it', () => {
    const { game } = alone(worldOf(keysAndLocks(4, 10)));
    const analysis = analyse(game.world, Budget.unlimited());
    const verdictOf = (isForProof) =>
      decide(analysis, game, ALONE, { budget: new Budget(50_000, 300), isForProof }).verdict;
    expect([true, false].map(verdictOf)).toEqual(['unknown', 'winnable']);
  });
});

test('authors are told what is out of reach, and short ways to get stuck and to lose', () => {
  const world = worldOf({
    rooms: { ...PIT.rooms, shed: { exits: { west: 'yard', up: { to: 'loft', keys: ['ladder'] } } }, loft: {} },
    things: { ...PIT.things, ladder: portable('loft') },
    rules: [...PIT.rules, { on: 'after get', at: 'rake', do: "END('lost')" }],
  });
  expect(pitfallsOf(world, 50_000)).toMatchObject([
    { code: 'locked-away', path: ['rooms', 'loft'], message: expect.stringContaining('behind the door that it opens') },
    { code: 'unobtainable-item', path: ['things', 'ladder'] },
    { code: 'way-to-lose', message: expect.stringContaining('"go east, get rake"') },
    { code: 'dead-end', path: ['rooms', 'yard'], message: expect.stringContaining('"go down"') },
  ]);
});

test("a world's own ending for quit is not a way to lose", () => {
  const world = worldOf({
    ...ONE_ROOM,
    rules: [
      { on: "'quit *'", do: "END('ended')" },
      { on: 'pray', do: WIN },
    ],
  });
  expect(pitfallsOf(world, 50_000)).toEqual([]);
});

test('a reason does not stumble over a door with no name, or a hidden key', () => {
  const reasonFor = (exit, things) =>
    solve(
      worldOf({
        rooms: { yard: { exits: { north: { to: 'hall', ...exit } } }, hall: {} },
        things,
        rules: [{ on: 'enter', at: 'hall', do: "END('won')" }],
      }),
      { budgetMs: 50_000 },
    ).reason;
  expect(reasonFor({ door: 'gate' }, { gate: { kind: 'door', name: '', props: { locked: true } } })).toMatch(
    /needs the door to be unlocked\. Nothing/,
  );
  expect(reasonFor({ keys: ['key'] }, { key: { in: 'yard', props: { portable: true, hidden: true } } })).toContain(
    'The key is hidden.',
  );
});

describe('what the engine does unasked is in the model too', () => {
  test('a rule that takes a garment away is the only way to be rid of it', () => {
    const { walkthrough } = expectToWin({
      ...ONE_ROOM,
      things: { ring: portable('hall', { wearable: true }) },
      rules: [
        { on: 'after wear', at: 'ring', do: "SET(GAME, 'tried', TRUE)" },
        { on: ['remove', 'drop'], at: 'ring', do: "REFUSE('It is stuck.')" },
        { on: 'soap', do: 'PUT(ring, HERE)' },
        { on: 'pray', if: "GET(GAME, 'tried') AND NOT GET(ring, 'worn')", do: "END('won')" },
      ],
    });
    expect(walkthrough).toContain('soap');
  });

  test('somebody must be brought round before they can be given anything', () => {
    const { walkthrough } = expectToWin({
      ...ONE_ROOM,
      things: { bun: portable('hall'), monk: { kind: 'character', in: 'hall', props: { dead: true } } },
      rules: [
        { on: 'chant', do: "SET(monk, 'dead', FALSE)" },
        { on: 'after give', at: 'monk', do: "END('won')" },
      ],
    });
    expect(walkthrough).toContain('chant');
  });

  test('a score may be in a box that is carried', () => {
    expectToWin({
      ...ONE_ROOM,
      things: { box: portable('hall', { container: true }), relic: { in: 'box', props: { value: 5 } } },
      rules: [{ on: 'pray', if: 'SCORE() = 5', do: "END('won')" }],
    });
  });
});
