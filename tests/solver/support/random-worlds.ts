// Small worlds made from a seed, with every feature that could tempt the solver into pruning too much.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

export function chooser(seed) {
  const generator = mersenne(seed);
  const between = (least, most) => uniformInt(generator, least, most);
  return {
    between,
    pick: (choices) => choices[between(0, choices.length - 1)],
    chance: (percent) => between(1, 100) <= percent,
    some: (least, most, make) => Array.from({ length: between(least, most) }, make),
  };
}

export function randomWorld(seed) {
  const { between, pick, chance, some } = chooser(seed);
  const roomIds = ['hall', 'yard', 'loft', 'crypt'].slice(0, between(2, 4));
  const items = ['key', 'bun', 'orb'].slice(0, between(1, 3));
  const room = () => pick(roomIds);
  const item = () => pick(items);
  const things = { gate: { kind: 'door', props: { locked: chance(70), key: item() } } };
  if (chance(35)) {
    const props = { container: true, locked: chance(50), key: item(), portable: chance(30) };
    things.box = { in: room(), props };
  }
  if (chance(30)) things.troll = { kind: 'character', in: room(), props: { hostile: chance(50) } };
  const holders = ['box', 'troll'].filter((id) => things[id]);
  for (const id of items) {
    const props = { portable: chance(90), hidden: chance(8), value: between(0, 1), fragile: chance(30) };
    props[pick(['food', 'weapon', 'wearable', 'lightable', 'plain', 'plain'])] = true;
    things[id] = {
      name: chance(10) ? 'key' : id,
      aliases: [`old ${id}`],
      carried: chance(5),
      in: pick([room(), room(), room(), room(), ...holders, undefined]),
      props,
    };
  }
  const place = () => pick([room(), 'ME', 'HERE', ...holders]);

  const atom = () =>
    pick([
      () => `HAS(ME, ${item()})`,
      () => `HAS(ME, ${item()})`,
      () => `HAS(ME, ${item()})`,
      () => `HAS(${place()}, ${item()})`,
      () => `AT(${item()}) = ${pick([place(), 'NOWHERE'])}`,
      () => `HERE = ${room()}`,
      () => `GET(${pick(['GAME', 'ME', 'HERE'])}, 'flag')`,
      () => `GET(GAME, 'count') ${pick(['=', '>', '<'])} ${between(1, 2)}`,
      () => `GET(${item()}, '${pick(['worn', 'lit'])}')`,
      () => pick([`SCORE() > ${between(0, 1)}`, `ANY(ME, 'weapon')`, `FIND(HERE, '${item()}')`, 'PLAYERS(HERE) > 0']),
    ])();
  const literal = () => (chance(25) ? `NOT ${atom()}` : atom());
  const condition = () => some(1, 2, literal).join(pick([' AND ', ' AND ', ' OR ']));
  const action = (subject) =>
    pick([
      () => `PUT(${subject()}, NOWHERE)`,
      () => `PUT(${subject()}, ${place()})`,
      () => `SET(gate, 'locked', ${pick(['TRUE', 'FALSE'])})`,
      () => `SET(${pick(['GAME', 'ME', 'HERE'])}, 'flag', ${between(0, 1)})`,
      () => `IF(GET(GAME, 'count') < 3, SET(GAME, 'count', GET(GAME, 'count') + 1))`,
      () => `IF(NOT GET(GAME, 'minted'), SET(GAME, 'minted', 1); SPAWN(${item()}, ${pick(['ME', room()])}))`,
      () => `SET(${item()}, 'hidden', FALSE)`,
      () => `IF(${literal()}, END('lost'))`,
      () => pick([`MOVE(${room()}, 3)`, `TAKE(${subject()})`, `SPILL(${pick(['ME', ...holders])})`]),
      () => pick(['STOP()', "REFUSE('No.')", "SAY('Hm.')", `FREEZE(${between(0, 1)})`]),
    ])();
  const rule = (effect) => {
    const verbs = ['get', 'drop', 'use', 'after get', 'after drop', 'after give', 'after eat', 'rub X', 'lift *'];
    const on = pick(['enter', 'enter', 'enter', 'leave', 'pray', 'pray', 'dig', 'go', ...verbs]);
    const hasX = verbs.includes(on);
    const test = [hasX && chance(40) && `X = ${item()}`, chance(75) && `(${condition()})`].filter(Boolean);
    return {
      on,
      at: pick([room(), room(), room(), item(), undefined]),
      if: test.join(' AND ') || undefined,
      do: effect ?? some(1, 2, () => action(() => (hasX && chance(50) ? 'X' : item()))).join('; '),
      else: chance(25) ? 'Not now.' : undefined,
      once: pick([true, 'player', undefined, undefined]),
    };
  };

  const exitTo = (to) => ({ to, ...pick([{}, {}, {}, { door: 'gate' }, { keys: [item()] }, { if: condition() }]) });
  const rooms = Object.fromEntries(roomIds.map((id) => [id, { exits: {} }]));
  for (const [index, id] of roomIds.slice(1).entries()) {
    const from = roomIds[between(0, index)];
    rooms[from].exits[id] = exitTo(id);
    if (chance(65)) rooms[id].exits[from] = exitTo(from);
  }
  const wayOut = { on: 'enter', at: roomIds.at(-1), if: condition(), do: "END('won')" };
  const rules = some(0, 4, () => rule());
  rules.splice(between(0, rules.length), 0, chance(60) ? wayOut : rule("END('won')"));
  return { rooms, things, rules };
}

