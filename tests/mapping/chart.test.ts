import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { Game } from '../../server/engine/game.ts';
import { chartOf, chartOfWorld, MOST_ROOMS_ON_A_CHART } from '../../server/mapping/chart.ts';
import { alone, sit, worldOf } from '../support/table.ts';

const chartFor = ({ game, id }) => chartOf(game, id);
const cellsOf = ({ rooms }) => Object.fromEntries(rooms.map(({ id, x, y }) => [id, [x, y]]));

function corridor(length, exitsAt) {
  return worldOf({ rooms: Object.fromEntries(Array.from({ length }, (_, i) => [`r${i}`, { exits: exitsAt(i) }])) });
}

describe("a player's chart", () => {
  const house = worldOf({
    rooms: {
      yard: { exits: { up: 'loft', 'North-East': 'hall', north: 'shed', wait: 'yard' } },
      hall: { exits: { sw: 'yard', east: 'pit', north: { to: 'vault', door: 'gate' } } },
      loft: { exits: { down: 'yard', west: { to: 'vault', door: 'panel' } } },
      shed: { exits: { south: 'yard' } },
      pit: {},
      vault: {},
      moon: {},
    },
    things: { gate: { kind: 'door', props: { locked: true } }, panel: { kind: 'door', props: { hidden: true } } },
    rules: [{ on: 'wish', do: 'MOVE(moon)' }],
  });

  it('follows the compass, and keeps a cell for each unexplored point of it', () => {
    const ana = alone(house);
    ana.play('up. down. ne');
    const before = cellsOf(chartFor(ana));
    ana.play('sw. north');
    expect(before).toMatchObject({ yard: [0, 0], hall: [1, -1] });
    expect(cellsOf(chartFor(ana))).toEqual({ ...before, shed: [0, -1] });
  });

  it('tells nothing of unseen rooms, hidden exits, or who is there', () => {
    const ana = alone(house);
    sit(ana.game, 'Bo').play('north');
    ana.play('up. down. ne');
    expect(JSON.stringify(chartFor(ana))).not.toMatch(/shed|pit|vault|moon|Bo|"west"/);
  });

  it('marks locks, one-way passages and companions, and keeps rooms left by a chute or by magic', () => {
    const ana = alone(house);
    sit(ana.game, 'Bo');
    ana.play('ne. east. wish');
    const [yard, hall, ...rest] = chartFor(ana).rooms;
    expect(yard!.players).toEqual(['Bo']);
    expect(yard!.exits).toContainEqual({ name: 'wait', to: 'yard' });
    expect(hall!.exits).toEqual([
      { name: 'sw', to: 'yard' },
      { name: 'east', to: 'pit', oneWay: true },
      { name: 'north', locked: true },
    ]);
    expect(rest.map(({ id }) => id)).toEqual(['pit', 'moon']);
  });

  it('is the same when the game is read back in another order', () => {
    const ana = alone(house);
    ana.play('up. down. ne. east. wish');
    expect(chartOf(new Game(house, ana.game.facts().reverse()), ana.id)).toEqual(chartFor(ana));
  });

  it('holds only the nearest rooms of a large world, and looks at no others', () => {
    const ana = alone(corridor(1000, (i) => ({ east: `r${(i + 1) % 1000}`, west: `r${(i + 999) % 1000}` })));
    for (let i = 0; i < 400; i++) ana.play('east');
    const entity = vi.spyOn(ana.game, 'entity');
    const ids = chartFor(ana).rooms.map(({ id }) => id);
    expect(ids).toEqual(Array.from({ length: MOST_ROOMS_ON_A_CHART }, (_, i) => `r${301 + i}`));
    expect(new Set(entity.mock.calls.flat()).size).toBe(MOST_ROOMS_ON_A_CHART);
  });

  it('holds the latest rooms of a long one-way road', () => {
    const ana = alone(corridor(300, (i) => ({ east: `r${(i + 1) % 300}` })));
    for (let i = 0; i < 250; i++) ana.play('east');
    expect(chartFor(ana).rooms[0]!.id).toBe('r151');
  });
});

it('gives every room of any world a cell of its own', () => {
  const names = fc.constantFrom('north', 'south', 'east', 'west', 'ne', 'sw', 'up', 'down', 'in', 'portal');
  fc.assert(
    fc.property(fc.array(fc.dictionary(names, fc.nat()), { minLength: 1, maxLength: 40, size: 'max' }), (plan) => {
      const exitsAt = (i) => Object.fromEntries(Object.entries(plan[i]!).map(([k, to]) => [k, `r${to % plan.length}`]));
      const { rooms } = chartOfWorld(new Game(corridor(plan.length, exitsAt)));
      expect(new Set(rooms.map(({ x, y }) => `${x},${y}`)).size).toBe(plan.length);
    }),
    { seed: 1 },
  );
});

describe('a way that a rule makes', () => {
  const wood = worldOf({
    rushlight: 3,
    rooms: { glade: { exits: { east: 'bog' } }, bog: { exits: { west: 'glade' } }, treetop: {}, den: {}, limbo: {} },
    things: { stump: {} },
    rules: [
      { on: ["'climb tree'", "'go tree'"], at: 'glade', if: 'NOT GAME.felled', do: 'GOTO(treetop)' },
      { on: "'jump'", at: 'treetop', do: 'GOTO(glade)' },
      { on: "'chop tree'", at: 'glade', do: 'GAME.felled = TRUE; PUT(stump, HERE)' },
      { on: "'go stump'", if: 'AT(stump) = HERE', do: 'GOTO(den)' },
      { on: "'go mire'", at: 'bog', do: 'GOTO(limbo)' },
      { on: 'every turn', if: 'ME.poisoned', do: 'GOTO(limbo)' },
    ],
  });
  const waysOn = ({ rooms }) => rooms.flatMap(({ id, exits }) => exits.map(({ name, to }) => `${id} ${name} ${to}`));

  it("is on a player's map if it is plain going, is open, and joins rooms that they have seen", () => {
    const ana = alone(wood);
    const known = () => waysOn(chartFor(ana)).filter((way) => !way.includes('east'));
    expect(known()).toEqual([]);
    ana.play('climb tree. jump');
    expect(known()).toEqual(['glade tree treetop']);
    ana.play('chop tree. go stump');
    expect(known()).toEqual(['glade stump den']);
  });

  it('is taken by `go to` and `go back`', () => {
    const ana = alone(wood);
    ana.play('climb tree. jump. back');
    expect(ana.state().room.id).toBe('treetop');
    ana.play('jump. east. go to treetop');
    expect(ana.state().room.id).toBe('treetop');
  });

  it("is on the author's map, unless it leads where a player may be sent from anywhere", () => {
    expect(waysOn(chartOfWorld(new Game(wood)))).toEqual([
      'glade east bog',
      'glade tree treetop',
      'glade stump den',
      'bog west glade',
      'treetop jump glade',
    ]);
  });
});
