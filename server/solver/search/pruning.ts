// Decides which commands a search tries, and whether having tried them all is a proof.
import type { Game } from '../../engine/game.ts';
import { get } from '../../engine/verbs/get.ts';
import type { Id } from '../../world/world.ts';
import type { Analysis } from '../analysis.ts';
import type { Deed } from '../model/deeds.ts';
import type { Party } from '../party.ts';
import { type CueIndex, indexCues } from './options.ts';

export interface Pruning {
  /** Picking up a keeper, which is never a mistake. */
  readonly pickUps: CueIndex;
  /** With `partings` and the exits, every command that can make a difference. */
  readonly commands: CueIndex;
  /** Plain dropping, giving and putting, which seldom help and can be done in very many ways. */
  readonly partings: CueIndex;
  readonly isComplete: boolean;
}

const isParting = ({ rule, cue }: Deed): boolean => !rule && ['drop', 'give', 'put'].includes(cue.verb?.name ?? '');

export function pruningFor(analysis: Analysis, game: Game, party: Party): Pruning {
  const { relevance, relaxation, countsPlayers } = analysis;
  const isAlone = game.players.size === 1;
  // With company it matters who holds a thing, and a death leaves it where its holder fell.
  const keepers: ReadonlySet<Id | undefined> =
    isAlone && !(party.mayRespawn && relaxation.effects.deaths.length > 0) ? analysis.keepers : new Set();
  const active = [...relevance.deeds].filter(([, effects]) => effects.some(({ write }) => write.type !== 'block'));
  const cues = (test: (deed: Deed) => boolean): CueIndex =>
    indexCues(active.flatMap(([deed]) => (test(deed) ? deed.cue : [])));
  return {
    pickUps: indexCues([...keepers].map((x) => ({ verb: get, x, y: '' }))),
    commands: cues((deed) => !isParting(deed)),
    partings: cues((deed) => isParting(deed) && !keepers.has(deed.cue.x)),
    // Players can also change a headcount by falling asleep, which is not a move.
    isComplete: isAlone || !countsPlayers,
  };
}
