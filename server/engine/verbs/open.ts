import { shownIn } from '../surroundings.ts';
import { allThatAre, IN_REACH, type Verb, whereSomethingIs } from '../verb.ts';
import { unlock } from './unlock.ts';

export const open: Verb = {
  name: 'open',
  words: ['open'],
  help: 'open THING: open a door or a container. It is unlocked first, if you hold the key.',
  x: allThatAre(IN_REACH, 'withinReach', 'closed'),
  y: unlock.y,
  offered: whereSomethingIs('openable'),
  // To open a thing that has a lock and no lid is to unlock it.
  yieldsTo: (game, { x }) =>
    game.get(x, 'locked') && !(game.get(x, 'openable') && game.get(x, 'closed')) ? unlock : undefined,
  suits: (game, { x }) => Boolean(game.get(x, 'locked') || game.get(x, 'key') || game.get(x, 'openable')),
  needsFirst: (game, { x }) => (game.get(x, 'locked') ? unlock : undefined),
  check({ game }, { x }) {
    if (game.get(x, 'locked')) return { key: 'is', word: 'locked', x };
    if (!game.get(x, 'openable'))
      return game.get(x, 'key') ? { key: 'is-not', word: 'locked', x } : { key: 'cannot', word: 'open', x };
    return game.get(x, 'closed') ? undefined : { key: 'already', word: 'open', x };
  },
  effect(turn, { x }) {
    const { game } = turn;
    game.set(x, 'closed', 0);
    const things = shownIn(game, x);
    turn.did(things.length > 0 ? { key: 'open-revealing', x, things } : { key: 'act', word: 'open', x });
  },
};

export const close: Verb = {
  name: 'close',
  words: ['close', 'shut'],
  help: 'close THING: close a door or a container.',
  x: allThatAre(IN_REACH, 'withinReach', 'openable', 'closed'),
  offered: whereSomethingIs('openable'),
  suits: (game, { x }) => game.get(x, 'openable') !== 0,
  check({ game }, { x }) {
    if (!game.get(x, 'openable')) return { key: 'cannot', word: 'close', x };
    return game.get(x, 'closed') ? { key: 'already', word: 'closed', x } : undefined;
  },
  effect(turn, { x }) {
    turn.game.set(x, 'closed', 1);
    turn.did({ key: 'act', word: 'close', x });
  },
};
