// What waits for a player, whether or not they are in memory: what was said while their line was down, and their
// invitations. None of it is stored.
import type { News } from '../../protocol/messages.ts';

export interface Invitation {
  readonly from: { readonly id: number; readonly name: string };
  /** The game's code at the time, so that a change of code withdraws it. */
  readonly code: string;
  /** Whether it is to go on together, in a game that was begun for that. */
  readonly isOnward: boolean;
  readonly isTaken: boolean;
  /** An uptime. */
  readonly sentAt: number;
}

/** A player whose line dropped. */
export interface Absence {
  /** The id of the game that they were in. */
  readonly game: number | null;
  readonly ignoring: readonly number[];
  /** The uptime until which more is kept for them. */
  readonly until: number;
  /** The oldest first. */
  readonly missed: readonly News[];
}

/** `minutes` is how long an invitation stands, and for how long chat is gathered. */
export const MAILBOX_LIMITS = {
  players: 2000,
  messages: 50,
  characters: 16_384,
  invitations: 8,
  minutes: 60,
};

/** By account id, the least lately changed first. Change them with `putInMailbox`. */
export class Mailboxes {
  readonly absences = new Map<number, Absence>();
  /** The newest of each player's is the last. */
  readonly invitations = new Map<number, readonly Invitation[]>();
}

/** The part of a batch that is needed here. */
interface Undoable {
  setEntry<Key, Value>(map: Map<Key, Value>, key: Key, value: Value | undefined): void;
}

/** At the limit, the player who has had nothing for longest makes way. */
export function putInMailbox<Value>(batch: Undoable, boxes: Map<number, Value>, account: number, value: Value): void {
  batch.setEntry(boxes, account, undefined);
  batch.setEntry(boxes, account, value);
  const [stalest = account] = boxes.keys();
  if (boxes.size > MAILBOX_LIMITS.players) batch.setEntry(boxes, stalest, undefined);
}
