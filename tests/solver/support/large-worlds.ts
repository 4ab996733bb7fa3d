// Worlds that are large, or built to explode a search.
import { chooser } from './random-worlds.ts';

const range = (length) => Array.from({ length }, (_, index) => index);
const WIN = "END('won')";

/** Rooms r0 to rN in rows of `side`, each joined to its neighbours. */
export function grid(side, rows = side) {
  const rooms = {};
  for (const index of range(side * rows)) {
    const [column, row] = [index % side, Math.floor(index / side)];
    const ways = {
      north: row > 0 && index - side,
      south: row < rows - 1 && index + side,
      west: column > 0 && index - 1,
      east: column < side - 1 && index + 1,
    };
    const exits = Object.entries(ways).flatMap(([name, to]) => (to === false ? [] : [[name, `r${to}`]]));
    rooms[`r${index}`] = { exits: Object.fromEntries(exits) };
  }
  return rooms;
}

export function plain(side, rows = side) {
  return { rooms: grid(side, rows), rules: [{ on: 'enter', at: `r${side * rows - 1}`, do: WIN }] };
}

/** Each row of the grid is locked off, and its key lies somewhere in the rows before. */
export function keysAndLocks(side, rows) {
  const { rooms, rules } = plain(side, rows);
  const things = {};
  for (const row of range(rows - 1)) {
    things[`key${row}`] = { in: `r${(row * 7919 + 5) % ((row + 1) * side)}`, props: { portable: true } };
    things[`junk${row}`] = { in: `r${row * side}`, props: { portable: true } };
    for (const column of range(side)) {
      const { exits } = rooms[`r${row * side + column}`];
      exits.south = { to: exits.south, keys: [`key${row}`] };
    }
  }
  return { rooms, things, rules };
}

/** `goal` is 'carry' them home, 'store' them in a chest, or 'score' their value. */
export function treasures(side, count, goal) {
  const ids = range(count).map((index) => `gem${index}`);
  const place = (index) => `r${(index * 7919 + 11) % (side * side)}`;
  const things = Object.fromEntries(
    ids.map((id, index) => [id, { in: place(index), props: { portable: true, value: 1 } }]),
  );
  things.chest = { in: 'r0', props: { container: true } };
  const allIn = (holder) => ids.map((id) => `HAS(${holder}, ${id})`).join(' AND ');
  const rule = {
    carry: { on: 'enter', at: 'r0', if: allIn('ME') },
    store: { on: 'after put', if: allIn('chest') },
    score: { on: 'enter', at: 'r0', if: `SCORE() >= ${count}` },
  }[goal];
  return { rooms: grid(side), things, rules: [{ ...rule, do: WIN }] };
}

/** Levers that each flip two lamps, and a win that wants an odd number lit. It cannot be won, and nothing shows it. */
export function levers(count) {
  const lamp = (index) => `GET(GAME, 'lamp${index % count}')`;
  const flip = (index) => `SET(GAME, 'lamp${index % count}', 1 - ${lamp(index)})`;
  const rules = range(count).map((index) => ({ on: `pull lever ${index}`, do: `${flip(index)}; ${flip(index + 1)}` }));
  return {
    rooms: grid(2),
    rules: [...rules, { on: 'pray', if: `${range(count).map(lamp).join(' + ')} = 1`, do: WIN }],
  };
}

/**
 * Twenty rooms with five suspects on rounds of different lengths, a chain of questions and finds, a dark cellar and a
 * lamp with little oil, a shutter on a timer, a dog to lead, a code to dial, and a boat that comes late.
 */
