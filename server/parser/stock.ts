// The grammar lines of the stock verbs. A world that has a rule on any word of a group hears all of that group.

import { isBareRefusal } from '../engine/action.ts';
import { rulebookOf } from '../engine/rulebook.ts';
import { rehearse } from '../engine/step.ts';
import { NONE } from '../world/collections.ts';
import { firstWord } from '../world/text.ts';
import {
  type Candidate,
  type Clause,
  type GrammarLine,
  type Meaning,
  type ParseContext,
  problemAt,
  RANK,
  remarkAt,
  type StockVerb,
} from './meaning.ts';
import { isInsideAWord, spelledOut } from './nouns.ts';
import { lineOf, linesFor, matchesOf, tokenise, wordingOf } from './patterns.ts';
import { matchPhrases } from './phrases.ts';
import { CHAT_COMMANDS, readRequest } from './requests.ts';
import { firstReferent, nounsIn, resolve } from './resolver.ts';
import { STOCK_VERBS, STOCK_WORDS } from './stock-verbs.ts';
import { isPublishedWord, usualLinesOf } from './verbs.ts';

/** As in "give the rope a pull". */
const ALSO_NOUNS = new Set('pull tug yank push shove kick rub polish shake turn twist spin tap pat squeeze'.split(' '));
/** As in "say hello to Bo". */
const MOST_WORDS_IN_A_CALL = 3;

export const STOCK_LINES: readonly GrammarLine[] = [
  ...[...STOCK_WORDS]
    .sort(([a], [b]) => b.length - a.length)
    .flatMap(([words, { verb, synonyms }]) => {
      const start = words.split(' ');
      const [head = '', particle] = start;
      // "turn the lamp on" is "turn on the lamp", but "get the lamp up" is not getting up.
      const split = particle && start.length === 2 && head !== 'get' ? [[head, 'TEXT', particle]] : [];
      const read: GrammarLine['read'] = (context, clause) => readStock(context, clause, verb, words, synonyms);
      const asNoun = linesFor(
        ALSO_NOUNS.has(words) ? [`give TEXT a good/hard/gentle/little? ${words}`] : [],
        RANK.synonym,
        read,
      );
      return [...[start, [...start, 'TEXT'], ...split].map((parts) => lineOf(parts, RANK.synonym, read)), ...asNoun];
    }),
  ...STOCK_VERBS.flatMap(({ words, lines = [] }) => {
    const synonyms = (words.split('; ')[0] as string).split(', ');
    return linesFor(lines, RANK.synonym, (context, { text }) => {
      const x = resolve(context, text);
      return x?.type === 'absent'
        ? remarkAt(RANK.synonym, { type: 'absent', x })
        : worldsReading(context, synonyms, [text]);
    });
  }),
];

function readStock(
  context: ParseContext,
  clause: Clause,
  verb: StockVerb,
  words: string,
  synonyms: readonly string[],
): Candidate | undefined {
  const { text: phrase } = clause;
  const isChat = CHAT_COMMANDS.has(readRequest(words).name);
  // A sentence of chat is not searched for nouns, or one that names somebody who is elsewhere would go unsaid.
  if (isChat && phrase.split(' ').length > MOST_WORDS_IN_A_CALL) return undefined;
  const [noun, second] = nounsIn(phrase);
  const x = verb.thing || verb.pointsTo === 'talk' ? firstReferent(context, phrase) : undefined;
  const stock = stockAnswer();
  const nouns = x?.type === 'here' ? [phrase, x.noun.toLowerCase()] : [phrase];
  // A rule on "call" must not hear a shout, which is chat.
  const own =
    verb.isAside || isChat ? undefined : worldsReading(context, synonyms, nouns, stock?.meaning, wordingOf(clause));
  // A published format says how its own commands are refused, so only what is plainly another command gets past that.
  const isPlain = verb.isDone || wordingOf(clause).split(' ').length > 2;
  return own ?? (isPublishedWord(context, firstWord(words)[0]) && !isPlain && !verb.isAside ? undefined : stock);

  function stockAnswer(): Candidate | undefined {
    if (x?.type === 'absent') return remarkAt(RANK.outOfReach, { type: 'absent', x });
    if (noun && verb.thing && !x && !verb.isLoose)
      return problemAt(RANK.notFound, { type: 'not-here', noun: spelledOut(context, noun) });
    if (!(x && verb.thing) && !verb.alone) {
      // A lone "lever" is the thing, where there is one.
      if (phrase || resolve(context, words)?.type === 'here') return undefined;
      const waiting = { ...clause, line: { ...clause.line, parts: [...clause.line.parts, 'TEXT'] } };
      return problemAt(RANK.noNoun, {
        type: 'missing',
        clause: waiting,
        slot: 'text',
        question: `What do you want to ${words}?`,
      });
    }
    const other = second ? resolve(context, second) : undefined;
    if (other?.type === 'absent' && context.game.kind(other.id) !== 'item')
      return remarkAt(RANK.stock, { type: 'absent', x: other });
    // "set the clock to six" is not about the sixpence.
    const y =
      other?.type === 'absent' || (other?.id && isInsideAWord(context.game, other.id, second ?? ''))
        ? undefined
        : other;
    const isPassedOver = phrase !== '' && !(x && verb.thing);
    // "Stand the scarecrow up" must not be told that the player is on their feet.
    const about = isPassedOver && verb.isDone && !verb.thing ? firstReferent(context, phrase) : undefined;
    if (about?.type === 'here') return problemAt(RANK.loose, { type: 'unknown', word: words, about });
    const rank = isPassedOver ? RANK.loose : phrase || verb.isDone || words.includes(' ') ? RANK.stock : RANK.noNoun;
    return remarkAt(rank, { type: 'stock', verb, words, phrase, x, y });
  }
}

/** The first spelling that the world answers. It would be untrue to say that pressing does nothing, where pushing does. */
function worldsReading(
  context: ParseContext,
  synonyms: readonly string[],
  nouns: readonly string[],
  otherwise?: Meaning,
  typed?: string,
): Candidate | undefined {
  const { game, actor } = context;
  const { verbsByFirstWord, wholePhrases, openPhrases } = rulebookOf(game.world);
  for (const words of synonyms) {
    const [word] = firstWord(words);
    const spellings = (verbsByFirstWord.get(word) ?? NONE).filter((each) => each.words === words);
    if (spellings.length === 0 && wholePhrases.size === 0 && !openPhrases.has(word)) continue;
    for (const line of new Set(nouns.map((noun) => `${words} ${noun}`.trim()))) {
      if (line === typed) continue;
      const tokens = tokenise(line);
      const phrases = matchPhrases(context, line);
      const meanings: Meaning[] = phrases.length > 0 ? [{ type: 'action', action: { phrases } }] : [];
      for (const grammarLine of spellings.flatMap(usualLinesOf)) {
        for (const clause of matchesOf(grammarLine, tokens)) {
          const candidate = grammarLine.read(context, clause);
          if (candidate && candidate.rank <= RANK.builtIn) meanings.push(candidate.meaning);
        }
      }
      for (const meaning of meanings) {
        if (meaning.type !== 'action') return { rank: RANK.synonym, meaning };
        const { result, events } = rehearse(game, actor, meaning.action);
        if (result !== 'unhandled' && !events.some(isBareRefusal))
          return { rank: RANK.synonym, meaning: { ...meaning, otherwise: () => otherwise } };
      }
    }
  }
  return undefined;
}
