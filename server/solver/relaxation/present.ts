// Whether a need is met as the game stands.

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

export function testOf(need: Precondition): StateTest | undefined {
  switch (need.type) {
    case 'property':
      return (game, { actors }) =>
        (need.entity === ME ? actors : instancesOf(game, need.entity)).some((id) =>
          need.test(game.get(id, need.property)),
        );
    case 'lies':
      return (game, { actors }) =>
        instancesOf(game, need.thing).some((instance) => actors.some((actor) => need.holds(game, instance, actor)));
    case 'lent':
      return (game) => instancesOf(game, need.thing).some((instance) => game.isPlayer(game.place(instance) ?? ''));
    case 'score':
      return (game, { actors }) => actors.some((actor) => need.test(scoreOf(game, actor)));
    case 'fallen':
      return (game, { actors, mayRespawn }) => mayRespawn && actors.some((actor) => hasFallen(game, actor));
    case 'headcount':
      return (game, { actors }) => {
        const others = need.room === undefined ? [...game.players] : playersIn(game, need.room);
        const bystanders = others.filter((player) => !actors.includes(player) && !isAsleep(game, player));
        const most = Math.max(0, actors.length - need.absent) + bystanders.length;
        return Array.from({ length: most + 1 }, (_, count) => count).some(need.test);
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
