import { describe, expect, test } from 'vitest';
import { rowsOf } from '../../server/engine/fact-rows.ts';
import { fallAsleep, remove, respawn } from '../../server/engine/membership.ts';
import { isJournalRecord } from '../../server/engine/records.ts';
import { alone, sit, worldOf } from '../support/table.ts';

const portable = { portable: true };
const rooms = { hall: { exits: { north: 'loft' } }, loft: { exits: { south: 'hall' } } };
const things = {
  coin: { in: 'hall', props: portable },
  box: { in: 'hall', props: { ...portable, container: true } },
  fig: { props: { ...portable, food: true } },
};
const withRules = (rules, more = {}) => alone(worldOf({ rooms, things, rules, ...more }));
const stateOf = ({ game }) => rowsOf(game.facts().filter((fact) => !isJournalRecord(fact))).sort();

test.for([
  ['2 + 3 * 4', '14'],
  ['-7 / 2', '-3'],
  ['5 / 0', '0'],
  ['2147483647 + 1', '-2147483648'],
  ['65536 * 65536', '0'],
  ['NOT 2 = 1', '1'],
  ['1 OR 0 AND 0', '1'],
  ['3 >= 3 AND 2 != 3', '1'],
  ["'a' + 1 + 2", 'a12'],
  ['RAND(4, 4)', '4'],
  ['AT(coin) = HERE', '1'],
  ['HAS(ME, coin)', '0'],
  ["GET('no such thing', 'size')", '0'],
  ["FIND(HERE, 'COIN') = coin", '1'],
  ['NAME(ME) + PLAYERS(HERE)', 'Ana1'],
])('%s is %s', ([expression, value]) => {
  expect(withRules([{ on: 'ask', do: `SAY(${expression})` }]).say('ask')).toBe(`${value}\n`);
});

describe('dispatch', () => {
  test('every rule that holds fires, in order and seeing the last, until STOP', () => {
    const ana = withRules([
      { on: 'ask', do: "SET(ME, 'asked', TRUE); SAY(1)" },
      { on: 'ask', if: "NOT GET(ME, 'asked')", do: 'SAY(2)', else: 'Unseen.' },
      { on: 'ask', at: 'hall', do: 'SAY(3); STOP; SAY(4)' },
      { on: 'ask', do: 'SAY(5)' },
    ]);
    expect(ana.say('ask')).toBe('1\n3\n');
  });

  test('with none fired, the else is shown, or else the verb runs', () => {
    const ana = withRules([
      { on: 'get', at: 'coin', if: 'FALSE', else: 'Stuck fast.' },
      { on: 'get', at: 'box', if: 'FALSE' },
      { on: 'after get', do: "SAY('Got ' + NAME(X))" },
    ]);
    expect(ana.play('get coin')).toMatchObject({ ok: false, text: 'Stuck fast.\n' });
    expect(ana.say('get box')).toBe('You pick up the box.\nGot box\n');
  });

  test('once is for the game, or for each player', () => {
    const ana = withRules([
      { on: 'ask', once: true, do: "SAY('game')" },
      { on: 'ask', once: 'player', do: "SAY('player')" },
    ]);
    const bo = sit(ana.game, 'Bo');
    expect([ana.say('ask'), ana.say('ask'), bo.say('ask')]).toEqual([
      'game\nplayer\n',
      'Nothing happens.\n',
      'player\n',
    ]);
  });

  test('a failed roll is not the same roll next time', () => {
    const ana = withRules([{ on: 'ask', if: 'RAND(1, 4) = 1', do: "SAY('Yes')", else: 'No' }]);
    expect(new Set(Array.from({ length: 40 }, () => ana.say('ask')))).toEqual(new Set(['Yes\n', 'No\n']));
  });
});

