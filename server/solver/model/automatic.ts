// What the engine does of its own accord: routes advance, fuel burns and followers follow.

import { OF_THING } from '../../engine/records.ts';
import { ME } from '../../world/rule-usage.ts';
import type { Id, Route } from '../../world/world.ts';
import { ALWAYS, all, maybe, type Operator, type Precondition, place, placeOf, set } from './operators.ts';
import type { Statics } from './statics.ts';

export function* livingOperators(statics: Statics): Generator<Operator> {
  for (const [thing, route] of statics.world.routes) yield patrolling(statics, thing, route);
  for (const thing of statics.world.fuelled) yield burning(statics, thing);
  for (const thing of statics.things) yield* following(statics, thing);
}

function patrolling(statics: Statics, thing: Id, { rooms }: Route): Operator {
  const leg = { entity: thing, property: OF_THING.leg };
  const access = all([statics.isUp(thing), statics.lacks(thing, 'halted'), maybe([leg, placeOf(thing)])]);
  const effects = [set(thing, OF_THING.leg), ...[...new Set(rooms)].map((id) => place(thing, { id }))];
  return { automatic: 'tick', pattern: {}, access, condition: ALWAYS, effects };
}

function burning(statics: Statics, thing: Id): Operator {
  const left = statics.atLeastOne(thing, 'fuel');
  const effects = [
    { write: { type: 'set', entity: thing, property: 'fuel', step: -1 }, guard: left } as const,
    // What was less than nothing becomes nothing.
    set(thing, 'fuel', 0),
    { ...set(thing, 'lit', 0), guard: maybe([{ entity: thing, property: 'fuel' }]) },
  ];
  return { automatic: 'tick', pattern: {}, access: statics.property(thing, 'lit'), condition: ALWAYS, effects };
}

function* following(statics: Statics, thing: Id): Generator<Operator> {
  const leaders = statics.leadersOf(thing);
  if (leaders.length === 0) return;
  const reads = maybe([{ entity: thing, property: 'follows' }, placeOf(thing), ...leaders.map(placeOf)]);
  const access = all([statics.property(thing, 'follows'), statics.isUp(thing), reads]);
  const isPlayers = leaders.every((leader) => leader === ME);
  const condition: Precondition = isPlayers ? { type: 'near', thing } : ALWAYS;
  yield {
    automatic: 'walk',
    pattern: {},
    access,
    condition,
    effects: [place(thing, isPlayers ? 'here' : 'some room')],
  };
}
