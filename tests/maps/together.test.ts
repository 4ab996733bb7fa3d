// The bundled worlds with two players.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fallAsleep, newGame } from '../../server/engine/membership.ts';
import { loadWorld } from '../../server/formats/load.ts';
import { ROOT } from '../support/process.ts';
import { sit } from '../support/table.ts';

function pair(file) {
  const game = newGame(loadWorld(join(ROOT, 'maps', file)).world, 1);
  return { game, ana: sit(game, 'Ana'), bo: sit(game, 'Bo') };
}

/** Plays a chain of commands, none of which may be refused. */
function walk(player, line) {
  const { ok, text } = player.play(line);
  expect(ok, text).toBe(true);
  return text;
}

describe('Morning Is Late', () => {
  test('two win it without the sack, the scarecrow or the donkey', () => {
    const { game, ana, bo } = pair('dawn.json');
    walk(ana, 'get sixpence, e, give sixpence to dorcas, w, s, s, e, give cocoa to noll, w, w, cut rushes, e, n, w');
    walk(bo, 'n, e, talk to keeper, w, w, get rabbit, e, s, e, u, give rabbit to pim, d, w');

    walk(bo, 's, w, w, s, get crank, n, e, e, n, e, e, get egg');
    expect(bo.play('catch cockerel').ok).toBe(false);
    walk(ana, 'e, n, e, e, n');
    walk(bo, 'catch cockerel, w, w, w, give egg to tobit');

    walk(ana, 's, w, w, w, give rush to bo, e, n, n');
    walk(bo, 'dip rush in dripping, light rushlight, e, n, n, unlock gate, n, n');
    walk(ana, 'n, n');
    for (let blow = 0; blow < 20 && game.place('dream'); blow++) walk(bo, 'attack dream with bolster');

    walk(bo, 'n, n, light sun, s, e, put cockerel on perch, w, w, put crank on winch');
    expect(bo.play('wind winch').ok).toBe(false);
    walk(ana, 'n, w');
    expect(walk(bo, 'wind winch')).toContain('You take the crank together');
    expect(ana.state().status).toBe('won');

    for (const room of [...game.world.entities.values()].filter(({ kind }) => kind === 'room')) {
      game.put(ana.id, room.id);
      expect(ana.say('look'), room.id).toContain(game.world.prose.get(room.id)[0].text);
    }
    expect(game.place('moon')).toBeUndefined();
  });

  test('a sleeper does not hold the treadle, and nobody is shut in the pit', () => {
    const { game, ana, bo } = pair('dawn.json');
    walk(ana, 's, w');
    walk(bo, 's, w, w, s');
    fallAsleep(game, ana.id);
    walk(bo, 'n');
    expect(bo.play('s').ok).toBe(false);
  });

  test('the sack cannot be lost in the pit', () => {
    const { ana, bo } = pair('dawn.json');
    walk(ana, 's, w');
    walk(bo, 's, w, w, get sack');
    expect(bo.play('s').ok).toBe(false);
  });

  test('every character refuses a gift that they cannot use', () => {
    const { game, ana } = pair('dawn.json');
    const characters = [...game.world.entities.values()].filter(({ kind }) => kind === 'character');
    game.put('crank', ana.id);
    expect(characters.length).toBeGreaterThan(0);
    for (const { id, name } of characters) {
      game.put(ana.id, game.place(id));
      expect(ana.say(`give crank to ${name}`)).toContain(`${game.text(id, 'no_thanks')}\n`);
    }
    expect(ana.holding()).toEqual(['brass crank']);
  });

  test('losing the fight only sends a player back down the hill', () => {
    const { ana } = pair('dawn.json');
    walk(ana, 'n, e, talk to keeper, w, n, unlock gate, n, n');
    for (let blow = 0; blow < 20 && ana.state().room.id === 'hollow'; blow++) walk(ana, 'attack dream');
    expect(ana.state()).toMatchObject({ status: 'playing', room: { id: 'sheepwalk' }, strength: { now: 3 } });
  });
});

test('in A Swarm in June, one player pulls another out of the mud', () => {
  const { ana, bo } = pair('bees');
  walk(ana, 'n, e');
  expect(ana.play('e').ok).toBe(false);
  walk(bo, 'n, e, pull willow');
  walk(ana, 'e');
});

test('in The Larder, supper may come home in different paws', () => {
  const { game, ana, bo } = pair('larder.scm');
  game.put('crust', ana.id);
  game.put('cherry', ana.id);
  game.put('cheese', bo.id);
  walk(bo, 'n');
  walk(ana, 'n, s');
  expect(ana.state().status).toBe('playing');
  walk(bo, 's');
  expect(ana.state().status).toBe('won');
});
