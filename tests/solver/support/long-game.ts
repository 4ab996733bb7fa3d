// Long games, with the hazards that real ones have.
import { scottFile } from '../../formats/scott-file.ts';
import { grid } from './large-worlds.ts';

const GEMS = ['ruby', 'opal', 'jade', 'onyx', 'pearl', 'topaz', 'beryl', 'amber'];
const [HALLS, LEDGE, CAVE, LIMBO] = [20, 21, 22, 23];
const [BOOTS, PLANK, NAILS, ANVIL, GATE, ARCH, CROWN, WHEEL] = [10, 11, 12, 13, 14, 15, 16, 17];

/**
 * Eight gems lie along twenty halls, and three things can be carried. The ledge kills without boots. The anvil will not
 * go through the crack, so the gate must be opened for it. The crown is made where plank, nails and anvil all are. And
 * there are 400 turns in all.
 */
export function longGame() {
  const halls = Array.from({ length: HALLS }, (_, index) => [
    `hall ${index + 1}`,
    {
      w: index % 5 ? index : 0,
      e: (index + 1) % 5 ? index + 2 : 0,
      n: index >= 5 ? index - 4 : 0,
      s: index < 15 ? index + 6 : 0,
    },
  ]);
  halls[HALLS - 1][1].u = LEDGE;
  return scottFile({
    capacity: 3,
    rooms: [...halls, ['ledge', { d: HALLS }], ['cave'], ['limbo']],
    items: [
      ...GEMS.map((gem, index) => [`*${gem}*/${gem}/`, 2 + ((index * 7) % 19)]),
      ...[
        ['', 0],
        ['', 0],
      ],
      ...[
        ['Boots/boots/', 9],
        ['Plank/plank/', 13],
        ['Nails/nails/', LEDGE],
        ['Anvil/anvil/', CAVE],
      ],
      ...[
        ['Shut gate', 4],
        ['Arch', 0],
        ['*Crown*/crown/', 0],
        ['Wheel', LEDGE],
        ['Bench', 7],
      ],
    ],
    actions: [
      [100, '!flag 2', 'set 2, counter 400'],
      [100, '', 'decrement'],
      [100, '<= 0', '"Midnight.", end'],
      [70, `at ${LEDGE}, !carried ${BOOTS}`, '"I slip.", die'],
      [100, `at ${LIMBO}`, 'end'],
      [3, 'carried 0', '"The ruby slips out.", drop 0'],
      [100, `flag 1, present ${NAILS}, present ${ANVIL}`, `drop ${CROWN}, remove ${NAILS}`],
      [100, 'flag 1', 'clear 1'],
      ['make crown', `here 18, present ${PLANK}`, 'set 1'],
      ['go crack', `at ${CAVE}, carried ${ANVIL}`, '"Something is too big."'],
      ['go crack', `at ${CAVE}`, 'goto 16'],
      ['go crack', 'at 16', `goto ${CAVE}`],
      ['turn wheel', `here ${WHEEL}`, `swap ${GATE} ${ARCH}`],
      ['go arch', `at ${CAVE}, exists ${ARCH}`, 'goto 4'],
      ['eat plank', `carried ${PLANK}`, `remove ${PLANK}`],
      ['score', '', 'score'],
    ],
  });
}

/** The same kind of game, as an author of native worlds would write it: with doors, a chest, a lamp and a timer. */
export function longWorld() {
  const rooms = grid(5, 4);
  const portable = (place, props) => ({ in: place, props: { portable: true, ...props } });
  rooms.r19.exits.up = 'ledge';
  rooms.r15.exits.in = 'cave';
  rooms.r4.exits.down = { to: 'cellar', door: 'hatch' };
  const stored = [...GEMS, 'crown'].map((thing) => `AT(${thing}) = r0`).join(' AND ');
  return {
    rushlight: 3,
    player: { capacity: 3 },
    rooms: {
      ...rooms,
      ledge: { exits: { down: 'r19' } },
      cave: { exits: { out: { to: 'r15', if: 'NOT HAS(ME, anvil)' }, north: { to: 'r3', if: 'GAME.raised' } } },
      cellar: { dark: true, exits: { up: { to: 'r4', door: 'hatch' } } },
    },
    things: {
      ...Object.fromEntries(GEMS.map((gem, index) => [gem, portable(`r${1 + ((index * 7) % 19)}`)])),
      boots: portable('r8'),
      key: portable('chest'),
      chest: { in: 'r11', props: { container: true, openable: true, closed: true } },
      hatch: { kind: 'door', props: { locked: true, key: 'key' } },
      lamp: portable('r2', { lightable: true, fuel: 12 }),
      plank: portable('cellar'),
      nails: portable('ledge'),
      anvil: portable('cave'),
      wheel: { in: 'ledge' },
      bench: { in: 'r6' },
      crown: { props: { portable: true } },
    },
    rules: [
      { on: 'start', do: "START('midnight', 300)" },
      { on: 'timer midnight', do: "END('lost')" },
      { on: 'enter', at: 'ledge', if: 'NOT HAS(ME, boots)', do: "END('lost')" },
      { on: 'every turn', if: 'HAS(ME, ruby) AND RAND(1, 100) <= 3', do: 'PUT(ruby, HERE)' },
      { on: 'turn', at: 'wheel', do: 'GAME.raised = TRUE' },
      {
        on: 'use',
        at: 'bench',
        once: true,
        if: 'HAS(HERE, plank) AND HAS(HERE, nails) AND HAS(HERE, anvil)',
        do: 'PUT(crown, HERE)',
      },
      { on: 'after drop', if: stored, do: "END('won')" },
    ],
  };
}
