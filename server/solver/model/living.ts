// What the engine does of its own accord: routes advance, fuel burns and followers follow.

import { OF_THING } from '../../engine/records.ts';
import { ME } from '../../world/rule-usage.ts';
import type { Id, Route } from '../../world/world.ts';
import { ALWAYS, all, maybe, type Operator, type Precondition, place, placeOf, set } from './operators.ts';
import type { Survey } from './survey.ts';

export function* livingOperators(survey: Survey): Generator<Operator> {
  for (const [thing, route] of survey.world.routes) yield patrolling(survey, thing, route);
  for (const thing of survey.world.fuelled) yield burning(survey, thing);
  for (const thing of survey.things) yield* following(survey, thing);
}

function patrolling(survey: Survey, thing: Id, { rooms }: Route): Operator {
  const leg = { entity: thing, property: OF_THING.leg };
  const access = all([survey.isUp(thing), survey.lacks(thing, 'halted'), maybe([leg, placeOf(thing)])]);
  const effects = [set(thing, OF_THING.leg), ...[...new Set(rooms)].map((id) => place(thing, { id }))];
  return { automatic: 'tick', cue: {}, access, condition: ALWAYS, effects };
}

function burning(survey: Survey, thing: Id): Operator {
  const left = survey.atLeastOne(thing, 'fuel');
  const effects = [
    { write: { type: 'set', entity: thing, property: 'fuel', step: -1 }, guard: left } as const,
    // What was less than nothing becomes nothing.
    set(thing, 'fuel', 0),
    { ...set(thing, 'lit', 0), guard: maybe([{ entity: thing, property: 'fuel' }]) },
  ];
  return { automatic: 'tick', cue: {}, access: survey.property(thing, 'lit'), condition: ALWAYS, effects };
}

function* following(survey: Survey, thing: Id): Generator<Operator> {
  const leaders = survey.leadersOf(thing);
  if (leaders.length === 0) return;
  const reads = maybe([{ entity: thing, property: 'follows' }, placeOf(thing), ...leaders.map(placeOf)]);
  const access = all([survey.property(thing, 'follows'), survey.isUp(thing), reads]);
  const isPlayers = leaders.every((leader) => leader === ME);
  const condition: Precondition = isPlayers ? { type: 'near', thing } : ALWAYS;
  yield { automatic: 'walk', cue: {}, access, condition, effects: [place(thing, isPlayers ? 'here' : 'some room')] };
}
