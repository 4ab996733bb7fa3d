import { isAsleep } from '../players.ts';
import { isDown, isFull } from '../surroundings.ts';
import { release } from '../things.ts';
import { HELD, type Verb } from '../verb.ts';

export const give: Verb = {
  name: 'give',
  words: ['give', 'offer'],
  help: 'give ITEM to SOMEONE: hand something to a character or another player.',
  x: HELD,
  y: {
    prepositions: ['to'],
    scope: (seen) => [seen.characters, [...seen.awake, ...seen.sleepers], seen.lyingNear],
  },
  check({ game }, { y }) {
    if (game.kind(y) === 'item') return { key: 'no-recipient', x: y };
    if (isDown(game, y)) return { key: 'too-ill-to-take', x: y };
    if (game.isPlayer(y) && isAsleep(game, y)) return { key: 'asleep', x: y };
    return isFull(game, y) ? { key: 'cannot-carry-more', x: y } : undefined;
  },
  effect(turn, { x, y }) {
    release(turn.game, x, y);
    turn.report({ type: 'gave', room: turn.room, item: x, to: y });
  },
};
