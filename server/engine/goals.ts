// The party's goals. Where each stands is kept as a record, so that a change in it is noticed once, and for everyone.

import { signatureOf } from '../world/language/signatures.ts';
import type { Expression } from '../world/language/syntax.ts';
import { contains } from '../world/language/syntax.ts';
import { GAME, type Id, NOBODY } from '../world/world.ts';
import { holdsFor, textFor } from './conditions.ts';
import type { Game } from './game.ts';
import { awakePlayers } from './players.ts';
import { goalRecord } from './records.ts';
import type { Turn } from './turn.ts';

const OPEN = 1;
const DONE = 2;
/** Bits that are never cleared, so that the party is told of a goal only the first time. */
const HAS_BEEN_OPEN = 4;
const HAS_BEEN_MET = 8;

/** The goals whose `if` holds. */
export function openGoals(game: Game): { readonly index: number; readonly text: string; readonly done: boolean }[] {
  return game.world.goals.flatMap(({ text }, index) => {
    const record = game.number(GAME, goalRecord(index));
    return record & OPEN ? [{ index, text: textFor(game, NOBODY, text), done: (record & DONE) !== 0 }] : [];
  });
}

export const hasBeenMet = (game: Game, index: number): boolean =>
  (game.number(GAME, goalRecord(index)) & HAS_BEEN_MET) !== 0;

export function noticeGoals(turn: Turn): void {
  const { game } = turn;
  for (const [index, { text, condition, done }] of game.world.goals.entries()) {
    const before = game.number(GAME, goalRecord(index));
    const isOpen = holdsForAnyone(game, condition);
    const isDone = holdsForAnyone(game, done);
    // A goal's `if` may stop holding in the very step that meets it.
    const isMet = isDone && (isOpen || (before & OPEN) !== 0);
    const history =
      (before & (HAS_BEEN_OPEN | HAS_BEEN_MET)) | (isOpen ? HAS_BEEN_OPEN : 0) | (isMet ? HAS_BEEN_MET : 0);
    game.set(GAME, goalRecord(index), history | (isOpen ? OPEN : 0) | (isDone ? DONE : 0));

    const isNew = condition && isOpen && !isDone && !(before & HAS_BEEN_OPEN);
    const news = isMet && !(before & HAS_BEEN_MET) ? 'met' : isNew ? 'new' : undefined;
    if (news)
      turn.report({
        type: 'goal',
        subject: NOBODY,
        readers: awakePlayers(game),
        news,
        text: textFor(game, NOBODY, text),
      });
  }
}

/** A goal is the party's, so one that names `ME` holds when it does for any of them. */
function holdsForAnyone(game: Game, condition: Expression | undefined): boolean {
  const viewers: Iterable<Id> = condition && isPersonal(condition) ? game.players : [NOBODY];
  for (const viewer of viewers) if (holdsFor(game, viewer, condition)) return true;
  return false;
}

function isPersonal(condition: Expression): boolean {
  return contains([condition], (node) => signatureOf(node).isPersonal === true);
}
