// The properties in which the engine keeps its own records. They are stored, so their spellings are permanent.

import { remembering } from '../world/collections.ts';
import { GAME, type Id, NOBODY, type Rule } from '../world/world.ts';
import type { Fact } from './fact.ts';
import type { Game } from './game.ts';

export const OF_GAME = {
  /** The random generator's state. */
  dice: '$dice',
  /** Set once the first player has joined. */
  begun: '$begun',
  /** The name of the player who won. */
  winner: '$winner',
  /** The id of the named ending that was reached. */
  finish: '$finish',
  /** The name of the player who brought about a named ending that is no win. */
  finisher: '$finisher',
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
  /** The room in which their things were left when they fell, if they had any. */
  thingsLeftIn: '$thingsLeftIn',
  /** What others took while they slept: a line for each, with a tab between the taker's name and the item's. */
  taken: '$taken',
  /** Set once somebody else has moved the clock, until their own next command that takes time. */
  behind: '$behind',
  /** Whether they were last in the dark, so that a change of light can be told. */
  inDark: '$inDark',
  /** The id of their role. */
  role: '$role',
  /** The thing that they are in or on. Their place is still the room. */
  aboard: '$aboard',
  /** While they are offered choices: the index of the rule that these follow, a space, and whom they are talking to. */
  menu: '$menu',
} as const;

export const OF_THING = {
  /** Set on what a player left behind by falling or going for good, until somebody picks it up. */
  bequeathed: '$bequeathed',
  /** How far round its route it is. */
  leg: '$leg',
} as const;

export const SEEN_RECORDS = '$seen ';
/** Every move and every State asks for these, and every player keeps them, so each is spelt once. */
export const seenRecord = remembering(4096, (room: Id) => SEEN_RECORDS + room);

export const SPENT_RECORDS = '$spent ';
export const spentRecord = (ruleIndex: number): string => SPENT_RECORDS + ruleIndex;

/** Whose record says that a rule which fires once has done so. */
export const keeperOf = (actor: Id, { once }: Rule): Id => (once === 'game' || actor === NOBODY ? GAME : actor);

export function isSpent(game: Game, actor: Id, rule: Rule): boolean {
  return rule.once !== undefined && game.get(keeperOf(actor, rule), spentRecord(rule.index)) !== 0;
}

/** On the game: how many copies of a starting item have been left with others by players who have gone. */
export const spareRecord = (original: Id): string => `$spare ${original}`;

/** On the game: how a role's last holder left things, as JSON, until somebody takes it. */
export const vacancyRecord = (role: string): string => `$vacancy ${role}`;

/** On the game: the ticks that a timer has left. */
export const timerRecord = (name: string): string => `$timer ${name}`;

/** On the game: where a goal stands. */
export const GOAL_RECORDS = '$goal ';
export const goalRecord = (index: number): string => GOAL_RECORDS + index;

/** The prefix of the journal's records, which are written outside the engine's step. No rule or search depends on them. */
export const JOURNAL_RECORDS = '$journal:';
/** The prefix of each secret's record on the game, before its digest. The value is its number, a space, and its JSON. */
export const SECRET_RECORDS = `${JOURNAL_RECORDS}secret `;

/** On the game, in a world with variants: a count of commands, from which they are picked. Only shown text depends on it. */
export const VARIETY_RECORD = `${JOURNAL_RECORDS}variety`;

export const isJournalRecord = ({ property }: Fact): boolean => property?.startsWith(JOURNAL_RECORDS) === true;