export function mystery(seed) {
  const { pick, between } = chooser(seed);
  const rooms = grid(5, 4);
  for (const room of Object.values(rooms)) room.text = 'A room.';
  const room = () => `r${between(0, 19)}`;
  const round = (length) => {
    const out = [room()];
    while (out.length < length) out.push(pick([out.at(-1), ...Object.values(rooms[out.at(-1)].exits)]));
    return [...out, ...out.slice(1, -1).reverse()];
  };
  const item = (place, props) => ({ in: place, props: { portable: true, ...props } });
  const knows = (step) => `GET(GAME, 'fact${step}')`;
  const suspects = ['abbot', 'baker', 'colonel', 'doctor', 'earl'];
  const things = {
    lamp: item(room(), { lightable: true, fuel: 12 }),
    chest: { in: 'cellar', props: { container: true, openable: true, closed: true } },
    ledger: item('chest'),
    chalk: { in: 'cellar', text: 'It reads 417.' },
    safe: { in: 'strongroom', props: { container: true, locked: true } },
    will: item('safe'),
    lever: { in: 'r3' },
    dog: { kind: 'character', in: room() },
    bone: item(room()),
    earth: { in: room() },
    knife: item(undefined),
    boat: {},
  };
  for (const [index, id] of suspects.entries()) {
    const route = round(3 + index);
    const topics = range(4).map((idle) => ({
      about: [`gossip${idle}`],
      text: 'Hm.',
      do: `SET(${id}, 'said${idle}', 1)`,
    }));
    things[id] = { kind: 'character', in: route[0], route, topics };
  }
  const rules = [];
  for (const step of range(16)) {
    const needs = [
      step > 0 && knows(step - 1),
      step % 4 === 1 && `HAS(ME, find${step})`,
      step === 8 && 'HAS(ME, ledger)',
    ];
    const fact = { if: needs.filter(Boolean).join(' AND ') || undefined, do: `SET(GAME, 'fact${step}', TRUE)` };
    things[`find${step}`] = item(room());
    if (step % 4 === 3) rules.push({ on: 'search X', at: `find${step}`, ...fact });
    else things[pick(suspects)].topics.push({ about: [`matter${step}`], text: 'Well.', ...fact });
  }
  rooms.r15.exits.down = 'cellar';
  rooms.r9.exits.in = { to: 'strongroom', if: "GET(GAME, 'raised')" };
  rooms.cellar = { dark: true, exits: { up: 'r15' } };
  rooms.strongroom = { exits: { out: 'r9' } };
  rules.push(
    { on: 'pull X', at: 'lever', do: "SET(GAME, 'raised', TRUE); START('shutter', 3)" },
    { on: 'timer shutter', do: "SET(GAME, 'raised', FALSE)" },
    { on: 'before', at: 'r9', if: "WAY = 'in' AND AT(colonel) = HERE", do: "REFUSE('Not while he looks.')" },
    {
      on: "'dial *'",
      at: 'safe',
      if: 'WORDS = 417',
      clue: 'chalk',
      hint: 'Safes have numbers.',
      do: "SET(safe, 'locked', FALSE)",
    },
    { on: 'give', at: 'dog', if: 'X = bone', do: "PUT(bone, NOWHERE); SET(dog, 'follows', ME)" },
    { on: 'dig X', at: 'earth', if: 'AT(dog) = HERE', once: true, do: 'PUT(knife, HERE)' },
    {
      on: 'accuse X',
      at: 'earl',
      if: `${knows(15)} AND HAS(ME, will) AND HAS(ME, knife)`,
      once: true,
      do: "START('boat', 20)",
    },
    { on: 'timer boat', do: 'PUT(boat, r0)' },
    { on: 'board X', at: 'boat', do: WIN },
    { on: 'tick', do: "SET(GAME, 'hour', GET(GAME, 'hour') + 1); IF(RAND(1, 9) = 1, SAY('A gull cries.'))" },
  );
  const goals = [
    { text: 'Find the will', done: 'HAS(ME, will)' },
    { text: 'Catch the boat', done: 'AT(boat) = r0', if: knows(15) },
  ];
  return { rushlight: 2, start: 'r0', rooms, things, rules, goals };
}
