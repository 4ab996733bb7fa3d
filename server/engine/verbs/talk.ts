import { The } from '../naming.ts';
import { IN_REACH, type Verb } from '../verb.ts';

export const talk: Verb = {
  name: 'talk',
  words: ['talk to', 'talk with', 'talk', 'speak to', 'speak with', 'speak', 'ask'],
  help: 'talk to SOMEONE: hear what a character has to say.',
  x: IN_REACH,
  ignoresFrom: 'about',
  offered: (world) => world.kinds.has('character'),
  check({ game }, { x }) {
    if (game.get(x, 'unconscious')) return `${The(game, x)} is in no state to talk.`;
    return game.get(x, 'speech') ? undefined : `${The(game, x)} has nothing to say.`;
  },
  effect: (turn, { x }) => turn.tell(`${The(turn.game, x)} says, "${turn.game.text(x, 'speech')}"`),
};
