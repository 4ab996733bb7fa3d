// The properties in which the engine keeps its own records. They are stored, so their spellings are permanent.
import type { Id } from '../world/world.ts';

export const OF_GAME = {
  /** The random generator's state. */
  dice: '$dice',
  /** Set once the first player has joined. */
  begun: '$begun',
  /** The name of the player who won. */
  winner: '$winner',
} as const;

export const OF_PLAYER = {
  name: '$name',
  asleep: '$asleep',
  /** 'lost' or 'ended', until they respawn. */
  fate: '$fate',
  /** The score at that ending, as what they carried no longer counts. */
  finalScore: '$finalScore',
  /** The room that they came from, kept only on walking into danger. */
  safeRoom: '$safeRoom',
  /** What others took while they slept: a line for each, with a tab between the taker's name and the item's. */
  taken: '$taken',
} as const;

export const OF_THING = {
  /** Set on what a player left behind by falling or going for good, until somebody picks it up. */
  bequeathed: '$bequeathed',
} as const;

export const seenRecord = (room: Id): string => `$seen ${room}`;

export const spentRecord = (ruleIndex: number): string => `$spent ${ruleIndex}`;
