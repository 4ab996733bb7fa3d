// Matches a line against the world's own phrases.

import type { PhraseMatch } from '../engine/action.ts';
import { rulebookOf } from '../engine/rulebook.ts';
import { firstWord, fold, squeeze } from '../world/text.ts';
import { isPronoun, withoutArticle } from './nouns.ts';
import type { Speaker } from './reading.ts';

const INNER_ARTICLES = / (?:the|an?)(?= )/g;

export function matchPhrases({ game, it }: Speaker, typed: string): PhraseMatch[] {
  const { wholePhrases, openPhrases } = rulebookOf(game.world);
  if (wholePhrases.size === 0 && openPhrases.size === 0) return [];
  const line = fold(typed);
  const whole = wholePhrases.get(line) ?? wholePhrases.get(line.replace(INNER_ARTICLES, ''));
  const matches: PhraseMatch[] = whole ? [{ phrase: whole }] : [];
  for (const phrase of openPhrases.get(firstWord(line)[0]) ?? []) {
    if (!`${line} `.startsWith(`${phrase.words} `)) continue;
    const rest = line.slice(phrase.words.length + 1);
    const { thingByName } = game.world;
    matches.push({
      phrase,
      rest: squeeze(typed).toLowerCase().split(' ').slice(phrase.words.split(' ').length).join(' '),
      x: thingByName.get(rest) ?? thingByName.get(withoutArticle(rest)) ?? (isPronoun(rest) ? it : undefined),
    });
  }
  return matches;
}

/** Whether a phrase accounts for the whole line, rather than for its start alone. */
export function fitsWholeLine(matches: readonly PhraseMatch[]): boolean {
  return matches.some(({ phrase, x }) => !phrase.open || x !== undefined);
}
