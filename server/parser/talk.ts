import { perceive } from '../engine/perception.ts';
import { rulebookOf } from '../engine/rulebook.ts';
import { topicAsked } from '../engine/topics.ts';
import { give } from '../engine/verbs/give.ts';
import { ask, order, talk } from '../engine/verbs/talk.ts';
import { wordsOf } from '../world/text.ts';
import type { Id } from '../world/world.ts';
import { FUNCTION_WORDS } from './english.ts';
import { type Candidate, type Meaning, type ParseContext, RANK, type Referent, remarkAt } from './meaning.ts';
import { isInsideAWord } from './nouns.ts';
import { linesFor } from './patterns.ts';
import { referentAmong, resolve } from './resolver.ts';
import { gesture, gesturing } from './socials.ts';
import { STOCK_WORDS } from './stock-verbs.ts';
import { topicWords } from './topics.ts';
import { actOf, hasRules } from './verbs.ts';

const MOST_LISTENERS = 8;

const GREETING = /^(?:hello|hi|hey|good (?:morning|afternoon|evening|day)|excuse me|how are you|how do you do)\b/;

/** Courtesies that ask for no answer, and the gesture that each amounts to. */
const COURTESIES = [
  [/^(?:many )?thank|^cheers\b/, 'thank'],
  [/^(?:good ?bye|bye|good ?night|farewell|see you)\b/, 'wave'],
  [/^(?:i(?:'m| am) )?sorry\b/, 'apologise'],
] as const;

const QUESTION_WORDS =
  "what/what's/why/how/when/which/who/who's/whose/where/where's/is/isn't/are/was/were/do/does/did/can/could/would/will/should/shall/have/has/any/you/you're/i_wonder";

/** A question that begins so asks only where something is. */
const SEEKING =
  /^(?:where|which way|(?:is|are) there|any\b|(?:has any(?:one|body)|have you) seen|(?:can|do) (?:i|we) (?:see|find|have))/;

/** How somebody holds a thing out: "here is the egg", "I have brought you some cocoa". */
const OFFERING =
  /^(?:here(?:'s| is| are| you go)|i(?:'ve| have)? (?:brought|got|found) you|(?:take|have) this|would you like|do you want)\b|\b(?:is|are) for you$/;

/** How a remark begins, as against a command. */
const REMARK_WORDS =
  "i/i'm/i've/i'd/i'll/we/it/it's/that_is/that's/this_is/these_are/there/there's/here/here's/he/she/they/good";

export const QUESTION_LINES = [
  ...linesFor(
    ['ask/tell/question/order/command/beg X TEXT', 'say/whisper/shout TEXT to X', 'tell/whisper to? X'],
    RANK.synonym,
    (context, { x, text }) => {
      const listener = text === 'about' ? undefined : resolve(context, x);
      // Another player is the server's to reach, and their name must never hand a private word to the story.
      if (!listener || !canListen(context, listener) || context.game.isPlayer(listener.id ?? '')) return undefined;
      const rank = listener.type === 'here' ? RANK.synonym : RANK.outOfReach;
      return { rank, meaning: saidTo(context, listener, text, false) };
    },
  ),
  ...linesFor(
    [
      'ask/talk/enquire/inquire about/for TEXT',
      'give/tell me/us TEXT',
      "i'd_like/i_would_like/i_want/i_need a/an/some/the TEXT",
      'can/could/may i have/borrow/buy TEXT',
    ],
    RANK.synonym,
    (context, { text }) => {
      const listener = listenerFor(context, text);
      return listener
        ? { rank: RANK.stock, meaning: asking(context, listener, text) }
        : remarkAt(RANK.loose, { type: 'question' });
    },
  ),
  ...linesFor([`${QUESTION_WORDS}/${REMARK_WORDS} TEXT`], RANK.stock, (context, { line, text }) =>
    readSpeech(context, `${line.words} ${text}`),
  ),
];

/** A sentence that is no command is speech. Somebody here answers it if they can, and otherwise a command is offered. */
function readSpeech(context: ParseContext, words: string): Candidate {
  const listener = listenerFor(context, words);
  const gift = listener && offering(context, listener, words);
  if (gift) return { rank: RANK.stock, meaning: gift };
  if (listener && hasTopic(context, listener, words))
    return { rank: RANK.stock, meaning: asking(context, listener, words) };
  const x = referentAmong(context, words);
  const isSeeking = SEEKING.test(words);
  if (x?.type === 'absent' && isSeeking) return remarkAt(RANK.outOfReach, { type: 'absent', x });
  const guess = x && commandWithin(context, words, x);
  const isInSight = isSeeking && x?.type === 'here';
  if (!listener || guess || isInSight) return remarkAt(RANK.loose, { type: 'question', x, isSeeking, guess });
  return { rank: RANK.loose, meaning: asking(context, listener, GREETING.test(words) ? '' : words) };
}

/** A verb from anywhere in a sentence, put with the thing that the sentence is about. */
function commandWithin({ game }: ParseContext, sentence: string, x: Referent): string | undefined {
  const { verbsByFirstWord, openPhrases } = rulebookOf(game.world);
  const isVerb = (word: string): boolean =>
    word.length > 2 &&
    !x.noun.toLowerCase().includes(word) &&
    (verbsByFirstWord.get(word)?.some(({ verb }) => verb.x) ||
      openPhrases.has(word) ||
      STOCK_WORDS.get(word)?.verb.thing !== undefined);
  const verb =
    x.type === 'absent'
      ? undefined
      : wordsOf(sentence)
          .split(' ')
          .filter((word) => !FUNCTION_WORDS.has(word))
          .find(isVerb);
  return verb && `${verb} ${x.noun}`;
}

function offering(context: ParseContext, y: Id, words: string): Meaning | undefined {
  const x = OFFERING.test(words) ? referentAmong(context, words)?.id : undefined;
  const isHeld = x !== undefined && context.game.place(x) === context.actor;
  return isHeld ? actOf(context, { verb: give, x, y, word: '' }) : undefined;
}

const hasTopic = (context: ParseContext, listener: Id, words: string): boolean =>
  topicAsked(context.game, context.actor, listener, topicWords(context, listener, words)) !== undefined;

export function canListen({ game }: ParseContext, { id, noun }: Referent, typed = noun): boolean {
  if (id === undefined || isInsideAWord(game, id, typed)) return false;
  const hasWords = game.get(id, 'speech') || game.world.topics.has(game.original(id));
  return game.isPlayer(id) || game.kind(id) === 'character' || Boolean(hasWords);
}

/** Whatever the words are, they are only ever said. An order is never run as the player's own command. */
export function saidTo(context: ParseContext, listener: Referent, words: string, isOrder: boolean): Meaning {
  const asTalk = heardBy(context, listener, words, isOrder);
  if (listener.type !== 'here' || !words || words.startsWith('about ')) return asTalk;
  const word = words.replace(/^(?:to |please )+|(?:,? please)?[.!]*$/g, '');
  const command = { verb: order, x: listener.id, y: '', word };
  if (!hasRules(context, command)) return asTalk;
  // Any words may be an order in a world that listens for them, but a question that has an answer gets it.
  const isQuestion = !isOrder && !words.startsWith('to ') && hasTopic(context, listener.id, words);
  return isQuestion ? asTalk : { type: 'action', action: { phrases: [], command }, otherwise: () => asTalk };
}

function heardBy(context: ParseContext, listener: Referent, words: string, isOrder: boolean): Meaning {
  if (listener.type === 'absent') return { type: 'remark', remark: { type: 'absent', x: listener } };
  if (listener.id === undefined) return { type: 'remark', remark: { type: 'cannot', verb: talk, x: listener } };
  const gift = offering(context, listener.id, words);
  if (gift) return gift;
  const isTopic = hasTopic(context, listener.id, words);
  const declines = isOrder || (words.startsWith('to ') && !isTopic);
  if (declines) return { type: 'remark', remark: { type: 'order', x: listener } };
  const [, courtesy] = (!isTopic && COURTESIES.find(([opening]) => opening.test(words))) || [];
  if (courtesy) return gesturing(gesture(courtesy, listener.name), listener);
  return asking(context, listener.id, GREETING.test(words) && !isTopic ? '' : words.replace(/^about /, ''));
}

function asking(context: ParseContext, x: Id, words: string): Meaning {
  const command = words ? { verb: ask, word: topicWords(context, x, words) } : { verb: talk, word: '' };
  return actOf(context, { ...command, x, y: '' });
}

/** Of the characters here: the one last dealt with, or else one who has an answer, or else the only one who talks. */
function listenerFor(context: ParseContext, words: string): Id | undefined {
  const { game, actor, mentions } = context;
  const characters = perceive(game, actor).characters.slice(0, MOST_LISTENERS);
  const talkers =
    characters.length > 1 ? characters.filter((id) => game.world.topics.has(game.original(id))) : characters;
  const known = characters.find((id) => id === mentions?.person);
  return known ?? talkers.find((id) => talkers.length === 1 || hasTopic(context, id, words));
}
