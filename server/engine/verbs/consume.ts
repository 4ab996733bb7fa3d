import { spill } from '../things.ts';
import { allThatAre, IN_REACH, unlessHeld, type Verb, whereSomethingIs } from '../verb.ts';

/** A verb that uses up a held item that has `property`, and ends the actor's `need`. */
function consuming(name: string, property: string, need: string): Verb {
  return {
    name,
    words: [name],
    help: `${name} ITEM: ${name} something that you are carrying.`,
    x: allThatAre(IN_REACH, 'carried', property),
    offered: whereSomethingIs(property),
    needsHeld: (game, x) => game.get(x, property) !== 0,
    check: (turn, { x }) => (turn.game.get(x, property) ? unlessHeld(turn, x) : { key: 'cannot', word: name, x }),
    effect(turn, { x }) {
      const { game, actor } = turn;
      spill(game, x);
      game.put(x, undefined);
      game.set(actor, need, 0);
      turn.did({ key: 'act', word: name, x });
    },
  };
}

export const eat = consuming('eat', 'food', 'hungry');

export const drink = consuming('drink', 'drink', 'thirsty');
