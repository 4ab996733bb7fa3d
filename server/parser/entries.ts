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
import { interpretClause } from './interpret.ts';
import type { List, Meaning, ParseContext } from './meaning.ts';
import { actOf } from './verbs.ts';

/** Play each entry before asking for the next. One that `all` found is not looked for again without cause. */
export function* readEntries(context: ParseContext, { clause, found, nouns }: List): Generator<Meaning> {
  const { game } = context;
  let inScope: ReadonlySet<Id> | undefined;
  for (const command of found) {
    if ([command.x, command.y].some((id) => id && inScope && !inScope.has(id))) continue;
    const mark = game.changes.length;
    yield actOf(context, command);
    if (mayChangeScope(game, command.x, mark)) inScope = scopeOf(context, command);
  }
  for (const x of nouns) yield interpretClause(context, { ...clause, x });
}

/** Whether each of a list's commands only moves one thing, and the world has nothing to say about any. */
export function isPlainList({ game: { world } }: ParseContext, { found, nouns }: List): boolean {
  const { rules, wholePhrases, openPhrases } = rulebookOf(world);
  const verb = found[0]?.verb;
  if ((verb !== get && verb !== drop) || nouns.length > 0) return false;
  const hasRules = ['before', verb.name, afterKey(verb.name)].some((trigger) => rules.has(trigger));
  return !hasRules && wholePhrases.size + openPhrases.size + world.darkness.size + world.goals.length === 0;
}

function mayChangeScope(game: Game, thing: Id, mark: number): boolean {
  if (game.world.darkness.size > 0 || game.contents(thing).length > 0) return true;
  return game.changes
    .slice(mark)
    .some(({ after: { entity, property } }) =>
      property === undefined ? entity !== thing : builtInProperty(property)?.guardsContents,
    );
}

function scopeOf({ game, actor }: ParseContext, { verb }: Command): Set<Id> {
  const seen = perceive(game, actor);
  return new Set([verb.x, verb.y].flatMap((slot) => slot?.scope(seen).flat() ?? []));
}
