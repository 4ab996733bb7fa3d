// Finds the rules that freeze or kill a player who walks in, or turn them back. The relaxed game sails through those,
// so the search is told what disarms them. No proof depends on this.

import type { Id } from '../../world/world.ts';
import { preconditionOf } from './conditions.ts';
import type { Model } from './model.ts';
import { isWin } from './model.ts';
import { ALWAYS, leavesOf, type Operator, type Precondition, type Write } from './operators.ts';
import { literalFor } from './rules.ts';

export interface Hazard {
  /** Its room, or the thing that makes a room dangerous. */
  readonly source: Id;
  readonly remedy: Precondition;
}

export function hazardsOf(model: Model): Hazard[] {
  return model.operators.flatMap((operator) => [...harmsOf(model, operator), ...barriersOf(model, operator)]);
}

function harmsOf(model: Model, { rule, automatic, pattern, condition, effects }: Operator): Hazard[] {
  const { statics } = model;
  const isHarm = (write: Write): boolean =>
    (write.type === 'end' && !isWin(model, write)) || (write.type === 'set' && write.property === 'frozen');
  const meetsArrivals = rule?.condition && (automatic === 'walk' || automatic === 'turn');
  if (!meetsArrivals || !effects.some(({ write }) => isHarm(write))) return [];
  if (pattern.here !== undefined) {
    const { x, y, here } = pattern;
    return [{ source: here, remedy: preconditionOf({ statics, x, y, here }, rule.condition, false) }];
  }
  const things = leavesOf(condition).flatMap((leaf) => (leaf.type === 'near' ? leaf.thing : []));
  return things.map((thing) => ({ source: thing, remedy: { type: 'lies', thing, holds: () => false } }));
}

/** A rule that refuses one way out of a room stands before the room beyond. */
function barriersOf({ statics }: Model, { rule, pattern: { here }, effects }: Operator): Hazard[] {
  const way = rule && literalFor(rule, 'WAY');
  const exit = statics.world.entities.get(here ?? '')?.exits.find(({ name }) => name === way);
  if (!rule || !exit || !effects.some(({ write, guard }) => write.type === 'block' && guard === ALWAYS)) return [];
  return [{ source: exit.to, remedy: preconditionOf({ statics, here, way, verb: 'go' }, rule.condition, false) }];
}
