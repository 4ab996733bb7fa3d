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
