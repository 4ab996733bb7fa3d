// Talking to a character, and asking one about something.

import { proseFor } from '../conditions.ts';
import { fire } from '../pass.ts';
import { isDown } from '../surroundings.ts';
import { offeredTopics, topicAsked } from '../topics.ts';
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
    if (isDown(game, x)) return { key: 'too-ill-to-talk', x };
    return game.get(x, 'speech') || offeredTopics(turn.game, turn.actor, x).length > 0
      ? undefined
      : { key: 'nothing-to-say', x };
  },
  effect(turn, { x }) {
    const speech = turn.game.text(x, 'speech');
    if (speech) turn.tell({ key: 'says', x, word: speech }, { source: 'speech' });
    const topics = offeredTopics(turn.game, turn.actor, x);
    if (topics.length > 0) turn.tell({ key: 'could-ask', x, topics });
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
    return { key: 'no-such-topic', x, topics: offeredTopics(turn.game, turn.actor, x) };
  },
  effect(turn, { x, word }) {
    const { game, actor } = turn;
    const topic = topicAsked(game, actor, x, word);
    if (!topic) return;
    const text = proseFor(game, actor, topic.text);
    // A text with quotation marks of its own is a piece of story, and not bare speech.
    if (!text || /["“]/.test(text) || game.kind(x) !== 'character')
      turn.tell(text, { source: 'rule', topic: topic.name });
    else turn.tell({ key: 'says', x, word: text }, { source: 'speech', topic: topic.name });
    fire(turn, topic.rule, { x });
    turn.stopped = false;
  },
};
