import { The, the } from '../naming.ts';
import { isAsleep, roomOf } from '../players.ts';
import { awakeIn, carriedBy, lyingNear, sleepersIn, visibleIn } from '../surroundings.ts';
import { release } from '../things.ts';
import { HELD, type Verb } from '../verb.ts';

export const give: Verb = {
  name: 'give',
  words: ['give', 'offer'],
  help: 'give ITEM to SOMEONE: hand something to a character or another player.',
  x: { ...HELD, all: carriedBy },
  y: {
    prepositions: ['to'],
    mayLead: true,
    scope(game, actor) {
      const room = roomOf(game, actor);
      const others = [...awakeIn(game, room), ...sleepersIn(game, room)].filter((player) => player !== actor);
      return [visibleIn(game, room, 'character'), others, lyingNear(game, actor)];
    },
  },
  check({ game }, { y }) {
    if (game.kind(y) === 'item') return `You can't give anything to ${the(game, y)}.`;
    return game.isPlayer(y) && isAsleep(game, y) ? `${The(game, y)} is asleep.` : undefined;
  },
  effect(turn, { x, y }) {
    release(turn.game, x, y);
    turn.report({ type: 'gave', room: turn.room, item: x, to: y });
  },
};
