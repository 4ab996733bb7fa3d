// Worlds in which players get stuck.
export const WIN = "END('won')";
const portable = (place) => ({ in: place, props: { portable: true } });

/** The gate locks for good behind the first player through it. */
export const SLAM = {
  rushlight: 1,
  start: 'yard',
  rooms: {
    yard: { exits: { north: { to: 'hall', door: 'gate' }, east: 'shed' } },
    shed: { exits: { west: 'yard' } },
    hall: { exits: { south: { to: 'yard', door: 'gate' }, up: 'roof' } },
    roof: {},
  },
  things: { gate: { kind: 'door' }, rake: portable('shed') },
  rules: [
    { on: 'enter', at: 'hall', do: "SET(gate, 'locked', TRUE)" },
    { on: 'enter', at: 'roof', do: WIN },
  ],
};

/** The vault needs the key, which can be eaten, or taken down a pit with no way out. */
export const PIT = {
  rushlight: 1,
  start: 'yard',
  rooms: {
    yard: { exits: { north: { to: 'vault', keys: ['key'] }, east: 'shed', down: 'pit' } },
    shed: { exits: { west: 'yard' } },
    pit: {},
    vault: {},
  },
  things: { key: { in: 'shed', props: { portable: true, food: true } }, rake: portable('shed') },
  rules: [{ on: 'enter', at: 'vault', do: WIN }],
};
