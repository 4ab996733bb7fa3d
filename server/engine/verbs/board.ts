// Getting in or on a thing, and out again.

import { isAsleep } from '../players.ts';
import { OF_PLAYER } from '../records.ts';
import { hasSeats, isEnterable, isRiddenOn, ridersOf, seatOf } from '../riding.ts';
import { isShut } from '../surroundings.ts';
import type { Turn } from '../turn.ts';
import type { Verb } from '../verb.ts';
import { IN_REACH } from '../verb.ts';

export const board: Verb = {
  name: 'board',
  words: [
    'board',
    'enter',
    ...['get', 'climb'].flatMap((verb) => ['in', 'into', 'on', 'onto', 'aboard'].map((way) => `${verb} ${way}`)),
    'sit in',
    'sit on',
    'lie in',
    'lie on',
    'stand on',
    'mount',
    'ride',
  ],
  help: 'board THING: get in or on something. In a vehicle, go takes it along with all who are aboard.',
  x: { scope: IN_REACH.scope },
  existsIn: hasSeats,
  suits: (game, { x }) => isEnterable(game, x),
  check({ game, actor, room }, { x }) {
    if (!isEnterable(game, x)) return { key: 'cannot', word: 'get into', x };
    if (seatOf(game, actor) === x) return { key: 'already-aboard', x };
    if (game.place(x) !== room) return { key: 'not-on-the-ground', x };
    if (isShut(game, x)) return { key: 'is', word: game.get(x, 'locked') ? 'locked' : 'closed', x };
    // A sleeper gives up their seat, or one who never came back would strand the rest.
    const riders = ridersOf(game, x).filter((rider) => !isAsleep(game, rider));
    const capacity = game.number(x, 'capacity');
    return capacity > 0 && riders.length >= capacity ? { key: 'no-room-in', x } : undefined;
  },
  effect(turn, { x }) {
    const { game, actor } = turn;
    const riders = ridersOf(game, x);
    const sleeper = riders.find((rider) => isAsleep(game, rider));
    const capacity = game.number(x, 'capacity');
    if (sleeper && capacity > 0 && riders.length >= capacity) game.set(sleeper, OF_PLAYER.aboard, 0);
    game.set(actor, OF_PLAYER.aboard, x);
    turn.did({ key: 'act', word: isRiddenOn(game, x) ? 'get on' : 'get into', x });
  },
};

export const disembark: Verb = {
  name: 'disembark',
  words: ['get out of', 'get off', 'climb out of', 'climb off', 'disembark', 'dismount', 'exit', 'leave'],
  help: 'get out: leave what you are in or on.',
  x: { scope: IN_REACH.scope },
  existsIn: hasSeats,
  suits: (game, { x }) => isEnterable(game, x),
  check: ({ game, actor }, { x }) => (seatOf(game, actor) === x ? undefined : { key: 'not-aboard', x }),
  effect: (turn) => getOut(turn),
};

export function getOut(turn: Turn): void {
  const { game, actor } = turn;
  const x = seatOf(game, actor);
  if (x === undefined) return;
  game.set(actor, OF_PLAYER.aboard, 0);
  turn.did({ key: 'act', word: isRiddenOn(game, x) ? 'get off' : 'get out of', x });
}
