// Eating and drinking.
import { the } from '../naming.ts';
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
    check: (turn, { x }) =>
      turn.game.get(x, property) ? unlessHeld(turn, x) : `You can't ${name} ${the(turn.game, x)}.`,
    effect(turn, { x }) {
      const { game, actor } = turn;
      spill(game, x);
      game.put(x, undefined);
      game.set(actor, need, 0);
      turn.did(name, the(game, x));
    },
  };
}

export const eat = consuming('eat', 'food', 'hungry');

export const drink = consuming('drink', 'drink', 'thirsty');
