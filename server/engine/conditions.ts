// Conditions that are only looked at: darkness, text that depends on the game, open topics, goals and barred exits.
// Such conditions change nothing and roll no dice, so anybody may ask at any time.

import { rollsDice } from '../world/language/signatures.ts';
import { contains, type Expression } from '../world/language/syntax.ts';
import type { Exit, Id, Passage, Template } from '../world/world.ts';
import { evaluate, expand, isDark } from './evaluate.ts';
import type { Game } from './game.ts';
import { whyNotConveyed } from './riding.ts';
import { RuleLimitError, Turn } from './turn.ts';

/** Tests a condition for a viewer. One that passes a limit does not hold. `here` stands in for the viewer's own room. */
export function holdsFor(game: Game, viewer: Id, condition: Expression | undefined, here?: Id): boolean {
  return !condition || ask(game, () => evaluate(Turn.watching(game, viewer, here), condition, {}));
}

export function isDarkFor(game: Game, viewer: Id, room: Id): boolean {
  return game.world.darkness.has(room) && ask(game, () => isDark(game, viewer, room));
}

/** Whether an exit needs another conveyance, or its condition fails just now. One that rolls the dice is never known to. */
export function isBarredFor(game: Game, viewer: Id, room: Id, exit: Exit): boolean {
  const { condition } = exit;
  if (whyNotConveyed(game, viewer, exit)) return true;
  if (!condition || contains([condition], rollsDice)) return false;
  return !holdsFor(game, viewer, condition, room);
}

/** A text with its braces filled in for a viewer. One that passes a limit is empty. */
export function textFor(game: Game, viewer: Id, text: Template, here?: Id): string {
  if (typeof text === 'string') return text;
  let built = '';
  ask(game, () => {
    built = expand(Turn.watching(game, viewer, here), text);
  });
  return built;
}

/** A property that is prose. Only what the world's file says is expanded, and never what a rule has stored. */
export function writtenOn(game: Game, viewer: Id, id: Id, property: 'text' | 'writing' | 'speech'): string {
  const { templates } = game.world;
  const template = templates.size > 0 ? templates.get(game.original(id))?.get(property) : undefined;
  if (!template || game.thoseWithChanged(property).has(id)) return game.text(id, property);
  return textFor(game, viewer, template, game.kind(id) === 'room' ? id : undefined);
}

export function proseFor(game: Game, viewer: Id, passages: readonly Passage[], here?: Id): string {
  return passages
    .map(({ condition, text, otherwise }) =>
      textFor(game, viewer, holdsFor(game, viewer, condition, here) ? text : otherwise, here),
    )
    .filter(Boolean)
    .join(' ');
}

/** A room's or a thing's description. One that a rule has set comes before the world's own. */
export function descriptionFor(game: Game, viewer: Id, id: Id): string {
  const text = writtenOn(game, viewer, id, 'text');
  const passages = text ? undefined : game.world.prose.get(game.original(id));
  return passages ? proseFor(game, viewer, passages, game.kind(id) === 'room' ? id : undefined) : text;
}

function ask(game: Game, question: () => unknown): boolean {
  try {
    return game.work.test(question);
  } catch (error) {
    if (error instanceof RuleLimitError) return false;
    throw error;
  }
}
