import stringWidth from 'string-width';
import { expect, it } from 'vitest';
import { alone, sit, worldOf } from '../support/table.ts';

const house = worldOf({
  rooms: {
    Yard: { exits: { north: 'Hall', west: 'Lane', up: 'Loft' } },
    Hall: { exits: { south: 'Yard', east: 'Pit', north: { to: 'Lane', door: 'gate' } } },
    Loft: { exits: { down: 'Yard' } },
    Pit: {},
    Lane: {},
  },
  things: { gate: { kind: 'door', props: { locked: true } } },
});

function explorer() {
  const ana = alone(house);
  sit(ana.game, 'Bo');
  ana.play('up. down. north. east');
  return ana;
}

it('draws you, companions, locks and one-way passages, and notes the other ways', () => {
  expect(explorer().say('map')).toMatchInlineSnapshot(`
    "              #
     [Loft ]   [Hall ]-->[@Pit ]
             .    |
             ? [+Yard]

    Key: @ you, + others, # locked, ? unexplored, < > ^ v one way, : . see below
    Yard: up to Loft.
    Loft: down to Yard.
    Bo is at Yard.
    "
  `);
});

it('gives a screen reader sentences, starting from here', () => {
  const ana = explorer();
  ana.interpreter.screenReader = true;
  expect(ana.say('map')).toMatchInlineSnapshot(`
    "Pit. You are here. No exits.
    Yard. Present: Bo. Exits: north to Hall; west (unexplored); up to Loft.
    Hall. Exits: south to Yard; east to Pit (one way); north (locked, unexplored).
    Loft. Exits: down to Yard.
    "
  `);
});

it('fits a wide world with long names into 80 columns, around the player', () => {
  const room = (i) => ({
    name: `${i} 長い長い廊下 of the winter palace`,
    seen: true,
    exits: { east: `r${(i + 1) % 30}`, west: `r${(i + 29) % 30}` },
  });
  const ana = alone(worldOf({ rooms: Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`r${i}`, room(i)])) }));
  ana.play('e. e. e');
  const text = ana.say('map');
  expect(text).toMatch(/^-\[1 .*\[@3 .*\[5 [^[]*\]-$/m);
  expect(text).toContain('25 more rooms');
  expect(Math.max(...text.split('\n').map((line) => stringWidth(line)))).toBeLessThan(80);
});
