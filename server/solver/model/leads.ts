// The relaxed game is everywhere at once, so it does not see that a rule's things must be in one room. These leads steer
// the search to bring them together. No proof depends on them.

import type { Game } from '../../engine/game.ts';
import { roomAround } from '../../engine/surroundings.ts';
import { conjuncts, isBinding } from '../../world/language/syntax.ts';
import { equatedWith } from '../../world/rule-usage.ts';
import type { Id, Rule } from '../../world/world.ts';
import { preconditionOf } from './conditions.ts';
import { ALWAYS, all, any, NEVER, type Precondition } from './operators.ts';
import type { TermContext } from './terms.ts';
import { entityOf, mentions, termOf } from './terms.ts';

export function leadsOf(context: TermContext, rule: Rule): Precondition {
  if (context.here !== undefined || context.isTick || !mentions(rule, 'HERE')) return ALWAYS;
  const here = rule.at === undefined ? undefined : context.statics.likelyHomeOf(rule.at);
  const lead = here === undefined ? gathering(context, rule) : preconditionOf({ ...context, here }, rule.condition);
  return lead === NEVER || lead === ALWAYS ? ALWAYS : { type: 'ideally', lead };
}

/** Of the things that a condition wants here, the portable ones are to be brought to one of the others. */
function gathering(context: TermContext, rule: Rule): Precondition {
  const { blank } = context.statics;
  const lying = equatedWith(rule, (side) => isBinding(side, 'HERE')).flatMap((node) => {
    const term = termOf(context, node);
    return term.type === 'place' ? term.thing : [];
  });
  const present = (rule.condition ? conjuncts(rule.condition) : []).flatMap((node) =>
    node.type === 'query' && node.name === 'HAS' && isBinding(node.args[0], 'HERE')
      ? entityOf(context, node.args[1]) || []
      : [],
  );
  const things = [...lying, ...present];
  const beside = things.find((thing) => !blank.get(thing, 'portable')) ?? things[0];
  if (beside === undefined) return ALWAYS;
  const brought = (thing: Id): Precondition => {
    const holds = (game: Game, instance: Id): boolean =>
      game.place(instance) !== undefined && roomAround(game, instance) === roomAround(game, beside);
    const isThere = (game: Game, instance: Id): boolean =>
      holds(game, instance) && !game.isPlayer(game.place(instance) ?? '');
    const putDown: Precondition = { type: 'lies', thing, beside, holds: isThere, suits: (to) => to === 'here' };
    return lying.includes(thing) ? putDown : any([{ type: 'held', thing }, putDown]);
  };
  return all(things.filter((thing) => thing !== beside && blank.get(thing, 'portable')).map(brought));
}
