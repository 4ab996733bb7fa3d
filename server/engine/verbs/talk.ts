// Talking to a character: asking about something, picking what to say next, and giving an order.

import type { Id, Topic } from '../../world/world.ts';
import { proseFor, writtenOn } from '../conditions.ts';
import { expand } from '../evaluate.ts';
import type { Telling } from '../events.ts';
import type { Game } from '../game.ts';
import { the } from '../naming.ts';
import { fire } from '../pass.ts';
import { OF_PLAYER } from '../records.ts';
import type { Text } from '../sentence.ts';
import { isDown } from '../surroundings.ts';
import { menuOf, offeredTopics, topicAsked, walkAway } from '../topics.ts';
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
    if (isDown(game, x)) return { key: 'too-ill-to-talk', x };
    return game.get(x, 'speech') || offeredTopics(turn.game, turn.actor, x).length > 0
      ? undefined
      : { key: 'nothing-to-say', x };
  },
  effect(turn, { x }) {
    const speech = writtenOn(turn.game, turn.actor, x, 'speech');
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
    const { game, actor } = turn;
    if (topicAsked(game, actor, x, word)) return undefined;
    const shrug = proseFor(game, actor, game.world.shrugs.get(game.original(x)) ?? []);
    if (shrug) return { type: 'told', text: spoken(game, x, shrug).text };
    return { key: 'no-such-topic', x, topics: offeredTopics(game, actor, x) };
  },
  effect(turn, { x, word }) {
    const topic = topicAsked(turn.game, turn.actor, x, word);
    if (topic) answer(turn, x, topic, topic.name);
  },
};

/** Its word is a number from the menu. Players type the number alone. */
export const choice: Verb = {
  name: 'choice',
  words: ['choice'],
  help: 'When you are offered numbered things to say, type a number to pick one. Any other command walks away.',
  takesWord: 'topic',
  existsIn: (world) => world.menus.size > 0,
  offered: () => false,
  check({ game, actor }, { word }) {
    const menu = menuOf(game, actor);
    if (!menu) return { key: 'no-menu' };
    return menu.choices[Number(word) - 1] ? undefined : { key: 'no-such-choice', word: String(menu.choices.length) };
  },
  effect(turn, { word }) {
    const { game, actor } = turn;
    const menu = menuOf(game, actor);
    const picked = menu?.choices[Number(word) - 1];
    if (!menu || !picked) return;
    const { listener } = menu;
    turn.deed = { things: [listener], isPassive: false, worded: () => `talk to ${the(game, listener)}` };
    turn.privately(picked.rule.isPrivate, () =>
      turn.tell({ key: 'you-say', word: expand(turn, picked.say) }, { source: 'rule' }),
    );
    answer(turn, listener, picked);
  },
};

/** `order` has no effect of its own: a world's rules give it one, and read what was ordered as `WORDS`. */
export const order: Verb = {
  name: 'order',
  words: ['order'],
  help: 'order SOMEONE to DO SOMETHING: ask a character to act. Their name and a comma will do, as in "guard, follow me".',
  x: IN_REACH,
  topicAfter: 'to',
  existsIn: () => false,
  check: (_, { x }) => ({ key: 'declines', x }),
};

/** A text with quotation marks of its own is a piece of story, and not bare speech. */
function spoken(game: Game, x: Id, text: string): { text: Text; source: Telling['source'] } {
  const isSpeech = text !== '' && !/["“]/.test(text) && game.kind(x) === 'character';
  return isSpeech ? { text: { key: 'says', x, word: text }, source: 'speech' } : { text, source: 'rule' };
}

function answer(turn: Turn, x: Id, { text: passages, rule }: Pick<Topic, 'text' | 'rule'>, topic?: string): void {
  const { game, actor } = turn;
  const { text, source } = spoken(game, x, proseFor(game, actor, passages));
  turn.privately(rule.isPrivate, () => turn.tell(text, { source, topic }));
  fire(turn, rule, { x });
  turn.stopped = false;
  if (game.world.menus.size === 0) return;

  game.set(actor, OF_PLAYER.menu, `${rule.index} ${x}`);
  const menu = turn.ending || turn.queuedMoves.length > 0 ? undefined : menuOf(game, actor);
  if (menu) turn.report({ type: 'offered', choices: menu.choices.map(({ say }) => expand(turn, say)) });
  else walkAway(game, actor);
}
