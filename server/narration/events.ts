// How each event reads: one wording, given its subject and its viewer. The subject may be a character, or nobody.

import { textFor } from '../engine/conditions.ts';
import type { Event, View } from '../engine/events.ts';
import { isFinale } from '../engine/events.ts';
import type { Game } from '../engine/game.ts';
import { nameOf, The, the } from '../engine/naming.ts';
import { perceive } from '../engine/perception.ts';
import { exitsOf } from '../engine/surroundings.ts';
import { FUNCTION_WORDS, thirdPerson } from '../parser/english.ts';
import type { Block, RichText } from '../protocol/blocks.ts';
import { flattened, joined } from '../protocol/blocks.ts';
import type { Ending } from '../world/language/syntax.ts';
import { firstWord } from '../world/text.ts';
import { type Id, NOBODY } from '../world/world.ts';
import { asSeenBy, secret } from './blocks.ts';
import { helpText } from './help.ts';
import { mapText } from './map.ts';
import { englishOf } from './sentences.ts';
import {
  aboutText,
  asLines,
  closeUpText,
  endingTitle,
  exitsText,
  goalsText,
  inventoryText,
  pointsText,
  scoreText,
} from './views.ts';
import type { Viewer } from './voice.ts';
import { voiceOf } from './voices.ts';

export const VERDICTS: Record<Ending, string> = { won: 'You have won!', lost: 'You have lost.', ended: 'The end.' };

const VIEWS: Record<View, (viewer: Viewer, room: Id) => RichText> = {
  room({ game, player }, room) {
    const voice = voiceOf(game.world);
    return voice.alwaysShowsRoom ? '' : voice.room(perceive(game, player, room));
  },
  glance: ({ game, player }, room) => voiceOf(game.world).room(perceive(game, player, room), true),
  inventory: inventoryText,
  exits: exitsText,
  score: scoreText,
  map: mapText,
  goals: goalsText,
  about: aboutText,
};

/** It is empty for an event that this viewer does not notice. One with no `room` is put only to its subject. */
export function wordEvent(viewer: Viewer, subject: Id, event: Event): RichText {
  const richText = wordOpenly(viewer, subject, event);
  return event.isSecret ? [secret(flattened(richText))] : richText;
}

