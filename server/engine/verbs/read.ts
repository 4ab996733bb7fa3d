import { isDarkFor, writtenOn } from '../conditions.ts';
import { allThatAre, IN_SIGHT, type Verb, whereSomethingIs } from '../verb.ts';

export const read: Verb = {
  name: 'read',
  words: ['read'],
  help: 'read THING: see what is written on something.',
  x: allThatAre(IN_SIGHT, 'withinReach', 'writing'),
  offered: whereSomethingIs('writing'),
  suits: (game, { x }) => game.get(x, 'writing') !== 0,
  check({ game, actor, room }, { x }) {
    if (isDarkFor(game, actor, room)) return { key: 'too-dark-to-read' };
    return game.get(x, 'writing') ? undefined : { key: 'no-writing', x };
  },
  effect: (turn, { x }) => turn.tell(writtenOn(turn.game, turn.actor, x, 'writing'), { source: 'writing' }),
};