/** One of those, with some of version 2 laid over it: darkness, fuel, lids, routes, followers, topics and clocks. */
export function livingWorld(seed) {
  const { rooms, things, rules } = randomWorld(seed);
  const { between, pick, chance, some } = chooser(seed + 1_000_000);
  const roomIds = Object.keys(rooms);
  const items = ['key', 'bun', 'orb'].filter((id) => things[id]);
  const room = () => pick(roomIds);
  const item = () => pick(items);
  const win = rules.find((rule) => rule.do === "END('won')");
  // Otherwise few could be won.
  if (chance(70)) Object.assign(win, { on: 'rejoice', at: pick([undefined, undefined, room()]), if: undefined });
  const flag = "GET(GAME, 'flag')";
  const demand = (condition) => {
    win.if = chance(50) && win.if ? `(${win.if}) AND ${condition}` : condition;
  };
  const change = () =>
    pick([
      `SET(GAME, 'flag', ${between(0, 1)})`,
      `SET(gate, 'locked', ${between(0, 1)})`,
      `PUT(${item()}, ${pick([room(), 'HERE', 'NOWHERE'])})`,
      `MOVE(${room()}, 3)`,
      "END('lost')",
    ]);
  const troll = () => {
    things.troll ??= { kind: 'character', in: room(), props: {} };
    return things.troll;
  };
  const features = [
    function darkness() {
      rooms[room()].dark = pick([true, true, `NOT ${flag}`, `HAS(ME, ${item()})`]);
      const fuel = pick([{}, { fuel: between(0, 4) }]);
      Object.assign(things[item()].props, { lightable: chance(80), lit: chance(25), ...fuel });
      demand(pick([`HAS(ME, ${item()})`, 'NOT DARK(HERE)', `NOT DARK(${room()})`, `DARK(${room()})`]));
    },
    function lid() {
      things.box ??= { in: room(), props: { container: true, key: item() } };
      Object.assign(things.box.props, { openable: chance(80), closed: chance(80) });
      Object.assign(things.gate.props, { openable: chance(50), closed: chance(50) });
      things[item()].in = 'box';
      demand(pick([`HAS(ME, ${item()})`, "GET(gate, 'closed')", "NOT GET(box, 'closed')", "GET(box, 'locked')"]));
    },
    function route() {
      pick([troll(), troll(), things[item()]]).route = some(1, 3, room);
      if (chance(30)) rules.push({ on: 'pray', do: "SET(troll, 'halted', 1)" });
      demand(`AT(troll) ${pick(['=', '=', '!='])} ${pick(['HERE', room()])}`);
    },
    function follower() {
      troll().topics = [
        { about: ['rain'], text: 'Wet.', do: "SET(troll, 'follows', ME)", if: pick([undefined, flag]) },
      ];
      if (chance(40)) things[item()].props.follows = 'troll';
      demand(`AT(${pick(['troll', item()])}) = ${pick(['HERE', room()])}`);
    },
    function topics() {
      const topic = () => ({
        about: [pick(['rain', 'old rain'])],
        text: 'Hm.',
        if: pick([undefined, flag, `HAS(ME, ${item()})`]),
        do: pick([undefined, change(), "SET(GAME, 'told', 1)", "SET(GAME, 'told', 1)"]),
        once: chance(40),
      });
      troll().topics = some(1, 3, topic);
      demand("GET(GAME, 'told')");
    },
    function timer() {
      const start = `SET(GAME, 'flag', 1); START('bell', ${between(1, 3)})`;
      rules.push({
        on: pick(['start', 'dig', 'after get']),
        at: pick([undefined, room()]),
        do: start,
        once: chance(60),
      });
      rules.push({
        on: 'timer bell',
        at: pick([undefined, room(), item()]),
        do: pick([change(), "SET(GAME, 'flag', 0)"]),
      });
      if (chance(20)) rules.push({ on: 'pray', do: "CANCEL('bell')" });
      demand(pick([flag, `${flag} AND ${items.map((id) => `HAS(ME, ${id})`).join(' AND ')}`]));
    },
    function ticks() {
      const count = `IF(GET(GAME, 'count') < 3, SET(GAME, 'count', GET(GAME, 'count') + 1), ${change()})`;
      const at = pick([undefined, room(), item()]);
      rules.push({
        on: pick(['tick', 'every turn', 'before']),
        at,
        if: pick([undefined, 'PLAYERS(HERE) > 0']),
        do: count,
      });
      demand(`GET(GAME, 'count') ${pick(['=', '<'])} ${between(1, 3)}`);
    },
    function watcher() {
      const seen = pick([
        `VERB = '${pick(['get', 'eat', 'wait', 'go'])}'`,
        "VERB != 'go'",
        `WAY = '${room()}'`,
        `X = ${item()}`,
      ]);
      rules.push({
        on: pick(['before', 'every turn']),
        at: pick([undefined, room()]),
        if: seen,
        do: pick([change(), "REFUSE('No.')", "SET(GAME, 'flag', 1)"]),
      });
      if (chance(50)) demand(flag);
    },
    function code() {
      const test = () => pick(['WORDS = 7', "WORDS = 'rain'", 'WORDS > 7', 'WORDS != 8']);
      if (chance(50)) rules.push({ on: "'dial *'", if: test(), do: "REFUSE('No.')" });
      rules.push({ on: "'dial *'", at: pick([room(), item()]), if: test(), do: "SET(GAME, 'dialled', 1)" });
      demand("GET(GAME, 'dialled')");
    },
  ];
  for (const feature of new Set(some(1, 3, () => pick(features)))) feature();
  return { rushlight: 2, rooms, things, rules };
}

