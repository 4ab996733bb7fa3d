// An account that is signed in. It outlives its connection by the grace after a dropped line.

import type { Interpreter } from '../../interpreter/interpreter.ts';
import type { Preferences } from '../../protocol/messages.ts';
import type { Heard } from '../../solver/advice/knowledge.ts';
import type { Ladder } from '../../solver/advice/ladder.ts';
import type { Account } from '../../store/accounts.ts';
import type { Id } from '../../world/world.ts';
import type { TokenBucket } from '../security/token-bucket.ts';
import type { Batch } from './batch.ts';
import type { Inbox } from './inbox.ts';
import type { RunningGame } from './running-game.ts';
import type { Session } from './session.ts';

/** Where a player is awake. */
export interface Presence {
  readonly running: RunningGame;
  /** Absent in a story. */
  readonly interpreter: Interpreter | undefined;
  /** Where their run of hints has got to. */
  ladder?: Ladder;
  /** The latest chat that they have been sent, so that hints know when a secret has been passed on. It is never stored. */
  heard?: Heard[];
}

export type WorldPresence = Presence & { readonly interpreter: Interpreter };

export const isInWorld = (presence: Presence | undefined): presence is WorldPresence =>
  presence?.interpreter !== undefined;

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
  /** The id of the game whose chat is still kept for them. */
  readonly game: number | null;
  readonly ignoring: readonly number[];
  /** The uptime until which chat is kept for them. */
  readonly until: number;
  /** Whether their line had stopped answering before it closed. */
  readonly wasSilent: boolean;
}

/** A signed-in account. Change its fields with `Batch.set`, so that a failed commit takes the change back. */
export interface Player {
  readonly entity: Id;
  readonly chatRate: TokenBucket;
  readonly tally: Tally;
  readonly inbox: Inbox;
  /** The account's row. If there is no `presence`, its `currentGame` is the game in which they dozed off. */
  account: Account;
  preferences: Preferences;
  ignoring: readonly number[];
  /** The name of whoever last told or whispered them something. */
  correspondent?: string;
  /** A guest's return code, which only their own session knows. */
  returnCode: string | undefined;
  session: Session;
  presence: Presence | undefined;
  /** Whether the solver last found them stuck in their current game. */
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

/** Whether a player is connected but asleep in a game, which may have left memory. */
export function isDozing({ presence, account }: Player): boolean {
  return !presence && account.currentGame !== null;
}

export function isInLobby({ presence, account }: Player): boolean {
  return !presence && account.currentGame === null;
}

/** Brings a player's copy of their account up to date, after its row has been written. */
export function reloadAccount(batch: Batch, player: Player): void {
  batch.set(player, 'account', batch.context.store.accounts.byId(player.account.id) ?? player.account);
}
