// Finds the topic that a sentence is about, by its words that matter.
import { openTopics, topicAsked } from '../engine/topics.ts';
import { COSTS } from '../engine/work.ts';
import { wordsOf } from '../world/text.ts';
import type { Id } from '../world/world.ts';
import { FUNCTION_WORDS, stemOf } from './english.ts';
import type { ParseContext } from './meaning.ts';
import { withoutArticle } from './nouns.ts';

/** Words such as "where" count for little, so that "where is the key" is about the key. */
const WEIGHT_OF_A_FUNCTION_WORD = 0.1;

/**
 * The words to ask with. They are what was typed, unless that would bring up no topic or a worse one, and then they are
 * the best topic's own phrase.
 */
export function topicWords({ game, actor }: ParseContext, listener: Id, typed: string): string {
  const words = wordsOf(typed);
  const bare = withoutArticle(words);
  const stems = new Set(words.split(' ').map(stemOf));
  let best = { score: 0, phrase: typed };
  for (const { about } of openTopics(game, actor, listener)) {
    for (const phrase of about) {
      game.work.spend(COSTS.spelling + phrase.length * COSTS.reading);
      if (withoutArticle(phrase) === bare) return typed;
      const own = phrase.split(' ');
      const weighty = own.filter((word) => !FUNCTION_WORDS.has(word));
      const isThere = (weighty.length > 0 ? weighty : own).every((word) => stems.has(stemOf(word)));
      const score = isThere ? weighty.length || WEIGHT_OF_A_FUNCTION_WORD : 0;
      if (score > best.score) best = { score, phrase };
    }
  }
  const isSame =
    best.phrase === typed ||
    topicAsked(game, actor, listener, typed) === topicAsked(game, actor, listener, best.phrase);
  return isSame ? typed : best.phrase;
}