/** One of the first kind, with some of version 3 laid over it, and with places, things and codes that are computed. */
export function companyWorld(seed) {
  const { rooms, things, rules } = randomWorld(seed);
  const { between, pick, chance, some } = chooser(seed + 2_000_000);
  const world = { rushlight: 3, rooms, things, rules };
  const room = () => pick(Object.keys(rooms));
  const item = () => pick(['key', 'bun', 'orb'].filter((id) => things[id]));
  const win = rules.find((rule) => rule.do === "END('won')");
  // Otherwise few could be won.
  if (chance(75)) Object.assign(win, { on: 'rejoice', at: pick([undefined, undefined, room()]), if: undefined });
  const demand = (condition) => {
    win.if = chance(50) && win.if ? `(${win.if}) AND ${condition}` : condition;
  };
  const change = () =>
    pick([
      'GAME.flag = 1',
      'ME.flag = 1',
      'HERE.flag = 1',
      `PUT(${item()}, ${pick(['ME', 'HERE'])})`,
      `MOVE(${room()}, 3)`,
      'gate.locked = 0',
    ]);
  const changed = () => pick(['GAME.flag', 'ME.flag', `${room()}.flag`, `HAS(ME, ${item()})`, `HERE = ${room()}`]);
  const troll = () => {
    things.troll ??= { kind: 'character', in: room(), props: {} };
    return things.troll;
  };

  const features = [
    function roles() {
      const role = () => ({ start: pick([undefined, room()]), props: { flag: between(0, 1) } });
      world.roles = { cook: role(), page: role() };
      if (chance(30)) Object.assign(things[item()], { carried: pick(['cook', 'page']), in: undefined });
      const isRole = () => `ROLE(ME) ${pick(['=', '!='])} '${pick(['cook', 'page'])}'`;
      rules.push({ on: 'dig', if: isRole(), do: change() });
      demand(pick([isRole(), changed(), 'ME.flag']));
    },
    function everyone() {
      const each = pick([change(), `IF(${changed()}, ${change()})`, `IF(HERE = ${room()}, GAME.flag = 1)`]);
      rules.push({ on: 'pray', at: pick([undefined, room()]), do: `FOR(${pick(['GAME', room(), item()])}, ${each})` });
      demand(changed());
    },
    function endings() {
      const ending = (outcome) => ({ title: 'So', text: 'So.', outcome });
      world.endings = { home: ending('won'), away: ending(pick(['lost', 'ended', 'won'])) };
      if (chance(80)) win.do = "FINISH('home')";
      rules.push({ on: pick(['dig', 'enter']), at: room(), if: changed(), do: "FINISH('away')" });
    },
    function score() {
      world.sharedScore = true;
      rules.push({ on: 'dig', at: room(), once: true, do: 'ME.score += 1' });
      demand(`${pick(['SCORE()', 'ME.score', 'GAME.score'])} > ${between(0, 1)}`);
    },
    function choices() {
      const choice = (more) => ({
        say: 'So.',
        text: 'Hm.',
        if: pick([undefined, undefined, changed()]),
        do: pick([undefined, change(), 'GAME.told = 1']),
        once: chance(25),
        choices: more && chance(40) ? some(1, 2, () => choice(false)) : undefined,
      });
      const topic = () => ({
        about: ['rain'],
        text: 'Wet.',
        if: pick([undefined, changed()]),
        choices: some(1, 2, () => choice(true)),
      });
      troll().topics = some(1, 2, topic);
      demand('GAME.told');
    },
    function orders() {
      troll();
      rules.push({ on: 'order', at: 'troll', if: pick(["WORDS = 'rain'", "WORDS != 'rain'"]), do: change() });
      demand(changed());
    },
    function boat() {
      const [from, to] = [room(), room()];
      things.boat = {
        in: pick([from, from, room()]),
        props: { [pick(['vehicle', 'vehicle', 'enterable'])]: true, capacity: between(0, 1) },
      };
      rooms[from].exits.across = { to, by: 'boat' };
      if (chance(40)) rules.push({ on: 'pray', do: `PUT(boat, ${pick([room(), 'HERE'])})` });
      demand(pick([`AT(boat) = ${to}`, `HERE = ${room()}`]));
    },
    function load() {
      world.player = { capacity: between(1, 2) };
      const holder = pick(['ME', room()]);
      demand(
        pick([
          `COUNT(${holder}) ${pick(['>', '=', '<'])} ${between(0, 2)}`,
          `COUNT(${holder}, 'value') > 0`,
          `HAS(ME, ${item()})`,
        ]),
      );
    },
    function swap() {
      rules.push({ on: 'dig', at: pick([undefined, room()]), do: `SWAP(${item()}, ${item()})` });
      demand(pick([`HAS(ME, ${item()})`, `AT(${item()}) = ${room()}`]));
    },
    function jump() {
      const at = room();
      const then = pick([change(), `IF(HERE = ${room()}, GAME.flag = 1)`]);
      const parts = [`GOTO(${room()})`, then];
      rules.push(...(chance(50) ? [parts.join('; ')] : parts).map((each) => ({ on: 'leap', at, do: each })));
      demand(changed());
    },
    function computed() {
      rules.push({ on: 'leap', do: pick([`MOVE(AT(${item()}), 3)`, 'MOVE(GAME.place, 3)', 'TAKE(GAME.thing)']) });
      rules.push({ on: 'dig', do: pick([`GAME.place = ${room()}`, 'GAME.place = HERE', `GAME.thing = ${item()}`]) });
      if (chance(40)) rules.push({ on: "'send *'", if: `WORDS = '${room()}'`, do: `PUT(${item()}, WORDS)` });
      demand(changed());
    },
    function code() {
      rules.push({ on: 'start', once: true, do: 'GAME.code = RAND(7, 8)' });
      rules.push({ on: "'dial *'", at: room(), if: 'WORDS = GAME.code', do: 'GAME.dialled = 1' });
      demand('GAME.dialled');
    },
  ];
  for (const feature of new Set(some(1, 3, () => pick(features)))) feature();
  return world;
}