describe('limits', () => {
  test('rules that loop are cut off, and leave the game as it was', () => {
    const ana = withRules([{ on: 'enter', if: 'FROM', do: "SET(ME, 'laps', RAND(1, 9)); PUT(coin, ME); MOVE(FROM)" }]);
    const before = stateOf(ana);
    expect(ana.play('north')).toMatchObject({
      ok: false,
      text: expect.stringMatching(/^[^\n]*limit of 10,000 steps[^\n]*\n$/),
    });
    expect(stateOf(ana)).toEqual(before);
  });

  test('an opening that loops still seats the player', () => {
    expect(withRules([{ on: 'enter', do: 'MOVE(HERE)' }]).opening).toMatch(/limit of 10,000 steps.*> hall/s);
  });

  test('text cannot grow without bound', () => {
    const ana = withRules([{ on: 'grow', do: "SET(ME, 'word', 'x' + GET(ME, 'word') + GET(ME, 'word'))" }]);
    expect(ana.say('grow,'.repeat(20))).toContain('limit of 16,384 characters');
  });

  test('copies are capped, and one that is used up leaves nothing behind', () => {
    const ana = withRules([{ on: 'pick', do: "SPAWN(fig, ME); SET(fig, 'ripe', TRUE)" }]);
    const before = stateOf(ana);
    ana.play('pick, eat fig');
    expect(stateOf(ana)).toEqual(before);
    expect(ana.play('pick,'.repeat(101))).toMatchObject({
      ok: false,
      text: expect.stringContaining('which is the limit'),
    });
    expect(ana.holding()).toHaveLength(100);
  });

  test('nothing goes inside itself', () => {
    const ana = withRules([{ on: 'fold', do: 'PUT(box, coin)' }]);
    expect(ana.play('get all, put box in box').ok).toBe(false);
    ana.play('put coin in box, fold');
    expect(ana.holding()).toEqual(['box']);
  });
});

describe('several players', () => {
  test('no rule takes another player as its target', () => {
    const ana = withRules([
      { on: 'curse', do: "SET(AT(coin), 'score', -5); PUT(box, AT(coin)); SPILL(AT(coin)); PUT(AT(coin), loft)" },
    ]);
    const bo = sit(ana.game, 'Bo');
    bo.play('get coin');
    const before = stateOf(ana);
    ana.play('curse');
    expect(stateOf(ana)).toEqual(before);
  });

  test('the room sees a command that rules answered, if it changed something', () => {
    const count = "SET(ME, 'count', GET(ME, 'count') + 1)";
    const ana = withRules([
      { on: 'polish', at: 'coin', do: count },
      { on: 'pry up boards', do: count },
      { on: 'muse', do: "SAY('Hm.')" },
    ]);
    sit(ana.game, 'Bo');
    expect(ana.play('polish coin, pry up boards, muse').onlookerMessages.map(({ richText }) => richText)).toEqual([
      'Ana polishes the coin.\n',
      'Ana pries up boards.\n',
    ]);
  });

  test('a lock written as HAS(ME, key) admits the party', () => {
    const ana = withRules([], { rooms: { ...rooms, hall: { exits: { north: { to: 'loft', if: 'HAS(ME, coin)' } } } } });
    const bo = sit(ana.game, 'Bo');
    expect(bo.play('north').ok).toBe(false);
    ana.play('get all, put coin in box');
    fallAsleep(ana.game, ana.id);
    expect(bo.play('north').ok).toBe(true);
  });

  test('each starts with their own copy of what is carried, once, and it goes when they do', () => {
    const ana = withRules([{ on: 'enter', at: 'loft', do: "END('lost')" }], {
      things: { ...things, cap: { carried: true, props: portable } },
    });
    const bo = sit(ana.game, 'Bo');
    ana.play('north');
    respawn(ana.game, ana.id);
    expect([ana.holding(), bo.holding()]).toEqual([[], ['cap']]);
    bo.play('get coin');
    remove(bo.game, bo.id);
    expect(ana.say('look')).toContain('Items: box, cap, coin\n');
  });

  test('coming and going does not pile up starting items', () => {
    const ana = withRules([], { things: { cap: { carried: true, props: portable } } });
    for (let visit = 0; visit < 3; visit++) {
      const bo = sit(ana.game, 'Bo');
      bo.play('drop cap');
      remove(bo.game, bo.id);
    }
    expect([ana.holding(), ana.state().room.items]).toEqual([['cap'], []]);
  });

  test('one who is killed by a foe leaves their things in the last safe room', () => {
    const ana = withRules([], {
      player: { strength: 1 },
      things: { ...things, bear: { kind: 'character', in: 'loft', props: { strength: 50, hostile: true } } },
    });
    expect(ana.play('get coin, north, attack bear, look').ending).toBe('lost');
    expect(ana.game.place('coin')).toBe('hall');
  });
});
