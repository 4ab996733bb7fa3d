import { release } from '../things.ts';
import { HELD, type Verb } from '../verb.ts';

export const drop: Verb = {
  name: 'drop',
  words: ['drop', 'put down'],
  abbreviable: true,
  help: 'drop ITEM: put down something that you are carrying.',
  x: HELD,
  effect(turn, { x }) {
    release(turn.game, x, turn.room);
    turn.report({ type: 'dropped', room: turn.room, item: x });
  },
};
