// The words for everything that the engine says. The engine gives only a key and the things concerned.
import type { Game } from '../engine/game.ts';
import { isPlural, The, the } from '../engine/naming.ts';
import type { Act, Sentence, Text } from '../engine/sentence.ts';
import { listOf } from '../world/text.ts';
import type { Id } from '../world/world.ts';

/** A sentence's parts, ready to be written. One that the sentence lacks is empty. */
interface Parts {
  /** "the lamp", and "The lamp" to open a sentence. */
  readonly x: string;
  readonly X: string;
  readonly isPlural: boolean;
  readonly y: string;
  readonly word: string;
  /** Its things, keys or topics, as one phrase. */
  readonly list: string;
}

const nothingToSay = ({ X, isPlural }: Parts): string => `${X} ${isPlural ? 'have' : 'has'} nothing to say`;
const couldAsk = ({ x, list }: Parts): string => list && `You could ask ${x} about ${list}.`;

const SENTENCES: Record<(Sentence | Act)['key'], (parts: Parts) => string> = {
  // For any verb.
  act: ({ word, x }) => `${word} ${x}`,
  'act-with': ({ word, x, y }) => `${word} ${x} with ${y}`,
  cannot: ({ word, x }) => `You can't ${word} ${x}.`,
  is: ({ X, word }) => `${X} is ${word}.`,
  'is-not': ({ X, word }) => `${X} is not ${word}.`,
  already: ({ X, word }) => `${X} is already ${word}.`,
  'not-held': ({ x }) => `You're not holding ${x}.`,
  'no-effect': () => 'Nothing happens.',

  // Going.
  frozen: () => "You can't move.",
  'way-locked': ({ word }) => `The way ${word} is locked.`,
  'way-needs-keys': ({ word, list }) => `The way ${word} is locked. You need ${list}.`,
  'way-barred': ({ word }) => `Something stops you going ${word}.`,
  'way-locks': ({ word }) => `The way ${word} locks.`,
  'way-unlocks': ({ word }) => `The way ${word} unlocks.`,
  'way-opens': ({ word }) => `The way ${word} opens.`,
  'way-closes': ({ word }) => `The way ${word} closes.`,

  // Handling things.
  'foes-about': () => "You can't do that with unfriendlies about.",
  'put-in': ({ x, y }) => `put ${x} in ${y}`,
  'put-on': ({ x, y }) => `put ${x} on ${y}`,
  'no-holder': ({ x }) => `You can't put anything in or on ${x}.`,
  'will-not-go': ({ X }) => `${X} won't go there.`,
  'no-recipient': ({ x }) => `You can't give anything to ${x}.`,
  'too-ill-to-take': ({ X }) => `${X} is in no state to take anything.`,
  asleep: ({ X }) => `${X} is asleep.`,
  'already-worn': ({ x }) => `You're already wearing ${x}.`,
  'not-worn': ({ x }) => `You're not wearing ${x}.`,
  'no-writing': ({ x }) => `There's nothing to read on ${x}.`,
  'use-on-what': () => 'Nothing happens. Try using it on something: use THING on THING.',

  'hands-full': () => 'You cannot carry any more.',
  'cannot-carry-more': ({ X }) => `${X} cannot carry any more.`,
  'no-room-in': ({ X, isPlural }) => `${X} ${isPlural ? 'are' : 'is'} full.`,

  // Riding.
  'already-aboard': ({ x }) => `You are aboard ${x} already.`,
  'not-aboard': ({ x }) => `You are not in or on ${x}.`,
  'not-on-the-ground': ({ X }) => `${X} must be on the ground first.`,
  occupied: ({ x }) => `You can't take ${x} with somebody aboard.`,
  'needs-vehicle': ({ x, word }) => `You can go ${word} only aboard ${x}.`,
  'not-by-vehicle': ({ X, word }) => `${X} cannot go ${word}. Get out first.`,
  'carried-along': ({ X }) => `${X} moves off, with you aboard.\n`,

  // Roles.
  'your-role': ({ word }) => `Your role: ${word}`,
  'no-role': () => 'You have no role just now, but can still walk, look and talk. Type role to see if one is free.',
  'could-take-role': ({ list }) => `There is a part for you to take over. Type ${list}.`,
  'no-such-role': ({ list }) => `There is no such role. Name ${list}.`,
  'role-held': ({ word }) => `That role is being played: ${word}`,
  'role-needs-you': () => 'You have a role already, and nobody else is playing it.',
  'takes-role': ({ X, word }) => `${X} takes over a role: ${word}`,

  // Lids and locks.
  'open-revealing': ({ x, list }) => `open ${x}, revealing ${list}`,
  'no-lock': ({ X }) => `${X} has no lock.`,
  'wrong-key': ({ X }) => `${X} does not fit.`,
  'key-inside': ({ X }) => `${X} is inside it.`,
  'nothing-locks': ({ x }) => `You have nothing that locks ${x}.`,
  'nothing-unlocks': ({ x }) => `You have nothing that unlocks ${x}.`,

  // Light and time.
  'burnt-out': ({ X }) => `${X} has nothing left to burn.`,
  'goes-out': ({ X }) => `${X} goes out.`,
  'now-dark': () => 'It is now too dark to see.',
  'now-light': () => 'Now you can see.\n',
  'too-dark-to-read': () => 'It is too dark to read.',
  'time-passes': () => 'Time passes.',

  // Talking.
  says: ({ X, isPlural, word }) => `${X} ${isPlural ? 'say' : 'says'}, "${word}"`,
  'could-ask': couldAsk,
  'you-say': ({ word }) => (/["“]/.test(word) ? word : `You say, "${word}"`),
  'no-menu': () => 'You have been offered no choices.',
  'no-such-choice': ({ word }) => (word === '1' ? 'The only choice is 1.' : `Pick a number from 1 to ${word}.`),
  declines: ({ X }) => `${X} shows no sign of doing that.`,
  'nothing-to-say': (parts) => `${nothingToSay(parts)}.`,
  'no-such-topic': (parts) => `${nothingToSay(parts)} about that. ${couldAsk(parts)}`.trim(),
  'too-ill-to-talk': ({ X }) => `${X} is in no state to talk.`,

  // Fighting.
  'no-duels': () => 'Players cannot harm each other.',
  'no-foe': ({ x }) => `Attacking ${x} would not help.`,
  'no-weapon': ({ X }) => `${X} is no weapon.`,
  'past-fighting': ({ X }) => `${X} is past fighting.`,
  unharmed: ({ X }) => `${X} is unharmed.`,
  'knocked-out': ({ X }) => `${X} is knocked out.`,
  drops: ({ X, list }) => `${X} drops ${list}.`,
  breaks: ({ X }) => `${X} breaks.`,
  'killed-you': ({ X }) => `${X} has killed you.`,

  // Players coming and going.
  'falls-asleep': ({ X }) => `${X} falls asleep.`,
  wakes: ({ X }) => `${X} wakes up.`,
  'fades-away': ({ word }) => `${word} fades away.`,
  'story-over': () => 'Your story has ended. Type respawn to start again.',
  'story-over-for-all': () => 'The story has ended for the whole party. Type restart to play it again.',
  'story-not-over': () => 'Your story has not ended, so there is no need to respawn.',
  respawned: () => 'You find yourself back where you began.',
  'things-fetched': () => 'What you need was left out of reach, so it is brought to you.',
  'carried-to': ({ x }) => `You are carried to ${x}.`,
  'rescue-too-late': () => 'Things have changed in the meantime. Try again.',

  // Undoing.
  undone: ({ word }) => `Undone: ${word}`,
  'takes-back': ({ X }) => `${X} takes back a move.`,
  'undo-blocked-by': ({ x }) => `You cannot undo that, as ${x} has changed the game since.`,
  'undo-stops-at-start': () => 'There is nothing to undo.',
  'undo-stops-at-limit': () => 'There is nothing left to undo: the game remembers no further back.',
  'undo-stops-at-win': () => 'A win cannot be undone.',
  'undo-stops-at-company': () =>
    'There is nothing to undo, as the game has changed in other ways since your last move.',
};

/** A world's own text comes back as it is. An act comes back as a command, such as "light the lamp". */
export function englishOf(game: Game, text: Text | Act): string {
  if (typeof text === 'string') return text;
  const x = 'x' in text ? text.x : undefined;
  return SENTENCES[text.key]({
    x: x ? the(game, x) : '',
    X: x ? The(game, x) : '',
    isPlural: x !== undefined && isPlural(game, x),
    y: 'y' in text ? the(game, text.y) : '',
    word: 'word' in text ? text.word : '',
    list: listIn(game, text),
  });
}

function listIn(game: Game, sentence: Sentence | Act): string {
  const keyName = (key: Id): string => (game.entity(key)?.name ? the(game, key) : `the ${key}`);
  if ('keys' in sentence) return listOf(sentence.keys.map(keyName));
  if ('things' in sentence) return listOf(sentence.things.map((thing) => the(game, thing)));
  return 'topics' in sentence ? listOf(sentence.topics, 'or') : '';
}
