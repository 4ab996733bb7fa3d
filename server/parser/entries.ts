// Reads the entries of a list one at a time, as each may change what the next means.
import type { Command } from '../engine/action.ts';
import type { Game } from '../engine/game.ts';
import { perceive } from '../engine/perception.ts';
import { builtInProperty } from '../engine/properties.ts';
import type { Id } from '../world/world.ts';
import { parseCommand, readFound } from './parse.ts';
import type { Reading, Speaker } from './reading.ts';

export interface Entry {
  readonly line: string;
  readonly reading: Reading;
  /** Whether it is not the list's verb at all, as in "get lamp and go north". */
  readonly isOwnCommand: boolean;
}

/** Play each entry before asking for the next. One that `all` found is not looked for again without cause. */
export function* readEntries(speaker: Speaker, { expansion = [], list }: Reading): Generator<Entry> {
  const { game } = speaker;
  let inScope: ReadonlySet<Id> | undefined;
  for (const [index, line] of expansion.entries()) {
    const command = list?.found[index];
    const isStillThere = command && [command.x, command.y].every((id) => !id || !inScope || inScope.has(id));
    if (command && !isStillThere) continue;
    const mark = game.changes.length;
    const reading = command ? readFound(speaker, command, line) : parseCommand(speaker, line);
    yield { line, reading, isOwnCommand: !line.startsWith(`${list?.words} `) };
    if (command && mayChangeScope(game, command.x, mark)) inScope = scopeOf(speaker, command);
  }
}

function mayChangeScope(game: Game, thing: Id, mark: number): boolean {
  if (game.world.darkness.size > 0 || game.contents(thing).length > 0) return true;
  return game.changes
    .slice(mark)
    .some(({ after: { entity, property } }) =>
      property === undefined ? entity !== thing : builtInProperty(game.world.version, property)?.guardsContents,
    );
}

function scopeOf({ game, actor }: Speaker, { verb }: Command): Set<Id> {
  const seen = perceive(game, actor);
  return new Set([verb.x, verb.y].flatMap((slot) => slot?.scope(seen).flat() ?? []));
}
