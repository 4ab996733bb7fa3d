// Whose moves a question is about.
import type { Game } from '../engine/game.ts';
import { isAsleep } from '../engine/players.ts';
import { type Id, playerId } from '../world/world.ts';

export interface Party {
  /** The players who may act. Any others stay where they are, and part with what they hold to whoever comes. */
  readonly actors: readonly Id[];
  /** Whether the fallen may start again, as on a server. */
  readonly mayRespawn: boolean;
}

export const LONE_PLAYER = playerId(1);

/** The party of `play`. */
export const ALONE: Party = { actors: [LONE_PLAYER], mayRespawn: false };

/** The players who are awake. The fallen are among them, as they may yet respawn. */
export function actingPlayers(game: Game): Id[] {
  return [...game.players].filter((player) => !isAsleep(game, player)).sort();
}
