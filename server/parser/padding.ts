// The words of a sentence that do not change what is to be done: politeness, manner, and a clause after the noun.

import { rulebookOf } from '../engine/rulebook.ts';
import { basesOf } from './english.ts';
import { isFirstWord } from './grammar.ts';
import type { ParseContext } from './meaning.ts';
import { type Token, textOf, tokenise } from './patterns.ts';

const COURTESY = new RegExp(
  `^(?:(?:${[
    "please|now|just|maybe|perhaps|first|next|ok|okay|all ?right|well|hmm+|oh|so|then|kindly|excuse me|let['’]?s|let (?:me|us)",
    "time to|go ahead and|why (?:not|don['’]t (?:i|we))|(?:i|we)(?:['’]d| had) better|we['’]ll",
    "i(?: want to| wanna| need to| would like to|['’]d like to|['’]ll| will| should| am going to|['’]m going to| think| guess)",
    '(?:can|could|may) (?:i|we)|(?:can|could|would|will) you|we (?:should|need to)|try (?:to|and)|go and',
  ].join('|')}),? )+`,
);
const MANNER =
  /,? (?:please|again|now|first|too|then|as well|with me|for me|more closely|a bit|left|right|(?:anti|counter)?-?clockwise)$|(?:^| )(?:careful|close|quiet|slow|quick|gent|firm|thorough|loud|soft|polite)ly(?= |$)/g;
/** "I open the door", but not "I am stuck". */
const NARRATING = /^(?:i|we) (?!am |was |have |do |don|can |did )/;

/** "try opening the door". */
const PROPOSING = /^(?:try|(?:how|what) about|mind|do you mind|keep|i['’]m|i am) (\p{L}{2,}ing)(?= |$)/u;

/** The same tokens, if there is nothing to leave out. */
export function withoutPadding({ game }: ParseContext, tokens: readonly Token[]): readonly Token[] {
  const line = textOf(tokens);
  const bare = line.replace(/([\p{L}\p{N}])[!?]+$/u, '$1');
  const plain = bare
    .replace(COURTESY, '')
    .replace(PROPOSING, (whole, gerund) => basesOf(gerund).find((verb) => isFirstWord(game.world, verb)) ?? whole)
    .replace(NARRATING, '')
    .replace(MANNER, '')
    .replace(/^(\S+ \S.*) back(?= (?:up|down|on|in)$)/, '$1')
    .trim();
  return plain && plain !== line ? tokenise(plain) : tokens;
}

const CLAUSE_WORDS = new Set(
  'of for because so that who which while since as if about before after until when to'.split(' '),
);
/** These begin a clause only for a verb that has no second thing, or the line would be run without that thing. */
const PLACING_WORDS = new Set('with using on at from off in inside by under behind near'.split(' '));
const PERSONS = new Set('i me you we us he she they'.split(' '));
const MOST_CLAUSES_TRIED = 4;

/** The command cut short at each clause that may follow its noun, the longest first. */
export function withoutTrailingClause({ game }: ParseContext, tokens: readonly Token[]): Token[][] {
  const verbs = rulebookOf(game.world).verbsByFirstWord.get(tokens[0]?.word ?? '') ?? [];
  const ownWords = new Set(verbs.flatMap(({ verb }) => verb.y?.prepositions ?? []));
  const mayPlace = verbs.length > 0 && verbs.every(({ verb }) => !verb.y && !verb.x?.heldOnly && !verb.takesWord);
  const begins = (word: string): boolean =>
    !ownWords.has(word) && (CLAUSE_WORDS.has(word) || (mayPlace && PLACING_WORDS.has(word)));
  // A clause may have no word to begin it, as in "the key she gave me", but it has somebody in it.
  const person = tokens.findIndex(({ word }, at) => at > 2 && PERSONS.has(word));
  const leadsToPerson = (at: number): boolean =>
    at <= person && !tokens.slice(at, person).some(({ word }) => ownWords.has(word) || PLACING_WORDS.has(word));
  const cuts = tokens.flatMap(({ word }, at) =>
    at > 1 && at < tokens.length - 1 && ((begins(word) && tokens[at - 1]?.word !== 'so') || leadsToPerson(at))
      ? at
      : [],
  );
  return cuts
    .slice(0, MOST_CLAUSES_TRIED)
    .reverse()
    .map((at) => tokens.slice(0, at));
}

/** Whether some words are nothing but politeness, so that a comma beside them parts no commands. */
export const isPadding = (text: string): boolean =>
  text.length < 30 && `${text.toLowerCase().replace(/\W+$/, '')} `.replace(COURTESY, '') === '';
