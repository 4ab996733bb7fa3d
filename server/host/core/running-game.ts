// A game that is in memory, because somebody is awake in it or a command needs it.

import type { Game } from '../../engine/game.ts';
import type { GameLabel } from '../../interpreter/state.ts';
import type { Pin, StoredGame } from '../../store/games.ts';
import type { Id } from '../../world/world.ts';
import type { GameKind } from './game-kind.ts';
import type { Player } from './player.ts';

/** A game in memory. Change its fields with `Batch.set`, and its game after `Batch.edit`. */
export class RunningGame {
  readonly id: number;
  readonly isPublic: boolean;
  /** The players who are awake in it, by entity. */
  readonly present = new Map<Id, Player>();
  /** For each admin who has looked in, by name: the uptime when they last did, and who knows of it. */
  readonly looks = new Map<string, { readonly at: number; readonly told: ReadonlySet<Id> }>();
  /** Whom each follower follows. Only one who is awake follows anyone. Change it with `setLeader`. */
  readonly leaders = new Map<Id, Id>();
  /** The name of a private game's owner. It is known while anyone is present. */
  owner: string | undefined;
  code: string;
  pin: Pin;
  game: Game;
  kind: GameKind;
  isDeleted = false;
  /** Set once a paced tick has passed a limit: why, at which of the game's revisions, and the uptime to try again. */
  halted: { readonly reason: string; readonly revision: number; readonly until: number } | undefined;
  /** The uptime at which its clock last moved, or at which it came into memory. */
  tickedAt: number;

  constructor(
    { id, code, isPublic, worldId, title, worldHash }: StoredGame,
    game: Game,
    kind: GameKind,
    uptimeMs: number,
  ) {
    this.id = id;
    this.isPublic = isPublic === 1;
    this.code = code;
    this.pin = { worldId, title, worldHash };
    this.game = game;
    this.kind = kind;
    this.tickedAt = uptimeMs;
  }

  get label(): GameLabel {
    return { world: this.pin.worldId, title: this.pin.title, game: this.code };
  }
}
