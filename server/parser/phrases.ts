// Matches a line against the world's own phrases.

import type { PhraseMatch } from '../engine/action.ts';
import { type Phrase, type Rulebook, rulebookOf } from '../engine/rulebook.ts';
import { firstWord, fold, squeeze } from '../world/text.ts';
import { foldAnyScript, withoutArticle } from './nouns.ts';
import { isPronoun, referentsOf } from './pronouns.ts';
import type { Speaker } from './reading.ts';

const INNER_ARTICLES = / (?:the|an?)(?= )/g;
/** Quotation marks, but not the apostrophe inside a word. */
const QUOTES = /["“”]|(^|\s)['‘]|['’](?![\p{L}\p{N}])/gu;

/** Without its quotation marks and its closing punctuation, unless that is all there is. */
function unquoted(text: string): string {
  const words = text.replace(QUOTES, '$1');
  let end = words.length;
  while (end > 0 && '.!? '.includes(words.charAt(end - 1))) end--;
  return squeeze(words.slice(0, end)) || text;
}

const plainly = (line: string): string => foldAnyScript(unquoted(line));

const plainPhrases = new WeakMap<Rulebook, ReadonlyMap<string, Phrase>>();

function wholePhrase(rulebook: Rulebook, line: string): Phrase | undefined {
  const { wholePhrases } = rulebook;
  const asTyped = wholePhrases.get(line) ?? wholePhrases.get(line.replace(INNER_ARTICLES, ''));
  if (asTyped) return asTyped;
  const plain =
    plainPhrases.get(rulebook) ?? new Map([...wholePhrases].map(([words, phrase]) => [plainly(words), phrase]));
  plainPhrases.set(rulebook, plain);
  const bare = plainly(line);
  return wholePhrases.get(bare) ?? plain.get(bare) ?? plain.get(bare.replace(INNER_ARTICLES, ''));
}

export function matchPhrases({ game, mentions = {} }: Speaker, typed: string): PhraseMatch[] {
  const rulebook = rulebookOf(game.world);
  const { wholePhrases, openPhrases } = rulebook;
  if (wholePhrases.size === 0 && openPhrases.size === 0) return [];
  const line = fold(typed);
  const whole = wholePhrase(rulebook, line);
  const matches: PhraseMatch[] = whole ? [{ phrase: whole }] : [];
  const { thingByName } = game.world;
  for (const phrase of openPhrases.get(firstWord(line)[0]) ?? []) {
    game.work.spend(1);
    if (!line.startsWith(phrase.words) || (line[phrase.words.length] ?? ' ') !== ' ') continue;
    const rest = line.slice(phrase.words.length + 1);
    const names = [rest, unquoted(rest)].flatMap((name) => [name, withoutArticle(name)]);
    const named = names.map((name) => thingByName.get(name)).find((id) => id !== undefined);
    matches.push({
      phrase,
      rest: unquoted(squeeze(typed).toLowerCase().split(' ').slice(phrase.words.split(' ').length).join(' ')),
      x: named ?? (isPronoun(rest) ? referentsOf(mentions, rest)[0] : undefined),
    });
  }
  return matches;
}

/** Whether a phrase accounts for the whole line, rather than for its start alone. */
export function fitsWholeLine(matches: readonly PhraseMatch[]): boolean {
  return matches.some(({ phrase, x }) => !phrase.open || x !== undefined);
}
