// An account that is signed in. It outlives its connection by the grace after a dropped line.

import type { Interpreter } from '../../interpreter/interpreter.ts';
import type { Preferences } from '../../protocol/messages.ts';
import type { Ladder } from '../../solver/advice/ladder.ts';
import type { Account } from '../../store/accounts.ts';
import type { Id } from '../../world/world.ts';
import type { Bucket } from '../security/bucket.ts';
import type { Batch } from './batch.ts';
import type { Inbox } from './inbox.ts';
import type { RunningGame } from './running-game.ts';
import type { Session } from './session.ts';

/** Where a player is awake. */
export interface Presence {
  readonly running: RunningGame;
  readonly interpreter: Interpreter;
  /** Where their run of hints has got to. */
  ladder?: Ladder;
}

/** What a teacher is shown of a player's effort. The counts are of what has not been stored yet. */
export interface Tally {
  commands: number;
  hints: number;
  /** The uptimes of their latest hints. */
  hintedAt: readonly number[];
  /** The date of their last command in a game. */
  playedAt: number;
  /** The highest score that has been stored since they entered their game. */
  bestScore: number;
}

/** A player who has left memory, and may be back. */
export interface Absentee {
  readonly inbox: Inbox;
  /** The id of the game in which chat still finds them. */
  readonly game: number | null;
  readonly ignoring: readonly number[];
  /** The uptime until which it does. */
  readonly until: number;
  /** Whether their line had stopped answering before it closed. */
  readonly wasSilent: boolean;
}

/** Change its fields with `Batch.set`, so that a failed commit takes the change back. */
export interface Player {
  readonly entity: Id;
  readonly chatRate: Bucket;
  readonly tally: Tally;
  readonly inbox: Inbox;
  /** With no presence, its `currentGame` is the one where they dozed off. */
  account: Account;
  preferences: Preferences;
  ignoring: readonly number[];
  /** The name of whoever last told or whispered them something. */
  correspondent?: string;
  /** Known only to a guest's own session. */
  returnCode: string | undefined;
  session: Session;
  presence: Presence | undefined;
  /** In their current game, as the solver last found. */
  isStuck: boolean;
  /** Whether their connection has closed or gone silent, as their party was last shown. */
  isLineDown: boolean;
  /** What their last destructive command threw away, and the uptime until which `undo` brings it back. */
  lastDiscard?: { readonly id: number; readonly until: number };
  /** The uptime at their last line. */
  activeAt: number;
  /** The date when their last-played time was last written. */
  recordedAt: number;
}

/** Connected, but asleep in a game, which may have left memory. */
export function isDozing({ presence, account }: Player): boolean {
  return !presence && account.currentGame !== null;
}

export function isInLobby({ presence, account }: Player): boolean {
  return !presence && account.currentGame === null;
}

/** After writing to the account's row. */
export function reloadAccount(batch: Batch, player: Player): void {
  batch.set(player, 'account', batch.context.store.accounts.byId(player.account.id) ?? player.account);
}
