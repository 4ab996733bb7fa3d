// All that the host asks of a game. Accounts, chat, saves, the lobby and the rest are written against this, and against
// the facts in which either kind keeps its state, so none of them knows whether it has a world or a story.

import type { Fact } from '../../engine/fact.ts';
import type { Interpreter } from '../../interpreter/interpreter.ts';
import type { Request } from '../../interpreter/outer-commands.ts';
import type { Charts } from '../../mapping/chart.ts';
import type { RichText } from '../../protocol/blocks.ts';
import type { JournalEntry } from '../../protocol/messages.ts';
import type { Chart, State } from '../../protocol/state.ts';
import type { Id } from '../../world/world.ts';
import type { Batch } from './batch.ts';
import type { Exchange } from './exchange.ts';
import type { Player, Presence } from './player.ts';
import type { RunningGame } from './running-game.ts';

/** Whether a returning player is shown where they are, as well as what they have missed. */
export type Greeting = 'fully' | 'briefly';

/** What a line leaves for the host to do. */
export interface Handover {
  readonly request?: Request;
  readonly quit?: boolean;
}

/** How far one player has come. */
export interface PlayerProgress {
  readonly roomId: string;
  readonly roomName: string;
  readonly roomsSeen: number;
  /** 0 where the rooms cannot be counted. */
  readonly rooms: number;
  /** Null where no score is kept. */
  readonly score: number | null;
  /** Whether they can play no further without going back. */
  readonly hasEnded: boolean;
}

/** What an admin is shown on looking in. */
export interface Overlook {
  readonly map: Chart;
  readonly journal: readonly JournalEntry[];
  carriedBy(entity: Id): readonly string[];
}

export interface GameKind {
  /** What a newcomer is told before anything else. */
  readonly firstAdvice: string;
  /**
   * The state of a game that has not begun. Throws `NotReady` if it must wait for another process, and is then called
   * again.
   */
  freshFacts(): readonly Fact[];
  /** Called once a game has been given a whole state: a fresh one, or one that was saved. */
  begin?(batch: Batch, running: RunningGame): void;
  /** Joins or wakes a player who has just become present, and returns what they read. */
  greet(batch: Batch, player: Player, presence: Presence, greeting: Greeting, wasPresent: boolean): RichText;
  /** Called once a player has fallen asleep. */
  release?(batch: Batch, running: RunningGame, entity: Id): void;
  /** Plays one line. Like `freshFacts`, it throws `NotReady` if it must wait for another process. */
  play(exchange: Exchange, player: Player, presence: Presence, line: string): Handover;
  /** Whether `undo` would take back a move. */
  canUndo(running: RunningGame, entity: Id): boolean;
  prompt(running: RunningGame): string;
  /** `charts` lets everyone in one game share the work of mapping it. */
  state(running: RunningGame, entity: Id, wantsMap: boolean, charts?: Charts): State;
  progress(running: RunningGame, entity: Id): PlayerProgress;
  overlook(running: RunningGame): Overlook;
  /** Only a game in which each player has a body of their own has this, and with it hints, following and a journal. */
  interpreterFor?(running: RunningGame, entity: Id): Interpreter;
}
