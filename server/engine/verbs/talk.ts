// Talking to a character, and asking one about something.

import { listOf } from '../../world/text.ts';
import type { Id } from '../../world/world.ts';
import { proseFor } from '../conditions.ts';
import { isPlural, The, the } from '../naming.ts';
import { fire } from '../pass.ts';
import { isDown } from '../surroundings.ts';
import { offeredTopics, topicAsked } from '../topics.ts';
import type { Turn } from '../turn.ts';
import { IN_REACH, type Verb } from '../verb.ts';

const WORDS = ['talk to', 'talk with', 'talk', 'speak to', 'speak with', 'speak'] as const;

export const talk: Verb = {
  name: 'talk',
  words: [...WORDS, 'ask'],
  help: 'talk to SOMEONE: hear what a character has to say.',
  x: IN_REACH,
  offered: (world) => world.kinds.has('character'),
  check(turn, { x }) {
    const { game } = turn;
    if (isDown(game, x)) return `${The(game, x)} is in no state to talk.`;
    return game.get(x, 'speech') || offer(turn, x) ? undefined : `${nothingToSay(turn, x)}.`;
  },
  effect(turn, { x }) {
    const speech = turn.game.text(x, 'speech');
    if (speech) turn.tell(quoted(turn, x, speech), { source: 'speech' });
    turn.tell(offer(turn, x));
  },
};

export const ask: Verb = {
  name: 'ask',
  words: ['ask', 'question', ...WORDS],
  help: 'ask SOMEONE about SOMETHING: put a question to a character. "talk to" names some things to ask about.',
  x: IN_REACH,
  topicAfter: 'about',
  offered: (world) => world.topics.size > 0,
  yieldsTo: (game, { x }) => (game.world.topics.has(game.original(x)) && !isDown(game, x) ? undefined : talk),
  check(turn, { x, word }) {
    if (topicAsked(turn.game, turn.actor, x, word)) return undefined;
    return `${nothingToSay(turn, x)} about that. ${offer(turn, x)}`.trim();
  },
  effect(turn, { x, word }) {
    const { game, actor } = turn;
    const topic = topicAsked(game, actor, x, word);
    if (!topic) return;
    const text = proseFor(game, actor, topic.text);
    // A text with quotation marks of its own is a piece of story, and not bare speech.
    if (!text || /["“]/.test(text) || game.kind(x) !== 'character')
      turn.tell(text, { source: 'rule', topic: topic.name });
    else turn.tell(quoted(turn, x, text), { source: 'speech', topic: topic.name });
    fire(turn, topic.rule, { x });
    turn.stopped = false;
  },
};

const quoted = ({ game }: Turn, speaker: Id, words: string): string =>
  `${The(game, speaker)} ${isPlural(game, speaker) ? 'say' : 'says'}, "${words}"`;

const nothingToSay = ({ game }: Turn, thing: Id): string =>
  `${The(game, thing)} ${isPlural(game, thing) ? 'have' : 'has'} nothing to say`;

/** Nothing, if there is nothing to ask about. */
function offer({ game, actor }: Turn, thing: Id): string {
  const names = offeredTopics(game, actor, thing);
  return names.length > 0 ? `You could ask ${the(game, thing)} about ${listOf(names, 'or')}.` : '';
}
