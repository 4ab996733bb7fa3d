// How far a position seems to be from a win, and which commands would bring it nearer.
import type { Game } from '../../engine/game.ts';
import type { Analysis } from '../analysis.ts';
import type { Budget } from '../budget.ts';
import type { Party } from '../party.ts';
import { type CueIndex, indexCues } from './options.ts';

export interface Estimate {
  /** How many deeds, other than walking, win the relaxed game. */
  readonly distance: number;
  readonly helpful: CueIndex;
}

/** Nothing, if not even the relaxed game can be won. */
export function estimateOf(
  { relaxation, hazards }: Analysis,
  game: Game,
  party: Party,
  budget: Budget,
): Estimate | undefined {
  const dangers = hazards.map(({ source, remedy }) => ({
    room: relaxation.room(game.kind(source) === 'room' ? source : (game.place(source) ?? '')),
    remedy: relaxation.need(remedy),
  }));
  const flood = relaxation.flood(game, party, budget);
  if (!flood.isOpen(relaxation.goal)) return undefined;
  const route = flood.supportOf([relaxation.goal]);
  const remedies = dangers
    .filter(({ room, remedy }) => route.has(room) && flood.isOpen(remedy))
    .map(({ remedy }) => remedy);
  const steps = [...new Set([...route, ...flood.supportOf(remedies)])].filter(({ deed }) => deed && !deed.exit);
  return {
    distance: new Set(steps.map(({ deed }) => deed)).size,
    helpful: indexCues(new Set(steps.flatMap(({ cue }) => cue ?? []))),
  };
}
