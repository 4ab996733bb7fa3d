// Decides which commands a search tries, and whether having tried them all is a proof.
import type { Game } from '../../engine/game.ts';
import { get } from '../../engine/verbs/get.ts';
import type { Id } from '../../world/world.ts';
import type { Analysis } from '../analysis.ts';
import type { Deed, Effect } from '../model/deeds.ts';
import type { Party } from '../party.ts';
import { type CueIndex, indexCues } from './options.ts';

export interface Pruning {
  /** Picking up a keeper, which is never a mistake. */
  readonly pickUps: CueIndex;
  /** Every command, apart from walking, that can make a difference. */
  readonly commands: CueIndex;
  readonly isComplete: boolean;
}

const PARTING: ReadonlySet<string | undefined> = new Set(['drop', 'give', 'put']);

export function pruningFor(analysis: Analysis, game: Game, party: Party): Pruning {
  const { relevance, relaxation, countsPlayers } = analysis;
  const isAlone = game.players.size === 1;
  // With company it matters who holds a thing, and a death leaves it where its holder fell.
  const keepers: ReadonlySet<Id | undefined> =
    isAlone && !(party.mayRespawn && relaxation.effects.deaths.length > 0) ? analysis.keepers : new Set();
  const isWorthTrying = ({ rule, cue }: Deed, effects: readonly Effect[]): boolean =>
    effects.some(({ write }) => write.type !== 'block') &&
    (rule !== undefined || !PARTING.has(cue.verb?.name) || !keepers.has(cue.x));
  return {
    pickUps: indexCues([...keepers].map((x) => ({ verb: get, x, y: '' }))),
    commands: indexCues([...relevance.deeds].filter((entry) => isWorthTrying(...entry)).map(([{ cue }]) => cue)),
    // Players can also change a headcount by falling asleep, which is not a move.
    isComplete: isAlone || !countsPlayers,
  };
}
