// Checks a game that came from outside, such as a save file, for what the engine takes on trust.

import { plainText } from '../world/text.ts';
import { GAME } from '../world/world.ts';
import type { Fact } from './fact.ts';
import type { Game } from './game.ts';
import { OF_GAME } from './records.ts';
import { fitsIn } from './things.ts';

export function isWhole(game: Game): boolean {
  return (
    /^-?\d+(?:,-?\d+){3}$/.test(game.text(GAME, OF_GAME.dice)) && game.facts().every((fact) => isSound(game, fact))
  );
}

function isSound(game: Game, fact: Fact): boolean {
  if (fact.property !== undefined) return typeof fact.value !== 'string' || fact.value === plainText(fact.value);
  const kind = game.kind(fact.entity);
  const place = fact.placement?.place;
  if (kind === 'player') return place !== undefined && game.world.entities.get(place)?.kind === 'room';
  return (
    kind !== undefined &&
    kind !== 'room' &&
    (place === undefined || (game.exists(place) && fitsIn(game, fact.entity, place)))
  );
}
