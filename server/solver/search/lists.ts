// Finds the lists, such as "get lamp and key", that do more in one tick than any single command can.

import type { Action, Command } from '../../engine/action.ts';
import type { Change } from '../../engine/fact.ts';
import type { Game } from '../../engine/game.ts';
import { nameOf } from '../../engine/naming.ts';
import { fold } from '../../world/text.ts';
import type { Id } from '../../world/world.ts';
import { makeMove, play } from './moves.ts';
import { lineOf, type Option } from './options.ts';

/** Past this many lists, the rest are not tried, and there can be no proof. */
const MOST_LISTS = 64;

/**
 * `single` gives the commands that are open as the game stands, and `stateKey` tells apart what changes lead to. Where
 * rules watch commands, even a first entry that does nothing counts, as it is the `X` that they see.
 */
export function listsFor(
  game: Game,
  actor: Id,
  single: () => Option[],
  stateKey: (changes: readonly Change[]) => bigint,
  watchesCommands: boolean,
): { lines: string[]; areAll: boolean } {
  const mark = game.changes.length;
  const after = <Result>(list: readonly Action[], leftOpen: boolean, look: () => Result): Result => {
    play(
      game,
      actor,
      (run) => list.map((action) => (run.isStopped ? 'refused' : run.act(action)))[0] ?? 'done',
      leftOpen,
    );
    const result = look();
    game.undoTo(mark);
    return result;
  };
  const keyNow = (): bigint => stateKey(game.changes.slice(mark));
  const entries = (first: Command | undefined): Action[] =>
    single().flatMap(({ move, action }) => {
      const { verb, x, y } = action?.command ?? {};
      const fits = !first || (verb === first.verb && y === first.y);
      return action && move.actor === actor && x && !verb?.topicAfter && fits ? action : [];
    });

  const lists: Action[][] = [[]];
  const met = new Set<string>();
  const lines: string[] = [];
  let areAll = true;
  for (const list of lists) {
    const [before, next] = after(list, true, () => [keyNow(), entries(list[0]?.command)] as const);
    for (const longer of next.map((entry) => [...list, entry])) {
      const { verb, x, y } = (longer[0] as Action).command as Command;
      const state = after(longer, true, keyNow);
      const key = `${verb.name} ${y} ${watchesCommands ? x : ''} ${state}`;
      if (met.has(key) || (state === before && !(watchesCommands && list.length === 0))) continue;
      met.add(key);
      lists.push(longer);
      if (list.length === 0) continue;
      if (lines.length === MOST_LISTS) return { lines, areAll: false };
      const name = (id: Id | undefined): string => (id ? fold(nameOf(game, id)) : '');
      const line = lineOf(verb, verb.words[0], longer.map(({ command }) => name(command?.x)).join(' and '), name(y));
      lines.push(line);
      // The line may not read as it was meant, as when two things share a name.
      makeMove(game, { actor, room: '', line });
      const typed = keyNow();
      game.undoTo(mark);
      areAll &&= typed === after(longer, false, keyNow);
    }
  }
  return { lines, areAll };
}
