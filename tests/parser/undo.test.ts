import { expect, test } from 'vitest';
import { tick } from '../../server/engine/clock.ts';
import { fallAsleep, respawn, wake } from '../../server/engine/membership.ts';
import { isAsleep } from '../../server/engine/players.ts';
import { startHost } from '../support/host.ts';
import { alone, sit, worldOf } from '../support/table.ts';

const MINE = {
  rushlight: 2,
  start: 'top',
  rooms: {
    top: { exits: { down: 'pit', north: 'home', east: 'adit' } },
    pit: {},
    home: {},
    adit: { exits: { west: 'top' } },
  },
  things: {
    lamp: { in: 'top', props: { portable: true, lit: true, fuel: 99 } },
    pick: { in: 'top', props: { portable: true } },
  },
  rules: [
    { on: 'enter', at: 'pit', do: "END('lost')" },
    { on: 'enter', at: 'home', do: "END('won')" },
    { on: 'dice', do: 'SAY(RAND(1, 1000000))' },
  ],
};
const mine = worldOf(MINE);
const factsOf = ({ game }) =>
  game
    .facts()
    .map((fact) => JSON.stringify(fact))
    .sort();

test('it restores everything, step by step, dice included', () => {
  const ana = alone(mine);
  const lines = ['get all', 'dice', 'e', 'drop lamp', 'wait', 'w', 'dice', 'e', 'get lamp', 'w', 'drop pick', 'down'];
  const steps = lines.map((line) => ({ line, before: factsOf(ana), text: ana.say(line), look: ana.say('look') }));
  ana.game.settle();
  for (const { line, before, text } of steps.reverse()) {
    expect(ana.say('undo')).toMatch(`Undone: ${line}\n`);
    expect(factsOf(ana)).toEqual(before);
    expect(ana.say(line)).toBe(text);
    ana.play('undo');
  }
  expect(ana.play('undo')).toMatchObject({ ok: false, text: 'There is nothing to undo.\n' });
});

test('a win stands, and a respawn does not', () => {
  const ana = alone(mine);
  ana.play('down');
  respawn(ana.game, ana.id);
  ana.play('undo, undo');
  expect(ana.say('north')).toContain('You have won');
  expect(ana.say('undo')).toBe('A win cannot be undone.\n');
});

test("another's change blocks it, and their waiting and the world's pace go back with it", () => {
  const ana = alone(mine);
  const bo = sit(ana.game, 'Bo');
  const before = factsOf(ana);
  ana.play('get lamp');
  bo.play('wait, listen, x pick, wait, '.repeat(8));
  tick(ana.game);
  bo.play('get pick');
  expect(ana.say('undo')).toMatch(/Bo has changed the game since/);
  bo.play('undo');
  expect(ana.play('undo').ok).toBe(true);
  expect(factsOf(ana)).toEqual(before);
});

test('nobody is put to sleep, woken or sent away by it', () => {
  const ana = alone(mine);
  ana.play('get pick');
  const bo = sit(ana.game, 'Bo');
  expect([ana.play('undo').ok, ana.game.exists(bo.id)]).toEqual([false, true]);
  ana.play('get lamp');
  fallAsleep(ana.game, bo.id);
  expect([ana.play('undo').ok, isAsleep(ana.game, bo.id)]).toEqual([true, true]);
  ana.play('get lamp');
  wake(ana.game, bo.id);
  expect([ana.play('undo').ok, isAsleep(ana.game, bo.id)]).toEqual([true, false]);
});

test('on a server it is stored, and a step whose commit failed was never made', async () => {
  const server = startHost({ worlds: { 'mine.json': MINE } });
  const ana = await server.guest('Ana', 'join mine');
  await ana.do('get lamp');
  server.failNextCommit();
  expect((await ana.send('get pick')).ok).toBe(false);
  expect((await ana.do('down')).text).toMatch(/type undo/);
  server.failNextCommit();
  await ana.send('undo');
  expect((await ana.do('undo')).state).toMatchObject({ status: 'playing', inventory: [{ name: 'lamp' }] });
  expect((await ana.do('undo')).text).toBe('Undone: get lamp\n');
  await ana.do('leave');
  expect((await ana.do('join mine')).state).toMatchObject({ inventory: [], room: { id: 'top' } });
});
