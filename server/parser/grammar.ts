// The one table of grammar lines: the verbs, their synonyms, ways of going, server commands, gestures and stock verbs.
import { rulebookOf } from '../engine/rulebook.ts';
import { appendTo, NONE } from '../world/collections.ts';
import type { World } from '../world/world.ts';
import type { GrammarLine, ParseContext } from './meaning.ts';
import { REQUEST_LINES } from './requests.ts';
import { SOCIAL_LINES } from './socials.ts';
import { STOCK_LINES } from './stock.ts';
import { SYNONYM_LINES } from './synonyms.ts';
import { QUESTION_LINES } from './talk.ts';
import { usualLinesOf } from './verbs.ts';
import { WAY_LINES } from './ways.ts';

/** Where a line that begins with a slot is filed. */
const ANY_WORD = '';
/** For trying one of the world's own verbs against a command. */
const WORK_FOR_A_VERB = 8;

/** The lines that every world has. */
const SHARED = new Map<string, GrammarLine[]>();
for (const line of [
  ...WAY_LINES,
  ...REQUEST_LINES,
  ...SYNONYM_LINES,
  ...SOCIAL_LINES,
  ...STOCK_LINES,
  ...QUESTION_LINES,
])
  appendTo(SHARED, line.words && (line.parts[0] as string), line);

const OPEN_LINES = SHARED.get(ANY_WORD) ?? NONE;
const linesByWorld = new WeakMap<World, Map<string, readonly GrammarLine[]>>();

/** The lines that a command with this first word may fit, with those that could rank best first. */
export function linesStartingWith({ game }: ParseContext, word: string): readonly GrammarLine[] {
  const spellings = rulebookOf(game.world).verbsByFirstWord.get(word) ?? NONE;
  game.work.spend(spellings.length * WORK_FOR_A_VERB);
  if (spellings.length === 0 && !SHARED.has(word)) return OPEN_LINES;
  const known = linesByWorld.get(game.world) ?? new Map<string, readonly GrammarLine[]>();
  linesByWorld.set(game.world, known);
  const lines =
    known.get(word) ??
    [...spellings.flatMap(usualLinesOf), ...(SHARED.get(word) ?? NONE), ...OPEN_LINES].sort(
      (a, b) => a.bestRank - b.bestRank,
    );
  known.set(word, lines);
  return lines;
}

export function isFirstWord(world: World, word: string): boolean {
  return word !== ANY_WORD && (SHARED.has(word) || rulebookOf(world).verbsByFirstWord.has(word));
}
