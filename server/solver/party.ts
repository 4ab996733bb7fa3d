// Whose moves a question is about.

import type { Game } from '../engine/game.ts';
import { isAsleep, roleOf } from '../engine/players.ts';
import { vacancyRecord } from '../engine/records.ts';
import { rolesOpenTo } from '../engine/roles.ts';
import type { Role } from '../world/world.ts';
import { GAME, type Id, playerId } from '../world/world.ts';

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

export const isUnplayed = (game: Game, role: Role): boolean =>
  !actingPlayers(game).some((player) => roleOf(game, player) === role);

/** Whether somebody could take another role. The solver does not try that, so it proves nothing where they could. */
export const mayChangeRole = (game: Game, { actors }: Party): boolean =>
  actors.some((actor) => rolesOpenTo(game, actor).length > 0);

/** Whether a role has lost its holder, so that the party is waiting for somebody to take it up. */
export function lacksARole(game: Game): boolean {
  const hasBeenHeld = (role: Role): boolean =>
    game.get(GAME, vacancyRecord(role.id)) !== 0 || [...game.players].some((player) => roleOf(game, player) === role);
  return [...game.world.roles.values()].some((role) => isUnplayed(game, role) && hasBeenHeld(role));
}
