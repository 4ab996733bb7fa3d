// What a player might try instead, after an answer that changed nothing.
import { nameOf } from '../engine/naming.ts';
import type { Perception } from '../engine/perception.ts';
import type { PropertyName } from '../engine/properties.ts';
import { rulebookOf } from '../engine/rulebook.ts';
import { listOf } from '../world/text.ts';
import type { Id } from '../world/world.ts';

/** The verb for a thing that has a property, unless it has the second. */
const USES: readonly (readonly [verb: string, has: PropertyName, unless?: PropertyName])[] = [
  ['unlock', 'locked'],
  ['open', 'closed'],
  ['talk to', 'speech', 'unconscious'],
  ['read', 'writing'],
  ['light', 'lightable', 'lit'],
  ['wear', 'wearable', 'worn'],
  ['eat', 'food'],
  ['drink', 'drink'],
];
const MOST_EXITS_NAMED = 8;
const MOST_VERBS_TRIED = 200;

export const trying = (command: string | undefined): string => (command ? ` Try: ${command}` : '');

/** A command that suits a thing. It names only verbs that `help` does, so it gives no secret phrase away. */
export function useOf(seen: Perception, thing: Id): string | undefined {
  const { game } = seen;
  const { verbs, rules } = rulebookOf(game.world);
  const name = nameOf(game, thing) || game.kind(thing);
  const original = game.original(thing);
  const hasRule = (verb: string): boolean => rules.find(verb, [original]).some(({ at }) => at === original);
  if (game.isPlayer(thing)) return undefined;
  const hint = game.text(thing, 'hints');
  const isDone = USES.some(([verb, , unless]) => hint.startsWith(`${verb} `) && unless && game.get(thing, unless));
  if (hint && !isDone) return hint;
  const [use] = USES.find(([, has, unless]) => game.get(thing, has) && !(unless && game.get(thing, unless))) ?? [];
  if (use) return `${use} ${name}`;
  const way = seen.exits.find(({ door }) => door === thing);
  if (way) return `go ${way.name}`;
  const own = verbs
    .slice(0, MOST_VERBS_TRIED)
    .find((verb) => !verb.effect && (!verb.y || verb.y.optional) && hasRule(verb.name));
  if (own) return `${own.words[0]} ${name}`;
  if (game.world.topics.has(original) || hasRule('talk')) return `talk to ${name}`;
  return game.get(thing, 'portable') && game.place(thing) !== seen.player ? `get ${name}` : undefined;
}

export function waysOut({ exits }: Perception): string {
  const names = exits.map(({ name }) => name);
  return names.length > 0 ? ` You could go ${listOf(names, 'or', MOST_EXITS_NAMED)}.` : ' There is no way out.';
}
