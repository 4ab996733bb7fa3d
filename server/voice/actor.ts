// Words a step's events for the player who acted.
import type { Event, View } from '../engine/events.ts';
import { nameOf, the } from '../engine/naming.ts';
import type { Ending } from '../world/language/syntax.ts';
import type { Id, World } from '../world/world.ts';
import { classic } from './classic.ts';
import { helpText } from './help.ts';
import { mapText } from './map.ts';
import { terse } from './terse.ts';
import { closeUpText, exitsText, inventoryText, pointsText, scoreText } from './views.ts';
import type { Viewer, Voice } from './voice.ts';

const VOICES: Record<World['voice'], Voice> = { classic, terse };

const VERDICTS: Record<Ending, string> = { won: 'You have won!', lost: 'You have lost.', ended: 'The end.' };

const VIEWS: Record<View, (viewer: Viewer, room: Id) => string> = {
  room(viewer, room) {
    const voice = voiceOf(viewer.game.world);
    return voice.alwaysShowsRoom ? '' : voice.room(viewer, room);
  },
  inventory: inventoryText,
  exits: exitsText,
  score: scoreText,
  map: mapText,
};

export function voiceOf(world: World): Voice {
  return VOICES[world.voice];
}

export function wordForActor(viewer: Viewer, event: Event): string {
  const { game } = viewer;
  const voice = voiceOf(game.world);
  switch (event.type) {
    case 'told':
    case 'happened':
      return `${event.text}\n`;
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
    case 'left':
      return event.exit ? voice.went(event.exit.name) + (event.exit.text ? `${event.exit.text}\n\n` : '') : '';
    case 'took':
      if (event.from === undefined) return voice.took(nameOf(game, event.item));
      return `You take ${the(game, event.item)} from ${the(game, event.from)}.\n`;
    case 'dropped':
      return voice.dropped(nameOf(game, event.item));
    case 'did':
      return `You ${event.verb} ${event.rest}.\n`;
    case 'gave':
      return `You give ${the(game, event.item)} to ${the(game, event.to)}.\n`;
    case 'swung':
      return `You swing...a ${event.hit ? 'hit' : 'miss'}!\n${event.killed ? 'You killed it!\n' : ''}`;
    case 'countered':
      return `It counterattacks...a ${event.hit ? 'hit' : 'miss'}!\n`;
    case 'ended':
      return `${event.text && `${event.text}\n`}${VERDICTS[event.ending]}\n${pointsText(viewer)}`;
    case 'acted':
    case 'arrived':
    case 'echoed':
    case 'warning':
      return '';
  }
}
