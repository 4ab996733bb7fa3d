// Worlds that are large, or built to explode a search.

const range = (length) => Array.from({ length }, (_, index) => index);
const WIN = "END('won')";

/** Rooms r0 to rN in rows of `side`, each joined to its neighbours. */
function grid(side, rows = side) {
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
