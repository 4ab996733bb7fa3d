// Reads the entries of a list one at a time, as each may change what the next means.
import type { Command } from '../engine/action.ts';
import type { Game } from '../engine/game.ts';
import { perceive } from '../engine/perception.ts';
import { builtInProperty } from '../engine/properties.ts';
import { rulebookOf } from '../engine/rulebook.ts';
import { afterKey } from '../engine/triggers.ts';
import { drop } from '../engine/verbs/drop.ts';
import { get } from '../engine/verbs/get.ts';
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

/** All of a list's commands, if each only moves one thing and the world has nothing to say about any. */
export function plainCommands({ game }: Speaker, { expansion = [], list }: Reading): readonly Command[] | undefined {
  const { world } = game;
  const { rules, wholePhrases, openPhrases } = rulebookOf(world);
  const verb = list?.found[0]?.verb;
  if ((verb !== get && verb !== drop) || list?.found.length !== expansion.length) return undefined;
  const hasRules = ['before', verb.name, afterKey(verb.name)].some((trigger) => rules.has(trigger));
  const isWatched = wholePhrases.size + openPhrases.size + world.darkness.size + world.goals.length > 0;
  return hasRules || isWatched ? undefined : list.found;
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
