// Finds the rules that freeze or kill a player who walks in. The relaxed game sails through those, so
// the search is told what disarms them. No proof depends on this.
import type { Id } from '../../world/world.ts';
import { needOf } from './conditions.ts';
import { leavesOf, type Need, type Write } from './deeds.ts';
import type { Model } from './model.ts';

export interface Hazard {
  /** Its room, or the thing that makes a room dangerous. */
  readonly source: Id;
  readonly remedy: Need;
}

export function hazardsOf({ survey, deeds, goal }: Model): Hazard[] {
  const isHarm = (write: Write): boolean =>
    (write.type === 'end' && write.ending !== goal) || (write.type === 'set' && write.property === 'frozen');
  return deeds.flatMap(({ rule, cue, condition, effects }): Hazard[] => {
    const isUnbidden = rule?.condition && !cue.verb && !cue.phrase;
    if (!isUnbidden || !effects.some(({ write }) => isHarm(write))) return [];
    if (cue.here !== undefined)
      return [{ source: cue.here, remedy: needOf({ survey, ...cue }, rule.condition, false) }];
    const things = leavesOf(condition).flatMap((leaf) => (leaf.type === 'near' ? leaf.thing : []));
    return things.map((thing) => ({ source: thing, remedy: { type: 'lies', thing, holds: () => false } }));
  });
}
