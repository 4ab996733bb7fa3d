// Conditions that are only looked at: darkness, text that depends on the game, open topics, goals and barred exits.
// Such conditions change nothing and roll no dice, so anybody may ask at any time.
import { rollsDice } from '../world/language/signatures.ts';
import { contains, type Expression } from '../world/language/syntax.ts';
import type { Exit, Id, Passage } from '../world/world.ts';
import { evaluate, isDark } from './evaluate.ts';
import type { Game } from './game.ts';
import { RuleLimitError, Turn } from './turn.ts';

/** Tests a condition for a viewer. One that passes a limit does not hold. `here` stands in for the viewer's own room. */
export function holdsFor(game: Game, viewer: Id, condition: Expression | undefined, here?: Id): boolean {
  return !condition || ask(game, () => evaluate(Turn.watching(game, viewer, here), condition, {}));
}

export function isDarkFor(game: Game, viewer: Id, room: Id): boolean {
  return game.world.darkness.has(room) && ask(game, () => isDark(game, viewer, room));
}

/** Whether an exit's condition fails just now. One that rolls the dice is never known to. */
export function isBarredFor(game: Game, viewer: Id, room: Id, { condition }: Exit): boolean {
  if (!condition || contains([condition], rollsDice)) return false;
  return !holdsFor(game, viewer, condition, room);
}

export function proseFor(game: Game, viewer: Id, passages: readonly Passage[], here?: Id): string {
  return passages
    .map(({ condition, text, otherwise }) => (holdsFor(game, viewer, condition, here) ? text : otherwise))
    .filter(Boolean)
    .join(' ');
}

/** A room's or a thing's description. One that a rule has set comes before the world's own. */
export function descriptionFor(game: Game, viewer: Id, id: Id): string {
  const text = game.text(id, 'text');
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
