import { perceive } from '../engine/perception.ts';
import { topicAsked } from '../engine/topics.ts';
import { ask, talk } from '../engine/verbs/talk.ts';
import type { Id } from '../world/world.ts';
import { type Candidate, type Meaning, type ParseContext, RANK, type Referent, remarkAt } from './meaning.ts';
import { isInsideAWord } from './nouns.ts';
import { linesFor } from './patterns.ts';
import { referentAmong, resolve } from './resolver.ts';
import { gesture, gesturing } from './socials.ts';
import { topicWords } from './topics.ts';
import { actOf } from './verbs.ts';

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
  /^(?:where|(?:is|are) there|any\b|(?:has any(?:one|body)|have you) seen|(?:can|do) (?:i|we) (?:see|find|have))/;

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
      const listener = likeliestListener(context);
      return listener
        ? { rank: RANK.stock, meaning: asking(context, listener, text) }
        : remarkAt(RANK.loose, { type: 'question' });
    },
  ),
  ...linesFor([`${QUESTION_WORDS} TEXT`], RANK.stock, (context, { line, text }): Candidate => {
    const { game, actor } = context;
    const question = `${line.words} ${text}`;
    const listener = likeliestListener(context);
    const words = listener ? topicWords(context, listener, question) : '';
    if (listener && topicAsked(game, actor, listener, words))
      return { rank: RANK.stock, meaning: asking(context, listener, words) };
    const x = referentAmong(context, text);
    if (x?.type === 'absent' && SEEKING.test(question)) return remarkAt(RANK.outOfReach, { type: 'absent', x });
    return remarkAt(RANK.loose, { type: 'question', x, isSeeking: SEEKING.test(question) });
  }),
];

export function canListen({ game }: ParseContext, { id, noun }: Referent, typed = noun): boolean {
  if (id === undefined || isInsideAWord(game, id, typed)) return false;
  const hasWords = game.get(id, 'speech') || game.world.topics.has(game.original(id));
  return game.isPlayer(id) || game.kind(id) === 'character' || Boolean(hasWords);
}

/** Whatever the words are, they are only ever said. An order is never run as the player's own command. */
export function saidTo(context: ParseContext, listener: Referent, words: string, isOrder: boolean): Meaning {
  const { game, actor } = context;
  if (listener.type === 'absent') return { type: 'remark', remark: { type: 'absent', x: listener } };
  if (listener.id === undefined) return { type: 'remark', remark: { type: 'cannot', verb: talk, x: listener } };
  const hasTopic = topicAsked(game, actor, listener.id, topicWords(context, listener.id, words));
  const declines = isOrder || (words.startsWith('to ') && !hasTopic);
  if (declines) return { type: 'remark', remark: { type: 'order', x: listener } };
  const [, courtesy] = (!hasTopic && COURTESIES.find(([opening]) => opening.test(words))) || [];
  if (courtesy) return gesturing(gesture(courtesy, listener.name), listener);
  return asking(context, listener.id, GREETING.test(words) && !hasTopic ? '' : words.replace(/^about /, ''));
}

function asking(context: ParseContext, x: Id, words: string): Meaning {
  const command = words ? { verb: ask, word: topicWords(context, x, words) } : { verb: talk, word: '' };
  return actOf(context, { ...command, x, y: '' });
}

/** The only character here, or the one last dealt with. */
function likeliestListener({ game, actor, mentions }: ParseContext): Id | undefined {
  const { characters } = perceive(game, actor);
  const talkers =
    characters.length > 1 ? characters.filter((id) => game.world.topics.has(game.original(id))) : characters;
  return characters.find((id) => id === mentions?.person) ?? (talkers.length === 1 ? talkers[0] : undefined);
}
