// Puts a plan's next errand into words, three times over: where to go, what to use, and what to type.

import type { Game } from '../../engine/game.ts';
import { nameOf, the } from '../../engine/naming.ts';
import { perceive } from '../../engine/perception.ts';
import { isAsleep, roomOf } from '../../engine/players.ts';
import { firstWord, listOf } from '../../world/text.ts';
import type { Id } from '../../world/world.ts';
import { roomName } from '../relaxation/explain.ts';
import { type Move, make, RESPAWN, read } from '../search/moves.ts';

export function cluesFor(game: Game, asker: Id, plan: readonly Move[]): { clues: string[]; suggestion?: string } {
  const first = plan[0] as Move;
  const suggestion = first.actor === asker ? first.line : undefined;
  const exact = suggestion ? `Type: ${suggestion}` : `Ask ${nameOf(game, first.actor)} to type: ${first.line}`;
  if (suggestion === RESPAWN) return { clues: [`Your story has ended. ${exact}`], suggestion };

  const index = plan.findIndex((move, at) => move.to === undefined || at === plan.length - 1);
  const errand = plan[index] as Move;
  const { things, loan } = foresee(game, asker, plan, index);
  const room = errand.to ?? errand.room;
  const lead = loan ? `${nameOf(game, loan.from)} has what you need. ` : '';
  const where = whereToGo(game, asker, first.actor, room);
  let what = `Try a command that starts with "${firstWord(errand.line)[0]}".`;
  if (errand.to !== undefined) what = `Nothing more is needed. The way starts ${firstWord(first.line)[1]}.`;
  else if (things.length > 0) what = `Think about ${listOf(things)}.`;
  if (loan?.index === index) {
    what = isAsleep(game, loan.from) ? `Take ${loan.item} while they sleep.` : `Ask for ${loan.item}.`;
  }
  return { clues: [lead + where, `${lead}${where} ${what}`, exact], suggestion };
}

function whereToGo(game: Game, asker: Id, actor: Id, room: Id): string {
  if (actor === asker) {
    return room === roomOf(game, asker)
      ? 'There is something to do here.'
      : `Make your way to ${roomName(game, room)}.`;
  }
  return `The next move is ${nameOf(game, actor)}'s, in ${roomName(game, room)}.`;
}

interface Foresight {
  /** What the errand is about, by name. */
  things: string[];
  /** The first thing in the plan that the asker gets from another player. */
  loan?: { readonly index: number; readonly from: Id; readonly item: string };
}

function foresee(game: Game, asker: Id, plan: readonly Move[], errand: number): Foresight {
  const start = game.changes.length;
  const foresight: Foresight = { things: [] };
  for (const [index, move] of plan.entries()) {
    if (index > errand && (foresight.loan || game.players.size === 1)) break;
    if (index === errand) foresight.things = thingsIn(game, move).map((thing) => the(game, thing));
    for (const event of make(game, move)?.events ?? []) {
      if (event.type !== 'gave' && event.type !== 'took') continue;
      const [from, to] = event.type === 'gave' ? [move.actor, event.to] : [event.from ?? '', move.actor];
      if (to === asker && game.isPlayer(from)) foresight.loan ??= { index, from, item: the(game, event.item) };
    }
  }
  game.undoTo(start);
  return foresight;
}

function thingsIn(game: Game, { actor, line }: Move): Id[] {
  const { command, phrases = [] } = read(game, actor, line) ?? {};
  const named = [command?.x, command?.y, ...phrases.map(({ x }) => x)].flatMap((thing) => thing || []);
  const isMentioned = (thing: Id): boolean =>
    game.entity(thing)?.labels.some((label) => ` ${line} `.includes(` ${label} `)) ?? false;
  return [...new Set(named.length > 0 ? named : perceive(game, actor).withinReach.filter(isMentioned).slice(0, 2))];
}