function wordOpenly(viewer: Viewer, subject: Id, event: Event): RichText {
  const { game, player } = viewer;
  const voice = voiceOf(game.world);
  const isOwn = subject === player && player !== NOBODY;
  const does = (verb: string): string => (isOwn ? `You ${verb}` : `${The(game, subject)} ${thirdPerson(verb)}`);
  switch (event.type) {
    case 'told':
    case 'happened':
    case 'noticed':
      return `${englishOf(game, event.text)}\n`;
    case 'echoed':
      return isOwn ? '' : `${englishOf(game, event.text)}\n`;
    case 'goal': {
      const isMet = event.news === 'met';
      const title = isMet ? 'Goal met' : 'New goal';
      return [{ form: 'goal', title, body: event.text, isMet, text: `${title}: ${event.text}\n` }];
    }
    case 'offered': {
      const lines = event.choices.map((say, index) => `  ${index + 1}. ${say}`);
      return [{ form: 'choices', text: asLines(['Type a number to answer:', ...lines]) }];
    }
    case 'no-exit':
      return voice.noExit(event.direction);
    case 'viewed':
      return VIEWS[event.view](viewer, event.of);
    case 'examined':
      return closeUpText(viewer, event.thing);
    case 'help':
      return helpText(game.world, event.topic);
    case 'quit':
      return voice.goodbye;
    case 'left': {
      const { room, exit, to } = event;
      if (isOwn)
        return exit ? voice.went(exit.name) + (exit.text ? `${textFor(game, player, exit.text, room)}\n\n` : '') : '';
      if (event.riders?.includes(player)) return '';
      const way = exit?.name ?? wayBetween(game, room, to);
      return way ? `${does('go')} ${way}.\n` : `${does('leave')}.\n`;
    }
    case 'arrived': {
      if (event.riders?.includes(player)) return '';
      if (event.leader === player) return `${does('follow')} you.\n`;
      const wayBack = isOwn ? undefined : wayBetween(game, event.room, event.from);
      const text = isOwn ? '' : `${does('arrive')}${wayBack ? ` ${fromDirection(wayBack)}` : ''}.\n`;
      return text && event.from === undefined && game.isPlayer(subject) ? [{ form: 'arrival', text }] : text;
    }
    case 'took':
      if (event.from !== undefined) return `${does('take')} ${the(game, event.item)} from ${the(game, event.from)}.\n`;
      return isOwn ? voice.took(handled(game, event.item)) : `${does('pick')} up ${the(game, event.item)}.\n`;
    case 'dropped':
      return isOwn ? voice.dropped(handled(game, event.item)) : `${does('drop')} ${the(game, event.item)}.\n`;
    case 'did': {
      const [verb, rest] = firstWord(englishOf(game, event.act));
      return `${does(verb)} ${rest}.\n`;
    }
    case 'acted':
      return isOwn ? '' : `${The(game, subject)} ${predicateOf(event.command)}.\n`;
    case 'revealed':
      return isOwn ? '' : event.isSpeech ? `${event.text}\n` : asSeenBy(The(game, subject), event.text);
    case 'gave': {
      const item = the(game, event.item);
      return `${does('give')} ${event.to === player ? `you ${item}` : `${item} to ${the(game, event.to)}`}.\n`;
    }
    case 'swung': {
      const { hit, killed, foe } = event;
      if (isOwn) return `You swing...a ${hit ? 'hit' : 'miss'}!\n${killed ? 'You killed it!\n' : ''}`;
      return `${killed ? does('kill') : hit ? does('hit') : `${does('swing')} at and misses`} ${the(game, foe)}.\n`;
    }
    case 'countered':
      if (isOwn) return `It counterattacks...a ${event.hit ? 'hit' : 'miss'}!\n`;
      return `${The(game, event.foe)} strikes back and ${event.hit ? 'hits' : 'misses'} ${the(game, subject)}.\n`;
    case 'ended': {
      const { ending, text, finish } = event;
      const verdict = (words: string): Block[] => [{ form: 'ending', ending, text: `${words}\n` }];
      if (isOwn)
        return joined(
          finish ? `${endingTitle(game, finish)}\n` : '',
          text && `${englishOf(game, text)}\n`,
          verdict(VERDICTS[ending]),
          pointsText(viewer),
        );
      // Such an ending is news for the whole game, and whoever runs the game tells it.
      if (isFinale(event)) return '';
      return verdict(`${The(game, subject)}${ending === 'lost' ? ' has fallen' : "'s story ends"}.`);
    }
    case 'warning':
      return '';
  }
}

/** A published format puts "the" before any name, even one that has an article of its own. */
const handled = (game: Game, item: Id): string =>
  game.world.hasExactWording ? `the ${nameOf(game, item)}` : the(game, item);

/** "winds the winch", from "wind the winch". */
export function predicateOf(command: string, person: 'second' | 'third' = 'third'): string {
  const [first, others] = firstWord(command);
  // One word alone may be a spell or an answer, and a world's phrase may be a question. Neither begins with a verb.
  const [verb, rest] = others && !FUNCTION_WORDS.has(first) ? [first, others] : ['try', `"${command}"`];
  return `${person === 'third' ? thirdPerson(verb) : verb} ${rest}`;
}

export function wayBetween(game: Game, room: Id, other: Id | undefined): string | undefined {
  return exitsOf(game, room).find(({ to }) => to === other)?.name;
}

function fromDirection(exit: string): string {
  const way = exit.toLowerCase();
  if (/^(?:north|south)?(?:east|west)?$/.test(way)) return `from the ${way}`;
  return way === 'up' ? 'from above' : way === 'down' ? 'from below' : `by the way marked "${exit}"`;
}
