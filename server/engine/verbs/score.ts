import { hasScore } from '../players.ts';
import type { Verb } from '../verb.ts';

export const score: Verb = {
  name: 'score',
  words: ['score'],
  offered: (world) => hasScore(world) || world.playerProps.has('strength'),
  help: 'score: show your score and your strength.',
  passive: true,
  effect: (turn) => turn.report({ type: 'viewed', view: 'score', of: turn.room }),
};
