// What it takes to be aboard a thing, and where those who are aboard are carried.

import { OF_PLAYER } from '../../engine/records.ts';
import { hasSeats } from '../../engine/riding.ts';
import { ME } from '../../world/rule-usage.ts';
import type { Id } from '../../world/world.ts';
import type { Effect, Operator, Precondition, Test } from './operators.ts';
import { ALWAYS, AS_A_LAST_RESORT, all } from './operators.ts';
import type { Statics } from './statics.ts';

/** The precondition of being aboard a thing or, with none, aboard anything. */
export function aboard(statics: Statics, seat: Id | undefined): Precondition {
  const test: Test = (value) => (seat === undefined ? Boolean(value) : statics.blank.original(String(value)) === seat);
  return statics.shared(`aboard ${seat}`, () => statics.property(ME, OF_PLAYER.aboard, test));
}

/** The moves of those who are aboard what an operator takes to another room. Nobody can pick up what is ridden. */
export function carryingRiders(statics: Statics, { rule, pattern, effects }: Operator): Effect[] {
  if (!hasSeats(statics.world) || (pattern.verb && !rule)) return [];
  return effects.flatMap(({ write, guard }) => {
    if (write.type !== 'place' || write.to === 'nowhere') return [];
    const { entity, to } = write;
    const room = typeof to === 'object' ? to.id : undefined;
    const isSeat = entity === undefined || statics.mayHave(entity, 'enterable') || statics.mayHave(entity, 'vehicle');
    if (!isSeat || (room !== undefined && !statics.isRoom(room))) return [];
    const own = all([aboard(statics, entity), room === undefined ? AS_A_LAST_RESORT : ALWAYS]);
    return { write: { type: 'move', room }, guard: all([guard, own]), share: { actors: guard, own } };
  });
}
