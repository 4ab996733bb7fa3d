import { describe, expect, test } from 'vitest';
import { mistakesIn } from '../../server/checker/mistakes/index.ts';
import { BUNDLED_MAPS } from '../../server/cli/paths.ts';
import { findWorlds, loadWorld } from '../../server/formats/load.ts';
import { load, loadFiles, SAMPLES } from '../formats/support.ts';

const ROOMS = { a: { exits: { north: 'b' } }, b: { exits: { south: 'a' } } };
const portable = { portable: true };

/** Each as "CODE at TEXT: MESSAGE", where TEXT is what the diagnostic points at. */
function found(loaded, verdict = 'winnable') {
  expect(loaded.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return mistakesIn(loaded, verdict).map(({ code, path, offset, message }) => {
    const place = loaded.placeOf(path, offset);
    return `${code} at ${place.source.text.slice(place.offset).split('\n')[0]}: ${message}`;
  });
}

const mistakes = (more, verdict) => found(load({ rushlight: 1, start: 'a', rooms: ROOMS, ...more }), verdict);
const rules = (...list) => ({ rules: list });
const one = (pattern) => [expect.stringMatching(pattern)];

describe('a flag', () => {
  const pushing = { on: 'push', if: "GET(GAME, 'opened')" };
  const setting = (effect) => rules({ on: 'pull', do: effect }, pushing);

  test.each([
    [setting("SET(GAME, 'opend', 1)"), /^never-set at GET\(GAME, 'opened'\).*slip for "opend"/],
    [setting("SET(GAME, 'Opened', 1)"), /^never-set.*slip for "Opened"/],
    [setting("SET(ME, 'opened', 1)"), /^never-set.*read from GAME here.*such as ME/],
    [{ rushlight: 2, goals: [{ text: 'Win', done: "GET(ME, 'x')" }] }, /^never-set at GET\(ME/],
    [{ rushlight: 2, rooms: { a: { dark: "NOT GET(a, 'sunny')" } } }, /^never-set at GET\(a/],
    [{ rushlight: 2, rooms: { a: { text: [{ if: "GET(a, 'wet')", text: 'Wet.' }] } } }, /^never-set at GET\(a/],
    [
      { player: { poor: true }, ...rules({ on: 'beg', if: "GET(ME, 'poor')", do: "SET(ME, 'por', 0)" }) },
      /^likely-typo at SET.*"poor"/,
    ],
    [
      { things: { box: { in: 'a', props: { locked: true } } }, ...rules({ on: 'kick', do: "SET(box, 'lokced', 0)" }) },
      /^likely-typo.*"locked"/,
    ],
  ])('is named when it can never be what is meant %#', (world, pattern) => {
    expect(mistakes(world)).toEqual(one(pattern));
  });

  test.each([
    setting("SET(GAME, 'opened', 1)"),
    setting("SET(GET(ME, 'target'), 'opened', 1); SET(ME, 'target', GAME)"),
    rules({ on: 'push', if: "GET(ME, 'frozen')", do: "SET(ME, 'looked', 1); SET(GAME, 'hit', 1)" }),
    { player: { seen1: 1 }, ...rules({ on: 'push', if: "GET(ME, 'seen1')", do: "SET(ME, 'seen2', 1)" }) },
    {
      rushlight: 2,
      things: { cat: { in: 'a', topics: [{ about: ['it'], text: 'So.', do: "SET(GAME, 'opened', 1)" }] } },
      ...rules(pushing),
    },
    { rooms: { a: { exits: { if: 'do' }, props: { done: "GET(ME, 'x')" } }, do: {} } },
  ])('is not when it can %#', (world) => {
    expect(mistakes(world)).toEqual([]);
  });
});

describe('a property that does nothing', () => {
  const box = (props, more) => ({ things: { box: { in: 'a', props } }, ...more });

  test.each([
    [box({ takeable: true }), /"takeable".*is "portable"/],
    [{ rushlight: 2, rooms: { a: { props: { dark: true } } } }, /"dark".*beside a room's "props"/],
    [{ rooms: { a: { props: { locked: true } } } }, /"locked".*only on doors and items/],
    [
      box({}, rules({ on: 'paint', do: "SET(box, 'name', 'red box')" })),
      /^inert-property at SET.*no rule can change it/,
    ],
  ])('is named %#', (world, pattern) => {
    expect(mistakes(world)).toEqual(one(pattern));
  });

  test.each([
    box({ openable: true }, { rushlight: 2 }),
    box({ closed: true }, rules({ on: 'shake', if: "GET(box, 'closed')" })),
    box({ colour: 'red', speech: 'Creak.' }),
  ])('is not when the engine or a rule reads it, or it is plainly a note %#', (world) => {
    expect(mistakes(world)).toEqual([]);
  });
});

describe('a rule that cannot fire', () => {
  const ghost = (thing, ...more) => ({ things: { ghost: thing }, ...rules({ on: 'pat X', at: 'ghost' }, ...more) });
  const living = (...list) => ({ rushlight: 2, rules: list });

  test.each([
    [living({ on: ['hum', 'each turn'] }), /^never-fires at "each turn".*The trigger is "every turn"/],
    [rules({ on: 'start', at: 'b' }), /^never-fires.*start elsewhere/],
    [ghost({}), /^never-fires at "pat X".*no rule brings it/],
    [ghost({ in: 'a', props: { hidden: true } }), /^never-fires.*no rule reveals it/],
    [
      rules({ on: "'dial *'", do: "REFUSE('No.')" }, { on: 'dial 417', at: 'a' }),
      /^never-fires at "dial 417".*earlier rule/,
    ],
    [rules({ on: 'get', do: "SAY('No.')" }, { on: 'after get' }), /^never-fires at "after get".*never succeeds/],
    [
      living({ on: 'start', do: "START('bom', 3)" }, { on: 'timer bomb' }),
      /^never-fires at "timer bomb".*starts "bom"/,
    ],
    [living({ on: 'start', do: "START('bomb', 3)" }), /^never-fires at START.*no rule is on "timer bomb"/],
    [living({ on: 'before', if: "WAY = 'nroth'" }), /^never-true at 'nroth'.*"north"/],
    [living({ on: 'before', if: "'take' != VERB" }), /^never-true at 'take'.*"get"/],
    [living({ on: "'say *'", if: "WORDS = 'Open'" }), /^never-true.*lower case/],
    [rules({ on: 'go north', do: "REFUSE('No.')" }), /^bypassed-phrase at "go north"/],
    [
      { things: { egg: { in: 'a', props: portable } }, ...rules({ on: 'take egg', do: "END('lost')" }) },
      /^bypassed-phrase.*"at": "egg"/,
    ],
  ])('is named %#', (world, pattern) => {
    expect(mistakes(world)).toEqual(one(pattern));
  });

  test.each([
    rules({ on: "'every turn'" }),
    living({ on: 'every turn' }, { on: 'tick' }, { on: 'start', do: "START('Bomb', 3)" }, { on: 'timer bomb' }),
    living({ on: 'before', if: "VERB = 'go' AND WAY = 'north' OR VERB = 'hum'" }, { on: 'hum' }),
    ghost({}, { on: 'wail', do: 'PUT(ghost, HERE)' }),
    ghost({ carried: true }),
    { ...ghost({ route: ['a', 'b'] }), rushlight: 2 },
    ghost({ in: 'a', props: { hidden: true } }, { on: 'peer', do: "SET(ghost, 'hidden', 0)" }),
    rules({ on: 'dial 417', do: 'STOP' }, { on: "'dial *'", do: "REFUSE('No.')" }),
    rules({ on: 'hum', once: true, do: 'STOP' }, { on: 'hum', at: 'a', do: 'STOP' }, { on: 'hum' }),
    rules({ on: 'hum', do: 'STOP' }, { on: ['hum', 'sing'] }),
    rules({ on: 'go north', at: 'b', do: "REFUSE('A wall.')" }),
  ])('is not when it can %#', (world) => {
    expect(mistakes(world)).toEqual([]);
  });
});

describe('a needed thing', () => {
  const anvil = (thing, ...more) => ({
    things: { anvil: { in: 'a', ...thing }, smith: { kind: 'character', in: 'b' }, cart: { in: 'a', props: portable } },
    ...rules({ on: 'forge', if: 'HAS(ME, anvil)' }, ...more),
  });
  const shop = { on: "'buy *'", if: 'AT(X) = smith', do: 'TAKE(X)' };

  test.each([
    [anvil({}), /^cannot-be-carried at anvil\).*not portable/],
    [anvil({}, shop, { on: 'drag', do: 'PUT(anvil, HERE)' }), /^cannot-be-carried/],
    [
      {
        rooms: { a: { exits: { up: { to: 'a', keys: ['Iron key'] } } } },
        things: { k: { name: 'iron key', in: 'a' } },
      },
      /^cannot-be-carried at "Iron key"/,
    ],
    [{ things: { box: { in: 'a', props: { locked: true, key: 'kye' } } } }, /^missing-item at "kye"/],
  ])('is named when it cannot be carried %#', (world, pattern) => {
    expect(mistakes(world)).toEqual(one(pattern));
  });

  test.each([
    anvil({ props: portable }),
    anvil({ carried: true }),
    anvil({ in: 'cart' }),
    anvil({ in: 'smith' }, shop),
    anvil({}, shop, { on: 'sell', do: 'PUT(anvil, smith)' }),
    anvil({}, { on: 'heave X', do: 'PUT(X, ME)' }),
    anvil({}, { on: 'unbolt', do: "SET(anvil, 'portable', TRUE)" }),
  ])('is not when it can %#', (world) => {
    expect(mistakes(world)).toEqual([]);
  });
});

describe('a price', () => {
  const EARN = "SET(ME, 'coins', GET(ME, 'coins') + 3)";
  const town = (earning, prices, ...more) => ({
    things: {
      purse: { in: 'a', props: portable },
      grocer: { kind: 'character', in: 'b' },
      ...Object.fromEntries(Object.entries(prices).map(([id, price]) => [id, { in: 'grocer', props: { price } }])),
    },
    ...rules(
      earning,
      {
        on: "'buy *'",
        if: "AT(X) = grocer AND GET(ME, 'coins') >= GET(X, 'price')",
        do: "SET(ME, 'coins', GET(ME, 'coins') - GET(X, 'price')); TAKE(X)",
      },
      ...more,
    ),
  });
  const purse = { on: 'after get', at: 'purse', do: `${EARN}; PUT(purse, NOWHERE)` };

  test.each([
    purse,
    { on: 'beg', once: true, do: EARN },
    { on: 'beg', if: "NOT GET(GAME, 'paid')", do: `SET(GAME, 'paid', TRUE); ${EARN}` },
    { on: 'beg', do: "SET(ME, 'coins', 3)" },
  ])('is named when it is more than can ever be had %#', (earning) => {
    expect(mistakes(town(earning, { ham: 4 }))).toEqual(
      one(/^price-too-high at GET\(ME.*"ham" needs "coins" to be 4.*more than 3/),
    );
    expect(mistakes(town(earning, { ham: 3 }))).toEqual([]);
  });

  test('is named however its test is written', () => {
    const gate = (condition) => mistakes(town(purse, { ham: 1 }, { on: 'bribe', if: condition }));
    for (const condition of [
      "GET(ME, 'coins') > 3",
      "4 <= GET(ME, 'coins')",
      "GET(ME, 'coins') < 4",
      "GET(ME, 'coins') = 4",
    ]) {
      expect(gate(condition), condition).toEqual(one(/to be 4/));
    }
    for (const condition of ["GET(ME, 'coins') > 2", "3 > GET(ME, 'coins')"]) expect(gate(condition)).toEqual([]);
  });

  test.each([
    [{ on: 'beg', do: EARN }],
    [purse, { on: 'wish', do: 'PUT(purse, HERE)' }],
    [{ ...purse, do: `${EARN}; IF(RAND(0, 1), STOP); PUT(purse, NOWHERE)` }],
    [purse, { on: 'invest', do: "SET(ME, 'coins', GET(ME, 'coins') * 2)" }],
    [purse, { on: 'haggle', do: "SET(ham, 'price', 1)" }],
  ])('is not when more may be had, or it may fall %#', (earning, ...more) => {
    expect(mistakes(town(earning, { ham: 4 }, ...more))).toEqual([]);
  });

  test('two that cannot both be paid are named only in a world that was not won', () => {
    const world = town(purse, { ham: 2, jam: 2 });
    expect(mistakes(world, 'unknown')).toEqual(one(/^price-too-high.*only ever 3.*2 for "ham" and 2 for "jam"/));
    expect(mistakes(world, 'winnable')).toEqual([]);
  });
});

test("an importer's rules are never blamed, but a rules file's are", () => {
  const content = SAMPLES.castle.content;
  expect(found(load(content))).toEqual([]);
  const amended = loadFiles({ 'w.json': content, 'w.rules.json': rules({ on: 'bow', if: "GET(ME, 'is_roayl')" }) });
  expect(found(amended)).toEqual(one(/^never-set.*"is_royal"/));
});

test.each(findWorlds(BUNDLED_MAPS).worlds)('$id has none', ({ path }) => {
  expect(found(loadWorld(path))).toEqual([]);
});
