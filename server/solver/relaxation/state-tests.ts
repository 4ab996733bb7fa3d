// Tests whether a precondition holds in the current state of a game.

import { type Bindings, evaluate } from '../../engine/evaluate.ts';
import type { Game } from '../../engine/game.ts';
import { hasFallen, isAsleep, scoreOf } from '../../engine/players.ts';
import { playersIn } from '../../engine/surroundings.ts';
import { copiesOf } from '../../engine/things.ts';
import { RuleLimitError, Turn } from '../../engine/turn.ts';
import type { Expression } from '../../world/language/syntax.ts';
import { ME } from '../../world/rule-usage.ts';
import type { Id, Value } from '../../world/world.ts';
import type { Precondition } from '../model/operators.ts';
import type { Party } from '../party.ts';

export type StateTest = (game: Game, party: Party) => boolean;

/** A thing and its copies. */
export function instancesOf(game: Game, thing: Id): Id[] {
  return [thing, ...copiesOf(game, thing)];
}

export function testOf(precondition: Precondition): StateTest | undefined {
  switch (precondition.type) {
    case 'property':
      return (game, { actors }) =>
        (precondition.entity === ME ? actors : instancesOf(game, precondition.entity)).some((id) =>
          precondition.test(game.get(id, precondition.property)),
        );
    case 'lies':
      return (game, { actors }) =>
        instancesOf(game, precondition.thing).some((instance) =>
          actors.some((actor) => precondition.holds(game, instance, actor)),
        );
    case 'lent':
      return (game) =>
        instancesOf(game, precondition.thing).some((instance) => game.isPlayer(game.place(instance) ?? ''));
    case 'score':
      return (game, { actors }) => actors.some((actor) => precondition.test(scoreOf(game, actor)));
    case 'fallen':
      return (game, { actors, mayRespawn }) => mayRespawn && actors.some((actor) => hasFallen(game, actor));
    case 'headcount':
      return (game, { actors }) => {
        const others = precondition.room === undefined ? [...game.players] : playersIn(game, precondition.room);
        const bystanders = others.filter((player) => !actors.includes(player) && !isAsleep(game, player));
        const most = Math.max(0, actors.length - precondition.absent) + bystanders.length;
        return Array.from({ length: most + 1 }, (_, count) => count).some(precondition.test);
      };
    default:
      return undefined;
  }
}

/** What an expression comes to for a player, unless that passes a limit. The game is left as it is. */
export function valueFor(game: Game, actor: Id, node: Expression, bindings: Bindings = {}): Value | undefined {
  const mark = game.changes.length;
  try {
    return evaluate(new Turn(game, actor), node, bindings);
  } catch (error) {
    if (error instanceof RuleLimitError) return undefined;
    throw error;
  } finally {
    game.undoTo(mark);
  }
}
