import type { Id } from '../../world/world.ts';
import { answersTo, findInside, isInside } from '../surroundings.ts';
import type { Turn } from '../turn.ts';
import { allThatAre, HELD, IN_REACH, type Objects, type Verb, whereSomethingIs } from '../verb.ts';

export const unlock: Verb = {
  name: 'unlock',
  words: ['unlock'],
  help: 'unlock THING [with KEY]: unlock a door or a container.',
  x: allThatAre(IN_REACH, 'withinReach', 'locked'),
  y: { ...HELD, prepositions: ['with', 'using'], optional: () => true },
  offered: whereSomethingIs('key'),
  suits: (game, { x }) => Boolean(game.get(x, 'locked') || game.get(x, 'key')),
  check(turn, objects) {
    const { game } = turn;
    const { x, y } = objects;
    if (!game.get(x, 'locked')) return { key: 'is-not', word: 'locked', x };
    if (keyFor(turn, objects) !== undefined) return undefined;
    return y ? { key: 'wrong-key', x: y } : { key: 'nothing-unlocks', x };
  },
  effect(turn, objects) {
    const { game } = turn;
    turn.did({ key: 'act-with', word: 'unlock', x: objects.x, y: keyFor(turn, objects) ?? '' });
    game.set(objects.x, 'locked', 0);
  },
};

export const lock: Verb = {
  name: 'lock',
  words: ['lock'],
  help: 'lock THING [with KEY]: lock a door or a container, closing it first.',
  x: allThatAre(IN_REACH, 'withinReach', 'key', 'locked'),
  y: unlock.y,
  offered: (world) => whereSomethingIs('key')(world) && !world.hasExactWording,
  check(turn, objects) {
    const { game } = turn;
    const { x, y } = objects;
    if (game.get(x, 'locked')) return { key: 'already', word: 'locked', x };
    if (!game.get(x, 'key')) return { key: 'no-lock', x };
    const key = keyFor(turn, objects);
    if (key === undefined) return y ? { key: 'wrong-key', x: y } : { key: 'nothing-locks', x };
    return isInside(game, key, x) ? { key: 'key-inside', x: key } : undefined;
  },
  effect(turn, objects) {
    const { game } = turn;
    turn.did({ key: 'act-with', word: 'lock', x: objects.x, y: keyFor(turn, objects) ?? '' });
    if (game.get(objects.x, 'openable')) game.set(objects.x, 'closed', 1);
    game.set(objects.x, 'locked', 1);
  },
};

function keyFor({ game, actor }: Turn, { x, y }: Objects): Id | undefined {
  const key = game.text(x, 'key');
  return key ? findInside(game, actor, (item) => (!y || item === y) && answersTo(game, item, key)) : undefined;
}
